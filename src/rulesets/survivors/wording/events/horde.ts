import { groupBy } from '../../../../engine/lists.js';
import { bold, counted, detail, headline, listed, story, text } from '../../../../engine/text/report.js';
import type { HordeEvent } from '../../events.js';
import type { Tellers } from '../phrases.js';
import { against } from '../phrases.js';

export const HORDE_DOINGS: Tellers<HordeEvent> = {
  shambled: () => [],
  burst: ({ zombie, building }) => story(text`${zombie.name}, a ${zombie.class}, bursts out of ${building}.`, 'S15'),
  battered: ({ cell, test, barred }, at) =>
    (test.passed ? story : detail)(
      text`The dead batter the door to ${at(cell)}: ${against(test)}, ${test.passed ? (barred ? 'the barricade gives' : 'it breaks') : 'it holds'}.`,
      'S14',
    ),
  escalator: ({ zombie, test }) =>
    detail(
      text`${zombie.name} rides the escalator: ${against(test)}, ${test.passed ? 'it falls' : 'it keeps its feet'}.`,
      'S47',
    ),
  reinforced: ({ roll, locations }) =>
    detail(text`Reinforcements: ${bold(roll)}, ${counted(locations, 'location')}.`, 'S10'),
  spotted: ({ zombies, known }) => {
    const kinds = [...groupBy(zombies, (zombie) => zombie.class)].map(([name, alike]) =>
      alike.length > 3
        ? counted(alike.length, name)
        : `${alike.length === 1 ? `a ${name}` : `${name}s`} (${alike.map((zombie) => zombie.name).join(', ')})`,
    );
    return [
      story(text`Now in sight: ${listed(kinds)}.`, 'G7'),
      ...known.map((name) => headline(text`One of them used to be ${bold(name)}.`, 'S42')),
    ];
  },
};
