import { Refusal } from '../../engine/refusal.js';
import { findWhisper } from '../../store/secrets.js';
import { isHeld } from '../../store/telling-record.js';
import { advance } from '../../table/advance.js';
import { answerAsk } from '../../table/storyteller/asks.js';
import { release } from '../../table/storyteller/hold.js';
import { mustTell } from '../../table/storyteller/sitting.js';
import type { Buttons, Forms } from '../command.js';
import { literal, markdown } from '../markdown.js';
import { companyHere, recordOf } from '../speaking.js';
import { inSitting } from '../storyteller/access.js';
import { deskMessage } from '../storyteller/desk.js';
import { begin, setHolds } from '../storyteller/role.js';
import { narrate, narrationForm, secretsMessage } from '../storyteller/words.js';
import { withWords } from './speech.js';

export const storytellerButtons: Buttons = {
  // The party may have come home, or set out again, since the question was put.
  storytell: async (context, id) => begin(context, recordOf(await companyHere(context)).id === id),
  desk: deskMessage,
  secrets: (context, page) => secretsMessage(context, Number(page)),
  narrated: (context) => withWords(context, (typed) => narrate(context, typed)),

  async hold(context, wanted = '') {
    await setHolds(context, wanted);
    return deskMessage(context);
  },

  async release(context, gameId = '', turnStep) {
    const isOver = await context.change(gameId, async (update) => {
      const { game } = update;
      mustTell(game, context.userId);
      if (!isHeld(game) || String(game.turnStep ?? 0) !== turnStep) throw new Refusal('That turn has gone on already.');
      release(game);
      await advance(update);
      return game.phase === 'over';
    });
    return isOver ? { content: 'That was the last turn.', blocks: [] } : deskMessage(context);
  },

  async asked(context, gameId, campaignId, id = '', option) {
    const answer = inSitting(context, { gameId, campaignId }, (sitting) =>
      answerAsk(sitting, context.userId, id, Number(option)),
    );
    return { content: literal(await answer) };
  },

  async whisper(context, id = '') {
    const whisper = await findWhisper(context.db, id, context.userId);
    if (!whisper) throw new Refusal('That is not for you.');
    return { content: markdown(whisper.spans), blocks: [] };
  },
};

export const storytellerForms: Forms = { narrating: narrationForm };
