import { cellName } from '../../engine/board/cell-names.js';
import type { Scene } from '../../engine/contract/scene.js';
import type { Stance } from '../../engine/contract/stance.js';
import type { Seat } from '../../store/game-record.js';
import { friendsOf, sceneOf } from '../../table/orders.js';
import type { Position } from '../../table/position.js';
import { USUAL_STANCE } from '../../table/stand-ins.js';
import { button, idOf, row, select } from '../components.js';
import { paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';
import { ordersButton } from './status.js';

function describeStance(stance: Stance, scene: Scene | undefined): string {
  if (stance.kind === 'follow') return `follow ${stance.token}`;
  if (stance.kind === 'go') return `head for ${scene ? cellName(scene.board, stance.cell) : 'a cell'}`;
  return { hold: 'hold', objective: 'head for the objective', 'fall-back': 'fall back' }[stance.kind];
}

/** The stances that need no typing, as `readStance` takes them. */
export function usualStances(position: Position, seat: Seat): string[] {
  const scene = sceneOf(position, seat);
  const stances: Stance[] = [
    { kind: 'objective' },
    { kind: 'hold' },
    { kind: 'fall-back' },
    ...friendsOf(position, seat, scene).map((name) => ({ kind: 'follow' as const, token: name })),
  ];
  return stances.map((stance) => describeStance(stance, scene));
}

export function stanceMessage(position: Position, seat: Seat): Message {
  const { game } = position;
  const scene = sceneOf(position, seat);
  const options = usualStances(position, seat).map((words) => ({ label: words, value: words }));
  return {
    content: paragraphs(
      `Your standing order: ${strong(describeStance(seat.stance ?? USUAL_STANCE, scene))}.`,
      seat.auto
        ? 'It plays at once on quiet turns. I call you back when danger comes near, you are hurt or you arrive.'
        : 'It plays only if you miss a deadline.',
      scene && '-# For a particular cell, use `/order standing:head for K12`.',
    ),
    rows: [
      ...row(select('Change the standing order…', idOf('stance', game.id), options)),
      ...row(
        button(
          seat.auto ? 'Always wait for me' : 'Play it on quiet turns',
          idOf('stance', game.id, seat.auto ? 'wait' : 'auto'),
        ),
        scene && ordersButton(game),
      ),
    ],
  };
}
