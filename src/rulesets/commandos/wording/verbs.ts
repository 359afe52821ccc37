import type { Wording } from '../../../kit/orders/grammar.js';
import { GO, HOLD, SHOOT, WAIT } from '../../../kit/orders/wording.js';
import type { HordeClause, SquadClause } from '../orders/order.js';
import { MOVES } from '../tables.js';

const HEADS_OFF = { takes: ['to?'], hears: ['who', 'target'], absorbs: ['run'], skip: 'On with the mission' } as const;
const NEAREST = 'At the nearest, when the time comes';

export const SQUAD_WORDING: Wording<SquadClause> = {
  verbs: {
    attack: { words: 'attack', label: 'Attack', takes: ['target?'], hears: ['who', 'weapon'] },
    hurry: { words: 'hurry press-on regroup', label: 'Press on', hint: 'Attacking nothing', ...HEADS_OFF },
    sneak: { words: 'sneak quiet quietly', label: 'Sneak', hint: 'Knives only', ...HEADS_OFF },
    push: { words: 'push press', label: 'Push on', hint: 'Shooting what is near', ...HEADS_OFF },
    assault: { words: 'assault storm', label: 'Assault', hint: 'Guns, grenades and flame', ...HEADS_OFF },
    hold: { words: HOLD, label: 'Hold', hint: 'Stay put, and fire or lie in ambush', hears: ['who'] },
    'lie low': {
      words: `lie-low lay-low hold-fire ${WAIT}`,
      label: 'Lie low',
      hint: 'Stay put in silence',
      hears: ['who'],
    },
    'fall back': {
      words: 'fall-back fallback retreat withdraw',
      label: 'Fall back',
      hint: 'Get away from the dead, quietly',
      hears: ['who', 'to'],
    },
    fire: {
      words: `fire ${SHOOT}`,
      label: 'Fire',
      hint: 'Stand and shoot, throw a grenade or use flame',
      takes: ['who?', 'weapon?', 'target?'],
      skip: NEAREST,
    },
    run: {
      words: `run sprint dash ${GO}`,
      label: 'Run',
      hint: `Move up to ${MOVES.run}, silently`,
      takes: ['who?', 'to?'],
      hears: ['target'],
    },
    advance: {
      words: `advance walk ${GO}`,
      label: 'Advance',
      hint: `Move up to ${MOVES.advance}, then fire at −1`,
      takes: ['who?', 'to?', 'weapon?', 'target?'],
      absorbs: ['fire'],
      skip: NEAREST,
    },
    charge: {
      words: 'charge knife knives stab melee fight',
      label: 'Charge',
      hint: `Run up to ${MOVES.run} into melee with a knife, silently`,
      takes: ['who?', 'target?'],
      absorbs: ['run'],
      skip: NEAREST,
    },
    ambush: {
      words: 'ambush overwatch lie-in-ambush',
      label: 'Ambush',
      hint: 'Fire at the first zombie to move in sight',
      takes: ['who?'],
    },
    rally: { words: 'rally rallies', label: 'Rally', hint: 'Test to shed every pin', takes: ['who?'] },
    down: {
      words: 'down duck prone lie-down',
      label: 'Down',
      hint: 'Do nothing, at −1 to be hit',
      takes: ['who?'],
      absorbs: ['run'],
    },
    hide: {
      words: 'hide creep',
      label: 'Hide',
      hint: `Move up to ${MOVES.advance} into cover, out of the dead's sight`,
      takes: ['who?', 'to?'],
      absorbs: ['run'],
    },
    smoke: {
      words: 'smoke smoke-grenade',
      label: 'Smoke',
      hint: 'A bang that draws the dead, and smoke that blinds only the living',
      takes: ['who?', 'to?'],
      hears: ['target'],
    },
    plant: {
      words: 'plant demolish',
      label: 'Plant',
      hint: 'Work on the charge',
      takes: ['who?'],
      absorbs: ['charge'],
    },
  },
  questions: { to: 'Where to?', weapon: 'With which weapon?', target: 'At which zombie?' },
  prompts: ['Order the squad, or one figure', 'And the rest of the squad?'],
  done: 'That is all: the rest lie low',
  fillers: 'alone else lay squad throw throws',
};

export const WEAPON_NAMES = [
  { value: 'gun', name: 'gun', also: ['rifle'], label: 'Gun' },
  { value: 'grenade', name: 'grenade', also: ['grenades', 'bomb'], label: 'Grenade' },
  { value: 'flamethrower', name: 'flame', also: ['flames', 'flamer', 'flamethrower', 'burn'], label: 'Flamethrower' },
] as const;

export const HORDE_WORDING: Wording<HordeClause> = {
  verbs: {
    hunt: {
      words: `hunt chase attack ${HOLD} ${WAIT}`,
      label: 'Hunt',
      takes: ['quarry?'],
      inline: true,
      skip: 'Hunt the closest',
    },
    drift: { words: `drift wander ${GO}`, label: 'Drift', takes: ['drift'], inline: true },
  },
  questions: { quarry: 'Whom do the dead hunt?', drift: 'Which way?' },
  prompts: ['Whom do the dead hunt?', 'Which way do the idle wander?'],
  done: 'Roll for it',
  example: 'hunt, drift north-east',
  fillers: 'after closest',
};

export const IN_COVER = 'in cover';
export const targetHint = (kind: string, place: string, attacker: string, odds: string) =>
  `${kind} at ${place} · ${attacker}: ${odds} to destroy`;
