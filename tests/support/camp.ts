// What players do at camp, tap by tap.
import { MessageFlags } from 'discord.js';
import { expect } from 'vitest';
import type { Stage } from './bot.js';
import { hasButton, settled } from './play.js';
import { selectsOf, textOf } from './player.js';

type Player = Stage['players'][number];

const isAnswer = (component) => component?.custom_id?.startsWith('answer:');

/** A panel's answers, each with its words and its button or place in a menu. */
export const answersOn = (panel): { words: string; id: string; values?: string[] }[] => [
  ...panel.components
    .filter(({ accessory }) => isAnswer(accessory))
    .map(({ accessory, components }) => ({ words: components[0].content, id: accessory.custom_id })),
  ...selectsOf(panel)
    .filter(isAnswer)
    .flatMap(({ custom_id: id, options }) =>
      options.map(({ label, value }) => ({ words: label, id, values: [value] })),
    ),
];

export const kindAsked = (panel): string | undefined => answersOn(panel)[0]?.id.split(/[:.]/)[2];

export function choose(player: Player, panel, wanted: RegExp) {
  const { id, values } = answersOn(panel).find(({ words }) => wanted.test(words)) ?? expect.fail(textOf(panel));
  return player.press(panel, id, values);
}

export function campIn(stage: Stage, threadId: string) {
  const camp = {
    /** The standing post, once it is up to date. */
    post: () => settled(stage).then(() => stage.players[0].waitFor(threadId, hasButton('Camp'))),
    panel: async (player: Player) => player.click(await camp.post(), 'Camp'),
    record: async () =>
      JSON.parse((await stage.sql('SELECT record FROM Campaign WHERE threadId = ?', threadId))[0].record),
    /** All that the thread says to everyone. */
    told: () =>
      settled(stage).then(() =>
        stage.players[0]
          .messages(threadId)
          .filter(({ flags }) => !(flags & MessageFlags.Ephemeral))
          .map(textOf)
          .join('\n'),
      ),

    /** Gives the first answer to every question that is owed, unless `wishes` has another for its kind. */
    async answerAll(player: Player, wishes: Record<string, RegExp> = {}) {
      let panel = await camp.panel(player);
      for (let kind = kindAsked(panel); kind; kind = kindAsked(panel)) {
        if (kind === 'infection' && /Roll for/.test(textOf(panel))) panel = await choose(player, panel, /Roll for/);
        else panel = await choose(player, panel, wishes[kind] ?? /./);
      }
      return panel;
    },

    /** Makes the deadline pass. */
    async lapse() {
      await stage.sql(
        `UPDATE Campaign SET record = json_set(record, '$.deadline', 1), revision = revision + 1,
         wakeAt = '2000-01-01T00:00:00.000+00:00' WHERE threadId = ?`,
        threadId,
      );
    },
  };
  return camp;
}
