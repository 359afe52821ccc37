import { Refusal } from '../../engine/refusal.js';
import { text } from '../../engine/text/report.js';
import { rulesetById } from '../../rulesets/index.js';
import { playerName } from '../../store/cast.js';
import { abandonGame } from '../../table/faults.js';
import { forget } from '../../table/forget.js';
import { seatFor } from '../../table/legal-orders.js';
import { addCompanions, reopen, start } from '../../table/lifecycle.js';
import { Master } from '../../table/master.js';
import { watch } from '../../table/seats.js';
import { type Buttons, picked } from '../command.js';
import { replayMessage } from '../exports.js';
import { createGame, foundCampaignFrom, joinGame, leaveGame, resumeGame, startGame } from '../game-actions.js';

export const gameButtons: Buttons = {
  join: (context, gameId = '') => joinGame(context, gameId, { side: picked(context) || undefined }),
  leave: (context, gameId = '') => leaveGame(context, gameId),
  start: (context, gameId = '') => startGame(context, gameId),
  resume: (context, gameId = picked(context)) => resumeGame(context, gameId),
  found: (context, gameId = '') => foundCampaignFrom(context, gameId),
  replay: async (context, gameId = '') => replayMessage(context, await context.game(gameId), true, false),

  async back(context, gameId = '') {
    if (!(await context.position(gameId)).seatOf(context.userId))
      throw new Refusal('That seat is not yours. Use /game join to take one.');
    return joinGame(context, gameId, {});
  },

  async watch(context, gameId = '') {
    await context.change(gameId, (update) => watch(update, seatFor(update, context.userId)));
    return { content: 'The game will not wait for you. You can still come back with `/game join` until it ends.' };
  },

  async reopen(context, gameId = '') {
    const { threadId } = await context.change(gameId, (update) => reopen(update, context.person));
    return { content: `The game goes on in <#${threadId}>.` };
  },

  async redo(context, gameId = '') {
    await context.change(gameId, (update) => Master.replayTurn(update, context.person));
    return { content: 'The turn starts afresh.' };
  },

  async abandon(context, gameId = '') {
    await abandonGame(context.services.table, gameId, context.guildId, context.person);
    context.saved = true;
    return { content: 'The game has ended.' };
  },

  async forget(context) {
    await forget(context.services.table, context.userId);
    context.saved = true;
    return { content: 'You are forgotten.' };
  },

  async bots(context, gameId = '') {
    await context.change(gameId, (update) => addCompanions(update, context.person));
    return { content: 'The bot has taken more seats. Anyone who joins later can still have one.' };
  },

  async learn(context, rulesetId = '') {
    const lesson = rulesetById(rulesetId).scenarios.find(({ teaches }) => teaches);
    if (!lesson) throw new Refusal('That ruleset has no guided game.');
    const pace = { period: null, skipWeekends: false, zone: 'UTC' };
    const plan = {
      title: text`${lesson.name}: ${playerName(context.person)}`,
      rulesetId,
      scenario: lesson.id,
      variants: [],
      pace,
      sideThreads: false,
    };
    const threadId = await createGame(context, { ...plan, difficulty: 'easy' }, (update) =>
      start(update, context.person),
    );
    return { content: `Your guided game is ready in <#${threadId}>.` };
  },
};
