import type { Wording } from '../../../kit/orders/grammar.js';
import { GO, HOLD, SHOOT, WAIT } from '../../../kit/orders/wording.js';
import type { HordeClause, UnitClause } from '../orders/order.js';
import { CONSOLIDATION, MOVE, TACTICS } from '../tables.js';

const AIMED = { takes: ['target?'] } as const;

export const UNIT_WORDING: Wording<UnitClause> = {
  verbs: {
    stand: { words: `stand fight ${HOLD} ${WAIT}`, label: 'Stand', hint: 'Shots at range hit without a roll' },
    move: { words: `move walk fall-back ${GO}`, label: 'Move', hint: `Up to ${MOVE}, then hit on 2+`, takes: ['to'] },
    advance: {
      words: 'advance run sprint',
      label: 'Advance',
      hint: `Up to ${MOVE}+1d6, then hit on 3+`,
      takes: ['to'],
    },
    charge: { words: 'charge assault', label: 'Charge', hint: '2d6, and fight twice if you arrive', ...AIMED },
    detonate: {
      words: 'detonate blow explode set-off',
      label: 'Detonate',
      hint: 'First, and as well as the rest',
      takes: ['explosive', 'links?'],
    },
    cast: { words: 'cast smite psychic', label: 'Cast', hint: 'The power, and an attack as well', ...AIMED },
    shoot: { words: `${SHOOT} attack`, label: 'Shoot', ...AIMED, inline: true },
    throw: {
      words: 'throw grenade lob',
      label: 'Throw grenades',
      hint: 'In place of guns',
      ...AIMED,
      absorbs: ['throw'],
    },
    regroup: {
      words: 'regroup consolidate',
      label: 'Regroup',
      hint: `Up to ${CONSOLIDATION} more, once the fighting is done`,
      takes: ['to'],
    },
  },
  questions: { to: 'Where to?', explosive: 'Which explosive?', links: 'How long a chain?', target: 'At which zombie?' },
  prompts: ['How does the unit move?', 'Anything more? With no target named, it shoots the nearest'],
  example: 'move K12 shoot Z7',
  fillers: 'back chain pack',
};

export const HORDE_WORDING: Wording<HordeClause> = {
  verbs: {
    hunt: {
      words: `hunt ${HOLD} ${WAIT}`,
      label: 'Hunt',
      hint: `those within ${TACTICS.hunt} charge at once, and fight twice if they arrive`,
    },
    rush: {
      words: 'rush',
      label: 'Rush',
      hint: `those within ${TACTICS.rush} charge at once, and lose their move if they fall short`,
    },
    creep: {
      words: 'creep',
      label: 'Creep',
      hint: 'all close in first and charge late, for a surer but single attack',
    },
    from: { words: 'from muster spawn', label: 'From', takes: ['entry'], inline: true, absorbs: ['from'] },
  },
  questions: { entry: 'At which entry point?' },
  prompts: ['How bold are the dead?', 'Where does a wave come in?'],
  done: 'Let the dice say',
  fillers: 'entry',
};

export const targetHint = (kind: string, place: string, gap: number) => `${kind} at ${place}, ${Math.round(gap)} away`;
