import { spaces } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { humanOf, isStanding, zombieName } from '../figures.js';
import { MASTER, type View } from '../state.js';
import { HUMAN } from '../tables.js';

export function alarmFor(view: View, actor: ActorId, stance: Stance): string | undefined {
  if (actor === MASTER) return undefined;
  const human = humanOf(view, actor);
  const { name, cell, choice, hp } = human;
  if (choice) return choice === 'fallen' ? `${name} is at 0 HP` : `${name} can trade a card`;
  if (!isStanding(human)) return undefined;
  if (hp * 2 <= HUMAN.hp) return `${name} is down to ${hp} HP`;
  const close = view.zombies.find((zombie) => spaces(view.board, zombie.cell, cell) <= 1);
  if (close) return `${zombieName(view, close)} is next to ${name}`;
  return stance.kind === 'go' && stance.cell === cell ? `${name} has arrived` : undefined;
}
