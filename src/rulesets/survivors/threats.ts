import type { Cell } from '../../engine/board/cells.js';
import type { Threat } from '../../engine/contract/scene.js';
import { threatsOf } from '../../kit/threats.js';
import { cellsTouching } from './contact.js';
import { terrainIn } from './doors.js';
import { isBusy } from './figures.js';
import { waysFor, zombieLegs } from './mobility.js';
import { CLASSES } from './tables.js';
import type { View } from './view.js';

export function threatsTo(view: View, cells: readonly Cell[]): Threat[] {
  const hunters = view.zombies
    .filter((zombie) => !isBusy(view, zombie))
    .map(({ cell, class: zombieClass, effort }) => ({
      cell,
      ways: waysFor(view, zombieLegs(view, zombieClass)),
      move: CLASSES[zombieClass].move + effort,
    }));
  return threatsOf(hunters, cells, (cell) => cellsTouching(terrainIn(view), cell));
}
