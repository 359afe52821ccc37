import assert from 'node:assert/strict';
import { on } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { MessageFlags } from 'discord.js';
import { pick, seededDice, shuffled } from '../../src/engine/dice/dice.js';
import type { Answer } from '../../src/playground/interactions.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import type { Game } from '../../src/store/game-record.js';
import { placesIn } from './games.js';
import { idsOn, type Rig } from './rig.js';

/** An answer that is not whole by then is unanswered, and is counted as having taken this long. */
export const GIVEN_UP_MS = 15_000;
const APOLOGY = /went wrong|too busy|would not take/;

export interface Sample {
  /** Whether it was a tap on Orders. */
  readonly isPanel: boolean;
  readonly ms: number;
}

/** A panel's picture may come after its words. */
async function whole({ messages, playground }: Rig, answer: Answer): Promise<Answer> {
  if (!('attachments' in answer)) return answer;
  assert.doesNotMatch(answer.content, APOLOGY);
  const isPanel = answer.flags & MessageFlags.IsComponentsV2 && idsOn(answer).some((id) => /^(give|panel):/.test(id));
  if (!isPanel || playground.world.findMessage(answer.channel_id, answer.id)?.attachments.length) return answer;
  for await (const [message] of on(messages, answer.id, { signal: AbortSignal.timeout(GIVEN_UP_MS) }))
    if (message.attachments.length > 0) break;
  return answer;
}

/** Gives a way to start `rate` interactions a second while `goesOn`. No game comes up twice until all have. */
export function trafficIn(rig: Rig, stored: readonly Game[], seed: string) {
  const { actions } = rig.playground;
  const dice = seededDice(seed, 'traffic');
  const games = shuffled(dice, stored, 'game');
  let visited = 0;

  return async (rate: number, goesOn: () => boolean): Promise<Sample[]> => {
    const taps: (() => Promise<Answer>)[] = [];
    const samples: Promise<Sample>[] = [];
    // Each is timed from when it was due, so that a stalled sender cannot hide a queue.
    for (let due = performance.now(); goesOn(); due += 1000 / rate) {
      if (due > performance.now()) await setTimeout(due - performance.now());
      const asked = Math.min(due, performance.now());
      const game = games[visited++ % games.length] as Game;
      const place = pick(dice, placesIn(game), 'player');
      const openPanel = () => actions.press(place, game.statusMessageId ?? '', `orders:${game.id}:${game.turn}`);
      const others = [
        () => actions.command(place, 'order', { text: 'still' }),
        () => actions.command(place, 'order', { text: 'wa' }, 'text'),
        () => actions.command(place, 'game status', {}),
        () => actions.command(place, 'roll', { dice: '2d6+1' }),
      ];
      const act = taps.shift() ?? pick(dice, [openPanel, openPanel, ...others], 'action');
      const isPanel = act === openPanel;
      const answered = async () => {
        const answer = await whole(rig, await act());
        const [best] = isPanel ? idsOn(answer) : [];
        if (best) taps.push(() => actions.press(place, (answer as MessagePayload).id, best));
        return Math.min(GIVEN_UP_MS, performance.now() - asked);
      };
      samples.push(
        answered()
          .catch(() => GIVEN_UP_MS)
          .then((ms) => ({ isPanel, ms })),
      );
    }
    return Promise.all(samples);
  };
}

export const until = (seconds: number) => {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
};
