import type { Cell } from '../engine/board/cells.js';
import type { Entrant } from '../engine/contract/rules.js';
import type { Stance } from '../engine/contract/stance.js';
import { folded } from '../engine/text/typed-text.js';
import { SAYS } from './wording.js';

/** Why a latecomer cannot have the names asked for, if one is taken. */
export function namesakeFault({ names }: Entrant, figures: readonly { name: string }[]): string | undefined {
  const taken = names.find((name) => figures.some((figure) => folded(figure.name) === folded(name)));
  return taken && SAYS.nameTaken(taken);
}

/** Where a stance leads, if it names a cell or one of `leaders`. */
export function destinationOf(
  stance: Stance | undefined,
  leaders: readonly { name: string; cell: Cell }[],
): Cell | undefined {
  if (stance?.kind === 'go') return stance.cell;
  return stance?.kind === 'follow' ? leaders.find(({ name }) => name === stance.token)?.cell : undefined;
}
