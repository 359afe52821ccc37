import { groupBy } from '../../../../engine/lists.js';
import { allOf, bold, counted, detail, headline, joined, story, text, who } from '../../../../engine/text/report.js';
import type { HordeEvent } from '../../events.js';
import { against, named, type Tellers } from '../phrases.js';

export const HORDE_DOINGS: Tellers<HordeEvent> = {
  shambled: () => [],
  burst: ({ zombie, building = 'a building' }) =>
    story(text`${named(zombie)}, a ${zombie.class}, bursts out of ${building}.`, 'S15'),
  battered: ({ cell, test, barred }, at) =>
    (test.passed ? story : detail)(
      text`The dead batter the door to ${at(cell)}: ${against(test)}, ${test.passed ? (barred ? 'the barricade gives' : 'it breaks') : 'it holds'}.`,
      'S14',
    ),
  escalator: ({ zombie, test }) =>
    detail(
      text`${named(zombie)} rides the escalator: ${against(test)}, ${test.passed ? 'it falls' : 'it keeps its feet'}.`,
      'S47',
    ),
  reinforced: ({ roll, locations }) =>
    detail(text`Reinforcements: ${bold(roll)}, ${counted(locations, 'location')}.`, 'S10'),
  spotted: ({ zombies }) => {
    const kinds = [...groupBy(zombies, (zombie) => zombie.class)].map(([name, alike]) =>
      alike.length > 3
        ? counted(alike.length, name)
        : text`${alike.length === 1 ? `a ${name}` : `${name}s`} (${joined(alike.map(named), ', ')})`,
    );
    return [
      story(text`Now in sight: ${allOf(kinds)}.`, 'G7'),
      ...zombies.flatMap(({ was }) => (was ? headline(text`One of them used to be ${bold(who(was))}.`, 'S42') : [])),
    ];
  },
};
