import { spaces } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import type { Stance } from '../../../engine/contract/stance.js';
import { humanOf, isStanding, zombieName } from '../figures.js';
import { HORDE, type View } from '../state.js';
import { HUMAN } from '../tables.js';
import { ALARMS } from '../wording/alarms.js';

export function alarmFor(view: View, actor: ActorId, stance: Stance): string | undefined {
  if (actor === HORDE) return undefined;
  const human = humanOf(view, actor);
  const { name, cell, choice, hp } = human;
  if (choice) return choice === 'fallen' ? ALARMS.fallen(name) : ALARMS.trade(name);
  if (!isStanding(human)) return undefined;
  if (hp * 2 <= HUMAN.hp) return ALARMS.hurt(name, hp);
  const close = view.zombies.find((zombie) => spaces(view.board, zombie.cell, cell) <= 1);
  if (close) return ALARMS.beside(zombieName(view, close), name);
  return stance.kind === 'go' && stance.cell === cell ? ALARMS.arrived(name) : undefined;
}
