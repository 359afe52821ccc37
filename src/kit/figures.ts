import type { Cell } from '../engine/board/cells.js';
import type { Change, Entrant } from '../engine/contract/rules.js';
import type { Stance } from '../engine/contract/stance.js';
import type { Dice } from '../engine/dice/dice.js';
import { type Checked, checked, refuseIf } from '../engine/refusal.js';
import { folded } from '../engine/text/typed-text.js';
import type { Editing } from './effects/master.js';
import { admitHorde, HORDE_SIDE } from './horde-seat.js';
import { SAYS } from './wording.js';

/** `admit`, where a latecomer brings figures of their own or takes the horde's seat. `enlist` may throw a Refusal. */
export const latecomers =
  <State extends object, Play>(
    { begin, finish }: Editing<State, Play>,
    named: (state: State) => readonly { name: string }[],
    enlist: (play: Play, entrant: Entrant) => void,
  ) =>
  (state: State, entrant: Entrant, dice: Dice): Checked<Change<State, unknown>> => {
    if (entrant.side === HORDE_SIDE.id) return admitHorde(state, entrant.seat);
    return checked(() => {
      const taken = entrant.names.find((name) => named(state).some((figure) => folded(figure.name) === folded(name)));
      refuseIf(taken && SAYS.nameTaken(taken));
      const play = begin(state, dice);
      enlist(play, entrant);
      return finish(play);
    });
  };

/** Where a stance leads, if it names a cell or one of `leaders`. */
export function destinationOf(
  stance: Stance | undefined,
  leaders: readonly { name: string; cell: Cell }[],
): Cell | undefined {
  if (stance?.kind === 'go') return stance.cell;
  return stance?.kind === 'follow' ? leaders.find(({ name }) => name === stance.token)?.cell : undefined;
}
