// Everything that asks the rules for an answer whose cost grows with the game. Call these through `workOut`.
import type { Menu } from '../engine/contract/orders.js';
import type { Audience, Call } from '../engine/contract/rules.js';
import type { Zone } from '../engine/contract/scene.js';
import type { Seat } from '../store/game-record.js';
import { completeOrder } from './completions.js';
import { botOrder, checkOrder } from './legal-orders.js';
import { takeStep } from './moves.js';
import { offersWith, withPicks } from './picks.js';
import type { Position } from './position.js';

const menu = (position: Position, seat: Seat, call: Call, draft: string): Menu =>
  position.ruleset.menu(position.seatView(seat), call.actor, draft);

const overlay = (position: Position, audience: Audience, token: string, kind: 'move' | 'sight' | 'threat'): Zone[] =>
  position.ruleset.overlay(position.view(audience), token, kind);

export const rulesWork = { takeStep, offersWith, withPicks, botOrder, checkOrder, completeOrder, menu, overlay };
