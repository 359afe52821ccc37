import { counted, eitherOf } from '../../../engine/text/report.js';
import { CONSOLIDATION, EXPLOSIVE, LONGEST_ADVANCE, MOVE } from '../tables.js';

const LACKING: Record<string, string> = { shoot: 'gun', throw: 'grenades', cast: 'psychic power' };
const instead = (names: string[], none: string) => (names.length > 0 ? `Try ${eitherOf(names)}.` : none);

export const WHY = {
  gone: 'That unit has left the table.',
  twice: (verb: string) => `A unit can ${verb} only once in a turn.`,
  twoGaits: 'Choose one of stand, move and advance (M2).',
  twoAttacks: 'A unit shoots or throws, but not both.',
  notHero: 'Only a hero may charge after shooting (M7). Choose one or the other.',
  lacks: (action: string) => `This unit has no ${LACKING[action]}.`,
  noTarget: (action: string) => `This unit can ${action === 'cast' ? 'cast a power at' : action} nothing from there.`,
  inCombat:
    'In close combat a unit can shoot only the zombies on it, throws no grenades, and charges only with free models (M6).',
  tooFar: (action: string, furthest: number, gloom: boolean) =>
    `To ${action}, a target must be in sight and within ${furthest}${gloom ? ', and the gloom hides what is far off' : ''}.`,
  outOfReach: (name: string | undefined, why: string, others: string[]) =>
    `${name ? `${name} is out of reach. ` : ''}${why} ${instead(others, 'Nothing is in reach.')}`,
  noExplosive: (near: string[]) =>
    `To detonate, an explosive must be in sight and within ${EXPLOSIVE.range} of where the unit stands now (M19). ${instead(near, 'None is.')}`,
  tooDear: (tally: number, longest: number) =>
    longest === 0
      ? `A detonation costs ${EXPLOSIVE.cost}, and the Tally is ${tally} (M19).`
      : `From there, with a Tally of ${tally}, you can set off up to ${counted(longest, 'explosive')}.`,
  held: 'A model in close combat cannot move. Say "stand", or shoot a zombie on it.',
  needsAdvance: (place: string) => `${place} is more than ${MOVE} away. Say "advance ${place}" to go ${MOVE}+1d6.`,
  unreachable: (place: string, isClear: boolean, gait: string, nearest: string) =>
    `${place} ${isClear ? 'cannot be reached this turn' : 'is in contact with a zombie, which takes a charge'}. The nearest you can ${gait} to is ${nearest}.`,
  regroup: (isAllowed?: boolean) =>
    isAllowed
      ? `To regroup, name a cell within ${CONSOLIDATION} of where the unit ends its move (M8).`
      : 'In this game only a unit that fought regroups, and it does so by itself (M8).',
  hordeTwice: 'Choose one of hunt, rush and creep, and at most one entry point.',
  noEntry: (open: string[]) =>
    `A wave comes in only at an entry point that the living are clear of. ${instead(open, '')}`,

  noRoom: 'There is no room on the table for another force.',
  noZones: (map: string, count: number, apart: number) => `"${map}" has no room for ${count} zones, ${apart} apart.`,
  noStart: (map: string) => `"${map}" needs a start mark.`,
  tooSmall: (map: string, needs: number, has: number) =>
    `Mayhem needs ${needs} cells that can be walked to from the start, and "${map}" has ${has}.`,
  noWayIn: (map: string) => `"${map}" needs an entry point that leads to the start.`,
  noWayOut: (map: string) => `"${map}" needs an objective to break out to, over ${LONGEST_ADVANCE} from the start.`,
};
