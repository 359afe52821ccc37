import { cellName } from '../../../engine/board/cell-names.js';
import { groupBy } from '../../../engine/lists.js';
import { counted, listed, plain, type Span, text, who } from '../../../engine/text/report.js';
import { mustGetOut, mustHold, unitsOut, zonesHeld } from '../outcome.js';
import type { Unit } from '../state.js';
import { freeModels, modelsOf, profileOf, tallyKey, tallyOf, type View } from '../view.js';
import { pluralOf, unitName } from './names.js';

export function tallyWords(view: View): Span[][] {
  const keepers = new Map(view.units.map((unit) => [tallyKey(view, unit), unit]));
  return [...keepers.values()].map(
    (unit) => text`${view.sharesTally ? '' : text`${who(unit.leader)}'s `}Tally ${tallyOf(view, unit)}`,
  );
}

function progressOf(view: View): string {
  const { win, quarry } = view.mission;
  if (win === 'hold') return `${zonesHeld(view)} of ${counted(mustHold(view), 'zone')} held`;
  if (win === 'escape') return `${unitsOut(view)} of ${mustGetOut(view)} out`;
  const wait = (quarry?.turn ?? 0) - view.turn;
  return wait > 0
    ? `Quarry in ${counted(wait, 'turn')}`
    : `${view.zombies.filter(({ isQuarry }) => isQuarry).length} to kill`;
}

const timeLeft = ({ mission, turn }: View) => `${counted(Math.max(0, mission.lastTurn - turn + 1), 'turn')} left`;

export const gaugesOf = (view: View): string[] => [...tallyWords(view).map(plain), progressOf(view), timeLeft(view)];

function unitLine(view: View, unit: Unit): string {
  const models = modelsOf(view, unit);
  const [first] = models;
  if (!first) return `${unitName(view, unit)}: ${unit.fate === 'safe' ? 'out and safe' : 'lost'}`;
  const profile = profileOf(view, unit);
  const strength =
    profile.models > 1
      ? `${models.length} of ${profile.models} standing`
      : `${first.wounds} of ${counted(profile.wounds, 'wound')} left`;
  const combat = freeModels(view, unit).length < models.length ? ', in close combat' : '';
  return `${unitName(view, unit)} at ${cellName(view.board, first.cell)}: ${strength}${combat}`;
}

export function statusOf(view: View) {
  const kinds = [...groupBy(view.zombies, (zombie) => profileOf(view, zombie))];
  const horde = listed(kinds.map(([profile, { length }]) => counted(length, profile.name, pluralOf(profile))));
  return {
    goal: `${view.mission.goal} (${progressOf(view)}, ${timeLeft(view)})`,
    figures: [
      ...view.units.map((unit) => unitLine(view, unit)),
      `The horde: ${horde || 'none on the table'}`,
      ...tallyWords(view).map(plain),
    ],
  };
}
