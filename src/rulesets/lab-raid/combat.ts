// L3 and L5: one attack, and its odds.
import { type Cell, range } from '../../engine/board/cells.js';
import { inContact, type Terrain } from '../../engine/board/terrain.js';
import type { Dice } from '../../engine/dice/dice.js';
import { chanceOf } from '../../engine/dice/odds.js';
import { memoised } from '../../engine/memo.js';
import { hasCover, sees } from '../../engine/sight/sight.js';
import type { Strike } from './events.js';
import type { Model } from './state.js';
import { armourOf, NO_SAVE, profileOf, QUALITIES, WEAPONS, type Weapon, ZOMBIE_DIES_TO } from './tables.js';

/** The faces that an attack needs. Without `kill`, any hit kills. */
export interface Needs {
  readonly hit: number;
  readonly kill?: number;
  readonly save?: number;
}

/** Nothing, where the weapon cannot reach the target from `from`. */
export function needsOf(
  terrain: Terrain,
  attacker: Model,
  from: Cell,
  weapon: Weapon,
  target: Model,
): Needs | undefined {
  const { range: longest, kills } = WEAPONS[weapon];
  const apart = range(terrain.board, from, target.cell);
  const reaches =
    longest === 0 ? inContact(terrain, from, target.cell) : apart <= longest && sees(terrain, from, target.cell);
  if (!reaches) return undefined;
  const penalty = longest === 0 ? 0 : Number(apart > longest / 2) + Number(hasCover(terrain, from, target.cell));
  const { kind } = profileOf(target);
  const kill = kind !== 'zombie' ? kills : weapon === 'charge gun' ? undefined : ZOMBIE_DIES_TO;
  const save = armourOf(target) > 0 ? NO_SAVE - armourOf(target) : undefined;
  return { hit: QUALITIES[profileOf(attacker).quality].hits + penalty, kill, save };
}

export function strikeWith(dice: Dice, needs: Needs): Strike {
  const roll = (face: number, reason: string) => ({ die: dice.roll(6, reason), needs: face });
  const hit = roll(needs.hit, 'hit');
  if (hit.die < hit.needs) return { hit, harms: false };
  const kill = needs.kill === undefined ? undefined : roll(needs.kill, 'kill');
  if (kill && kill.die < kill.needs) return { hit, kill, harms: false };
  const save = needs.save === undefined ? undefined : roll(needs.save, 'save');
  return { hit, kill, save, harms: !save || save.die < save.needs };
}

export const chanceToHarm = memoised(
  (needs: Needs) => chanceOf((dice) => strikeWith(dice, needs).harms),
  ({ hit, kill = 0, save = 0 }) => hit * 100 + kill * 10 + save,
);
