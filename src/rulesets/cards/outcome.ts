import type { Outcome } from '../../engine/contract/rules.js';
import { allOf, counted, type Span, text, who } from '../../engine/text/report.js';
import { bystanderOf, isStanding, leaderOf, partyOf, playersOf } from './figures.js';
import type { View } from './state.js';

export const isDisarmed = ({ worked, mission }: View): boolean => worked >= mission.work;

/** C16, C22: whether a human who stops in the safe zone leaves the table. */
export const isLeavingTime = (view: View): boolean =>
  view.mission.win === 'escape' || (view.mission.win === 'disarm' && isDisarmed(view));

export const hasExploded = (view: View): boolean =>
  view.mission.win === 'disarm' && !isDisarmed(view) && view.turn > view.mission.fuse;

/** Half of the players' seats, rounded up. */
export const mustLive = (view: View): number => Math.ceil(new Set(playersOf(view).map(({ seat }) => seat)).size / 2);

/** C15–C22 */
function victory(view: View): string | Span[] | false | undefined {
  const { mission, safeZone, turn } = view;
  const party = partyOf(view);
  switch (mission.win) {
    case 'exterminate':
      return view.zombies.length === 0 && 'The last zombie is destroyed.';
    case 'kill-the-leader':
      return !leaderOf(view) && 'The leader is destroyed, and the horde drifts apart.';
    case 'hold-out':
      return (
        turn > mission.rounds &&
        party.length >= mustLive(view) &&
        `Help comes at last, after ${counted(mission.rounds, 'round')}.`
      );
    case 'rescue': {
      const ward = bystanderOf(view);
      return ward && isStanding(ward) && safeZone.includes(ward.cell) && `${ward.name} is safe.`;
    }
    case 'retrieve':
    case 'carrier': {
      const bearer = party.find(({ hasItem, cell }) => hasItem && safeZone.includes(cell));
      return bearer && text`${who(bearer.name)} brings ${mission.subject} to safety.`;
    }
    default: {
      const safe = playersOf(view).filter(({ fate }) => fate === 'safe');
      const isOver = party.length === 0 || turn > mission.rounds;
      return isOver && safe.length >= mustLive(view) && text`${allOf(safe.map(({ name }) => who(name)))} got away.`;
    }
  }
}

function defeat(view: View): string | Span[] | false {
  const ward = bystanderOf(view);
  if (ward && !isStanding(ward)) return `${ward.name} did not live to be rescued.`;
  if (hasExploded(view)) return `Time ran out, and ${view.mission.subject} went off. Nobody survives.`;
  const tooLate =
    view.mission.win === 'hold-out' ? 'Help comes, but too few are standing.' : 'Night falls with the job undone.';
  if (partyOf(view).length > 0) return view.turn > view.mission.rounds && tooLate;
  return view.humans.some(({ fate }) => fate === 'safe') ? 'Too few got away.' : 'Nobody is left standing.';
}

export function outcomeOf(view: View): Outcome | undefined {
  if (view.stray) return undefined;
  const won = victory(view);
  const summary = won || defeat(view);
  if (!summary) return undefined;
  const loot = won ? [{ name: view.mission.win === 'carrier' ? 'medicine' : 'supplies', count: 3 }] : [];
  return { winner: won ? 'humans' : 'master', summary: text`${summary}`, loot, laidToRest: view.laidToRest };
}
