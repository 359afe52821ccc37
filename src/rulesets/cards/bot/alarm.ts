import { spaces } from '../../../engine/board/cells.js';
import type { ActorId } from '../../../engine/contract/ids.js';
import { humanOf, isNight, isStanding, zombieName } from '../figures.js';
import { fullHpOf } from '../knacks.js';
import { strideOf } from '../movement.js';
import { HORDE, type View } from '../state.js';
import { ALARMS } from '../wording/alarms.js';

export function alarmFor(view: View, actor: ActorId): string | undefined {
  if (actor === HORDE) return undefined;
  const human = humanOf(view, actor);
  const { name, cell, choice, hp } = human;
  if (choice) return choice === 'fallen' ? ALARMS.fallen(name) : ALARMS.trade(name);
  if (!isStanding(human)) return undefined;
  if (hp * 2 <= fullHpOf(human)) return ALARMS.hurt(name, hp);
  const reach = isNight(view) ? strideOf(view) + 1 : 1;
  const close = view.zombies.find((zombie) => spaces(view.board, zombie.cell, cell) <= reach);
  return close && ALARMS.beside(zombieName(view, close), name);
}
