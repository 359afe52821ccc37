import { range, slantRange } from '../../../engine/board/cells.js';
import { lowest, sum } from '../../../engine/lists.js';
import { hasCover } from '../../../engine/sight/sight.js';
import { test } from '../combat.js';
import { terrainIn } from '../doors.js';
import type { Modifier } from '../events.js';
import { edgeOf, partyOf } from '../figures.js';
import { bondModifiers } from '../house/bonds.js';
import { has, KNACK, type Knack, SURE, shows, spends } from '../house/knacks.js';
import { LEAST_HOPE } from '../house/tables.js';
import { type Play, shake, tell } from '../play.js';
import type { Position, Survivor } from '../state.js';
import { MORALE } from '../tables.js';
import { canSee, zombiesInSight } from '../targets.js';
import { hasHouseRules } from '../terms.js';

const isHurt = ({ wounds, fate }: Survivor): boolean => wounds.length > 0 || fate === 'dead';

/** S28's shocks to the whole party, as they stand. */
export function partyShocks({ survivors }: Position): Position['shocks'] {
  const shocks: Position['shocks'] = survivors.some(({ fate }) => fate === 'dead') ? ['death'] : [];
  return survivors.filter(isHurt).length * 2 >= survivors.length ? [...shocks, 'half'] : shocks;
}

/** Someone else with this knack whom the survivor sees, and who is not in a panic. */
const exampleTo = (position: Position, { id, cell }: Survivor, knack: Knack): Survivor | undefined =>
  partyOf(position).find(
    (one) => has(one, knack) && one.id !== id && one.nerve !== 'routing' && canSee(position, cell, one.cell),
  );

/** S29, S30. Cover, and what stands between, are judged against the nearest zombie in sight. */
function modifiersOf(position: Position, survivor: Survivor): Modifier[] {
  const { board } = position;
  const { cell, wounds, gait } = survivor;
  const friends = partyOf(position).filter(
    (friend) => friend.id !== survivor.id && canSee(position, cell, friend.cell),
  );
  const inSight = zombiesInSight(position, cell);
  const nearest = lowest(inSight, (zombie) => slantRange(board, cell, zombie.cell))?.cell;
  const distance = nearest === undefined ? Infinity : slantRange(board, cell, nearest);
  const covered =
    gait === 'drive' || gait === 'ride' || (nearest !== undefined && hasCover(terrainIn(position), nearest, cell));
  const screens = (friend: Survivor) =>
    nearest !== undefined && range(board, cell, friend.cell) + range(board, friend.cell, nearest) < distance + 0.5;
  const modifiers: Modifier[] = [
    { why: 'wounds', by: -wounds.length },
    { why: 'friends', by: -friends.filter(isHurt).length },
    { why: 'close', by: distance <= MORALE.closeWithin ? -1 : 0 },
    { why: 'exposed', by: nearest === undefined || covered || friends.some(screens) ? 0 : -1 },
    { why: 'crowd', by: -Math.floor(inSight.length / MORALE.crowd) },
    { why: 'unhurt', by: wounds.length === 0 ? 1 : 0 },
    { why: 'party', by: position.survivors.some(isHurt) ? 0 : 1 },
    { why: 'few', by: inSight.length < MORALE.crowd ? 1 : 0 },
    { why: 'cover', by: covered ? 1 : 0 },
    { why: 'steadied', by: exampleTo(position, survivor, 'steadying') ? KNACK.steadying : 0 },
    ...bondModifiers(position, survivor, friends),
  ];
  return modifiers.filter(({ by }) => by !== 0);
}

export function moraleOf(position: Position, survivor: Survivor): { against: number; modifiers: Modifier[] } {
  const edge = edgeOf(survivor, 'morale');
  const modifiers = [...modifiersOf(position, survivor), ...(edge ? [{ why: 'edge', by: edge } as const] : [])];
  if (survivor.nerve === 'routing' && exampleTo(position, survivor, 'beacon')) return { against: SURE, modifiers: [] };
  const least = survivor.nerve === 'routing' && hasHouseRules(position) ? LEAST_HOPE.rally + edge : -Infinity;
  return { against: Math.max(least, survivor.morale + sum(modifiers.map(({ by }) => by))), modifiers };
}

/** S9 (11), S28, S31, S33 */
export function testMorale(play: Play): void {
  const fresh = partyShocks(play).filter((shock) => !play.shocks.includes(shock));
  play.shocks = [...play.shocks, ...fresh];
  for (const survivor of partyOf(play)) {
    for (const shock of fresh) shake(play, survivor, shock);
    const after = play.shaken.get(survivor);
    if (survivor.nerve === 'frozen') survivor.nerve = 'steady';
    if (survivor.nerve === 'steady' && !after) continue;
    const { against, modifiers } = moraleOf(play, survivor);
    const result = test(play.dice, against, 'morale');
    if (after && survivor.nerve === 'steady') {
      survivor.nerve = result.roll === result.against ? 'frozen' : result.passed ? 'steady' : 'routing';
      if (!result.passed && spends(play, survivor, 'rooted')) survivor.nerve = 'frozen';
      survivor.hasRouted ||= survivor.nerve === 'routing';
      if (survivor.nerve === 'routing' && hasHouseRules(play)) survivor.panickedBy = after;
      tell(play, { kind: 'tested', who: survivor.name, after, test: result, modifiers, nerve: survivor.nerve });
    } else {
      play.shaken.delete(survivor);
      const beacon = exampleTo(play, survivor, 'beacon');
      if (beacon) shows(play, beacon, 'beacon');
      if (result.passed) survivor.nerve = 'steady';
      tell(play, { kind: 'rallied', who: survivor.name, test: result, modifiers });
    }
  }
}
