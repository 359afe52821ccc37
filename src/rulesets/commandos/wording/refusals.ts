import { eitherOf } from '../../../engine/text/report.js';
import { VERBS } from '../orders/order.js';
import type { Soldier } from '../state.js';
import { CLEAR_AT_START, MOVES, NEARBY, WEAPONS } from '../tables.js';

const LACKS = {
  objective: 'objective mark',
  start: 'start mark',
  entry: 'entry point from which the dead can walk in',
  site: 'objective mark that can be walked to',
};
export type Lack = keyof typeof LACKS;

export const WHY = {
  outOfReach(name: string, target: string, weapon: keyof typeof WEAPONS, others: string[]) {
    const clear = WEAPONS[weapon].radius ? ', with nobody living beside it' : '';
    const needs =
      weapon === 'knife'
        ? `within a run of ${MOVES.run}, with a free cell beside it`
        : `in sight and within the ${weapon}'s range of ${WEAPONS[weapon].range}${clear}`;
    return `${name} cannot attack ${target}: it must be ${needs}. ${others.length > 0 ? `Try ${eitherOf(others)}.` : 'No zombie is.'}`;
  },
  usedUp: ({ name, gun }: Soldier, store: string) => `${name} has no ${store} left to use, only a ${gun} and a knife.`,
  smoke: (name: string) => `${name} can throw smoke only at open ground in sight and within ${WEAPONS.smoke.range}.`,
  noCharge: (name: string, sites: string[]) =>
    sites.length > 0
      ? `${name} must be within ${NEARBY} of ${eitherOf(sites)} to plant a charge.`
      : 'There is no charge to plant.',
  noCover: (name: string) =>
    `${name} would not be in cover. Hide within ${MOVES.advance}: in rubble or furniture, or beside a tree, vehicle, fence or window.`,
  noWay: (place: string) => `There is no way to ${place}.`,
  noPlace: (verb: string) => `Say where, as in "${verb} K12".`,
  noAttack: (verb: string) => `"${verb}" attacks nothing. To move and fire, advance.`,
  forSquads: (tactic: string, name: string) => `"${tactic}" is for a squad. ${name} can ${eitherOf(VERBS)}.`,
  twice: (name = 'The squad') =>
    `${name} takes only one order. Only an advance both moves and fires. To give a figure its own order, begin with its name.`,
  hordeTwice: 'Name one figure to hunt, and one way to drift.',
  noDrift: 'By the book the dead wander at random. You can only name whom they hunt when two are as close.',

  noRoom: 'There is no room on the table for another squad.',
  unfit: (scenario: string, map: string, lack: Lack) =>
    `${scenario} cannot be played on "${map}": it has no ${LACKS[lack]}.`,
  tooSmall: (map: string, zombies: number) =>
    `"${map}" is too small: it needs room for ${zombies} zombies more than ${CLEAR_AT_START} from where the squads start.`,
};
