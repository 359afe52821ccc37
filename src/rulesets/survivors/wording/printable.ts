// What it takes to play by the book at a real table.

import { cellName } from '../../../engine/board/cell-names.js';
import type { SeatId } from '../../../engine/contract/ids.js';
import type { Kit } from '../../../engine/contract/scene.js';
import { seededDice } from '../../../engine/dice/dice.js';
import { formatted } from '../../../engine/text/formatted.js';
import { plain } from '../../../engine/text/report.js';
import type { ScenarioFile } from '../scenario.js';
import { sceneOf } from '../scene.js';
import { setUp } from '../setup/index.js';
import { CLASS_NAMES, WOUND_TABLE } from '../tables.js';
import { viewOf } from '../view.js';

const RULES: Kit['summary'] = [
  [
    'Tests',
    'Roll 1d20, and pass on the number or less. Distances are inches. Any task, such as opening a door, is a skill test and takes the place of a shot.',
  ],
  [
    'Survivors',
    'Skill, health and morale are each 1d10+4. You die when wounds bring health or skill to 0. Carry a hand weapon, one to shoot with, and 1–3 reloads.',
  ],
  [
    'Zombies',
    'Skill 6, health 7. Class by 1d20: 1 runner (moves 8); 2–8 walker (4); 9–18 stumbler (3); 19–20 crawler (1).',
  ],
  [
    'Setting up',
    'For each survivor, 1d10+4 zombies start at the other entry points, 1d6 to a rolled point. Another 1d10+6 each are scattered, 1d4 to a rolled 6 by 6 tile, none within 8.',
  ],
  [
    'The turn',
    'Declare orders. Routers move, then other survivors. Shoot. Zombies move. Reinforcements. Melee. Morale. There is no last turn.',
  ],
  [
    'Pace',
    'Still: +2 to shoot and in melee. Up to 3: +1 to shoot. Up to 4: +0. Up to 6: −1. Run, up to 8: no shot, and at most 4 next turn.',
  ],
  [
    'The dead',
    'Each takes the shortest way to the nearest survivor. One indoors lies hidden until someone enters its tile or room, or the next, and then comes out within 2 of the door.',
  ],
  ['Sight', 'Walls, shut doors, trees, vehicles and people block it. A roof or window can fire on the street.'],
  [
    'Shooting',
    'Fire in order of 1d20, highest first, at the closest zombie or the fastest; you may pass over crawlers. A skill test hits. The zombie rolls 1d20: 8 or more destroys it, and less drops it a class. Any hit destroys a crawler.',
  ],
  [
    'Weapons',
    'A pistol holds 6 and a rifle 20. An automatic fires three shots. Reloading takes your move or your shot. A shotgun reaches 15, needs no roll, and drops all within 2 of its target a class.',
  ],
  [
    'Grenades',
    'Two to a party. Throw 20, or launch anywhere in sight. One destroys zombies within 2 and hits those within 5; for the living, 4 and 10.',
  ],
  [
    'Reinforcements',
    'By 1d20, each group at a rolled entry point: 1–5 four groups of 1d4; 6–8 three of 1d4; 9–14 two of 1d6; 15–17 one of 1d6; 18–20 none.',
  ],
  [
    'Melee',
    'All in contact strike in order of 1d20. You strike once, at whom you choose, on a skill test. A zombie hits on 6 or less. If hit, test health; a failure costs 1 health and wounds you. Those who make a kill feed for 5 turns.',
  ],
  [
    'Wounds',
    'By 1d20, less 10 from a crawler: up to 5 legs (move −1); 6–8 abdomen (move −2); 9–14 arm (skill −2); 15–17 chest (skill −1); 18–20 head (skill −3).',
  ],
  [
    'When to test morale',
    'A zombie bursts out within 6; your first melee; you or a friend in sight is wounded; the first death; you reload with a zombie within 8; you run out of ammunition; half the party is first wounded or dead.',
  ],
  [
    'Morale',
    '−1 for each own wound, each wounded friend in sight, a zombie within 8, nothing between you and them, and each six in sight. +1 if unwounded, if the party is, with five or fewer in sight, and in cover. Under: steady. Equal: frozen for a turn. Over: you rout, running 8 a turn without shooting until you pass a test.',
  ],
  [
    'Ground',
    'A climb costs twice its height, and stairs 4; zombies pay four times that. Water takes a skill test, and 4 an inch. Jump 1 freely, 2 on a test, 3 at −3; full hands and a small pack are each −1, a large pack −2. A vehicle drives 18.',
  ],
  [
    'Animals',
    'Horse: skill 11, health 14, morale 5; moves 3, 5 or 20; senses the dead at 30, and tests morale or bolts within 12. Dog: skill 11, health 6, morale 13; runs 15; warns at 15.',
  ],
  [
    'Afterwards',
    'If bitten, roll under your unwounded health less your bites, or turn. Routing costs 1 morale, and 50 kills earn 1 skill. Wounds heal after a week for each.',
  ],
  [
    'Advice',
    'Keep moving. Do not waste ammunition. Stay 8 to 12 away. One zombie can be fought; a group cannot. Keep to the open and away from doorways. Running away is allowed.',
  ],
];

const ZOMBIES = { runner: 4, walker: 22, stumbler: 31, crawler: 13 };

/** On a map that is the same at every printing. */
export function kitFor(file: ScenarioFile): Kit {
  const entrants = [{ seat: 0 as SeatId, side: 'party', names: ['party'] }];
  const setup = { scenario: file.id, difficulty: 'book', variants: [], entrants, mapSeed: `print ${file.id}` } as const;
  const { state } = setUp(file, setup, seededDice(setup.mapSeed, 'print'));
  const at = (cell: typeof state.start) => cellName(state.board, cell);
  const scenario = [
    `${file.name}. ${file.goal} The party starts on and around ${at(state.start)}.`,
    ...(state.exit === undefined ? [] : [`The way out is at ${at(state.exit)}.`]),
    ...(file.briefing ? [plain(formatted(file.briefing))] : []),
    ...state.sites.map(({ name, cell }) => `There are goods in ${name}, at ${at(cell)}.`),
    ...state.companions.map(({ name, kind, cell }) => `${name}, a ${kind}, is at ${at(cell)}.`),
  ];
  return {
    cards: [],
    counters: [
      { art: 'survivor', name: 'survivor', count: 8 },
      ...(['civilian', 'dog', 'horse', 'vehicle', 'loot'] as const).map((art) => ({ art, name: art, count: 3 })),
      ...CLASS_NAMES.map((art) => ({ art, name: art, count: ZOMBIES[art] })),
    ],
    scene: { ...sceneOf(viewOf(state, 'revealed')), tokens: [] },
    instructions: [
      scenario.join(' '),
      'You need a d20, a d10, a d6, a d4, a ruler, and a record sheet for each survivor. Print the counters twice for more than three.',
    ],
    summary: RULES,
    record: {
      stats: ['skill', 'health', 'morale'],
      wounds: WOUND_TABLE.map(({ place, move, skill }) => [place, move ? `move −${move}` : `skill −${skill}`]),
      kills: CLASS_NAMES,
    },
  };
}
