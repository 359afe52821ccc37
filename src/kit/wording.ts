// What every ruleset says alike: of latecomers, the horde and the game master's changes.
import { eitherOf } from '../engine/text/report.js';

export const SAYS = {
  noLatecomers: 'Nobody can join this game once it has begun.',
  over: 'This game is over.',
  horde: 'The horde',
  hordeTaken: 'The horde has a player already.',
  once: (kind: string, name?: string) => (name ? `${kind}, once ${name}` : kind),
  noHarm: 'Nobody can be hurt or healed by hand in this game.',
  nameTaken: (name: string) => `There is already a ${name} in this game. Pick another name.`,
  noFooting: (place: string) => `Nothing can stand at ${place}.`,
  spawnable: (kinds: readonly string[]) => `You can spawn ${eitherOf(kinds)}.`,
  close: (name: string) => `the dead are close to ${name}`,
  lastTurn: 'this is the last turn',
  arrived: (name: string) => `${name} has arrived`,
  noRoom: 'There is no room on the table for more.',
  nobody: (name: string) => `You can see no ${name} on the table.`,
  editable: (name: string, fields: readonly string[]) =>
    fields.length > 0 ? `For ${name} you can edit ${eitherOf(fields)}.` : `${name} has nothing to edit.`,
  range: (field: string, least: number, most: number) => `Give ${field} a whole number from ${least} to ${most}.`,
  onTable: (name: string) => `${name} is on the table already.`,
  noChange: 'That would change nothing here.',
  noToughness: 'In this game a zombie is as tough as its kind. Spawn a tougher kind.',
  notKept: (why = '') => `The mission has no room for that. ${why}.`,
  ownAim: 'That is one of the rules’ own aims, which only a mission’s set-up can lay out.',
  manyAims: (most: number) => `A mission can have at most ${most} aims.`,
  noAlarm: 'This game has no alarm.',
  notHeld: (name: string) =>
    `That cannot change hands with ${name} just now. Name no figure to use the party’s haul, or edit their numbers.`,
  noDoors: 'Every door in this game is off its hinges.',
  noDoor: (within: number) => `There is no door within ${within} cells of there.`,
  noGround: (ground: string) => `Nothing there can be turned to ${ground}.`,
  cutsOff: 'That would cut one part of the map off from the rest.',
  ambush: (number: number) => `ambush ${number}`,
  holds: ({ called, count }: { called: string; count: number }) => `${count} × ${called}`,
  manyAmbushes: (most: number) => `${most} ambushes lie in wait already, which is the limit.`,
  intents: {
    ...{ 'press-on': 'Press on', fight: 'Fight', help: 'Help', search: 'Search', outwit: 'Outwit them' },
    ...{ hold: 'Hold', 'fall-back': 'Fall back', other: undefined },
  },
};
