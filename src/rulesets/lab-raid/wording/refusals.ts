import { eitherOf } from '../../../engine/text/report.js';
import type { Piece } from '../orders/order.js';
import { BROWN_TOKENS, VAULTS } from '../tables.js';

const PIECES: Record<Piece, string> = {
  a: 'squad A',
  b: 'squad B',
  c: 'squad C',
  x: 'a decoy',
  s: 'a scientist',
  z: 'a zombie',
  r: 'the robot',
};

export const WHY = {
  outside: (place: string) => `${place} is not in the bunker.`,
  nobody: 'Nobody is left to take that order.',
  tooLong: (most: number) => `An order has at most ${most} parts.`,
  onlyVerbs: (verbs: string[]) => `This order can only be ${eitherOf(verbs)}.`,
  noPlace: (verb: string) => `Say where to ${verb}: an area such as 7, or a cell such as K12.`,
  spares: (name: string, whom: string) => `${name} will not attack ${whom}.`,
  noKeyLying: 'No key is lying anywhere. A scientist drops one on dying.',
  noFriend: 'Name the friend who is to have the key.',
  noKey: 'Nobody in that order has a key to give.',
  noVault: "Klebercom's people never enter a vault.",
  noDoor: 'There is no door there.',
  evacuated: 'Since the evacuation, every door is open for good.',
  locked: 'That is a security door, which needs a key. You can still stack on it.',

  blue: 'Blue tokens never move, and only an opened door reveals one.',
  faceDown: 'A token cannot be hurt or healed. Remove it to turn it up.',
  tokenInVault: 'A brown token may not enter a vault.',
  raided: (area: string) => `There are raiders in ${area}, so no token may enter it.`,
  noToken: 'Say which token to reveal, as in "show X2".',
  noAlarm: 'Tokens can be revealed only from the turn after the alarm.',
  farToken: (name: string) => `${name} would not be in an area next to the raiders, so it cannot be revealed.`,
  noSpot: (name: string, area: string) => `${name} needs a free cell in ${area}.`,

  notSetUp: 'Nothing can be changed until Klebercom has set up.',
  littleRoom: (room: number) => `There is room for only ${room} more.`,

  noRobot: 'There is no robot in this scenario.',
  tooMany: (piece: Piece) => `That is one place too many for ${PIECES[piece]}.`,
  wrongArea: (piece: Piece) =>
    piece === 'z' || piece === 'r'
      ? `Put ${PIECES[piece]} in a vault of its own, from 1 to ${VAULTS}.`
      : `Put ${PIECES[piece]} in an area that is not a vault or the entry${piece === 's' ? '' : ', and has no other token'}.`,
  loneScientist: 'A scientist must be in the area of a squad or a decoy.',

  noSeat: 'There is no such seat to take.',
  noReturn: 'Nobody comes back in a raid. Your side plays on without you.',
  sideFull: 'That side is full.',
  noStart: "A bunker needs a start mark, at the end of the raiders' entry corridor.",
  unfit: (need: string) => `That map cannot serve for a lab raid: it needs ${need}.`,
};

export const NEEDS = {
  oneFloor: 'to be on one floor',
  size: (most: number) => `to be at most ${most} cells a side`,
  vaults: (has: number) => `${VAULTS} rooms whose only way in is one locked door, and has ${has}`,
  rooms: (has: number) => `${BROWN_TOKENS} areas besides those and the entry, and has ${has}`,
  fewerAreas: (most: number) => `at most ${most} areas`,
  entry: 'room for five raiders at the start',
};
