import { setTimeout } from 'node:timers/promises';
import { pick, seededDice } from '../../src/engine/dice/dice.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import type { Game } from '../../src/store/game-record.js';
import { placesIn } from './games.js';
import { idsOn, type Rig } from './rig.js';

/** Starts `rate` interactions a second, in games chosen at random, while `goesOn`. Gives each whole answer's delay. */
export async function traffic(
  { playground: { actions } }: Rig,
  games: readonly Game[],
  seed: string,
  rate: number,
  goesOn: () => boolean,
) {
  const dice = seededDice(seed, `traffic ${rate}`);
  const taps: (() => Promise<unknown>)[] = [];
  const answers: Promise<number>[] = [];
  const started = performance.now();
  while (goesOn()) {
    const game = pick(dice, games, 'game');
    const place = pick(dice, placesIn(game), 'player');
    const openPanel = async () => {
      const panel = (await actions.press(
        place,
        game.statusMessageId ?? '',
        `orders:${game.id}:${game.turn}`,
      )) as MessagePayload;
      const [best] = idsOn(panel);
      if (best) taps.push(() => actions.press(place, panel.id, best));
    };
    const others = [
      () => actions.command(place, 'order', { text: 'still' }),
      () => actions.command(place, 'order', { text: 'wa' }, 'text'),
      () => actions.command(place, 'game status', {}),
      () => actions.command(place, 'roll', { dice: '2d6+1' }),
    ];
    const act = taps.shift() ?? pick(dice, [openPanel, openPanel, ...others], 'action');
    const asked = performance.now();
    answers.push(
      act().then(
        () => performance.now() - asked,
        () => Infinity,
      ),
    );
    await setTimeout(Math.max(0, started + (answers.length * 1000) / rate - performance.now()));
  }
  return Promise.all(answers);
}

export const until = (seconds: number) => {
  const end = performance.now() + seconds * 1000;
  return () => performance.now() < end;
};
