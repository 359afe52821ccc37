// What the house rules add to a picture.
import type { Feature, Scene } from '../../../engine/contract/scene.js';
import { isLured, zombieName } from '../figures.js';
import type { View } from '../view.js';
import { alarmLevel, alarmOf } from './alarm.js';
import { itemWith, nameOf } from './items.js';
import { rememberedIn } from './memory.js';
import { ALARM } from './tables.js';
import { MARKS } from './wording/names.js';

function featuresOf(view: View): Feature[] {
  const { wave, lying = [], board } = view;
  const lures = new Set(
    view.zombies.flatMap((zombie) => (zombie.lure && isLured(view, zombie) ? zombie.lure.cell : [])),
  );
  return [
    ...rememberedIn(view).map((zombie) => ({
      cell: zombie.cell,
      art: 'last-seen',
      label: String(zombie.number),
      name: MARKS.lastSeen(zombieName(board, zombie)),
    })),
    ...lying.flatMap(({ item: id, cell }) => {
      const item = itemWith(view, id);
      return item ? { cell, art: 'item', name: nameOf(item) } : [];
    }),
    ...[...lures].map((cell) => ({ cell, art: 'noise', name: MARKS.lure })),
    ...(wave ? [{ cell: wave.cell, art: 'wave', name: MARKS.wave(wave.size), warning: true }] : []),
  ];
}

export function withHouseRules(view: View, scene: Scene): Scene {
  const most = ALARM.perLevel * ALARM.overrun;
  return {
    ...scene,
    features: [...scene.features, ...featuresOf(view)],
    meters: [{ name: MARKS.alarm(alarmLevel(view)), value: Math.min(most, alarmOf(view)), most }],
    searched: view.searched ?? [],
  };
}
