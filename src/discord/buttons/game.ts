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
  join: (ask, gameId = '') => joinGame(ask, gameId, { side: picked(ask) || undefined }),
  leave: (ask, gameId = '') => leaveGame(ask, gameId),
  start: (ask, gameId = '') => startGame(ask, gameId),
  resume: (ask, gameId = picked(ask)) => resumeGame(ask, gameId),
  found: (ask, gameId = '') => foundCampaignFrom(ask, gameId),
  replay: async (ask, gameId = '') => replayMessage(ask, await ask.game(gameId), true, false),

  async back(ask, gameId = '') {
    if (!(await ask.position(gameId)).seatOf(ask.userId))
      throw new Refusal('That seat is not yours. Use /game join to take one.');
    return joinGame(ask, gameId, {});
  },

  async watch(ask, gameId = '') {
    await ask.change(gameId, (sitting) => watch(sitting, seatFor(sitting, ask.userId)));
    return { content: 'The game will not wait for you. You can still come back with `/game join` until it ends.' };
  },

  async reopen(ask, gameId = '') {
    const { threadId } = await ask.change(gameId, (sitting) => reopen(sitting, ask.person));
    return { content: `The game goes on in <#${threadId}>.` };
  },

  async redo(ask, gameId = '') {
    await ask.change(gameId, (sitting) => Master.replayTurn(sitting, ask.person));
    return { content: 'The turn starts afresh.' };
  },

  async abandon(ask, gameId = '') {
    await abandonGame(ask.services.table, gameId, ask.guildId, ask.person);
    ask.saved = true;
    return { content: 'The game has ended.' };
  },

  async forget(ask) {
    await forget(ask.services.table, ask.userId);
    ask.saved = true;
    return { content: 'You are forgotten.' };
  },

  async bots(ask, gameId = '') {
    await ask.change(gameId, (sitting) => addCompanions(sitting, ask.person));
    return { content: 'The bot has taken more seats. Anyone who joins later can still have one.' };
  },

  async learn(ask, rulesetId = '') {
    const lesson = rulesetById(rulesetId).scenarios.find(({ teaches }) => teaches);
    if (!lesson) throw new Refusal('That ruleset has no guided game.');
    const pace = { period: null, skipWeekends: false, zone: 'UTC' };
    const plan = {
      title: text`${lesson.name}: ${playerName(ask.person)}`,
      rulesetId,
      scenario: lesson.id,
      variants: [],
      pace,
      sideThreads: false,
    };
    const threadId = await createGame(ask, { ...plan, difficulty: 'easy' }, (sitting) => start(sitting, ask.person));
    return { content: `Your guided game is ready in <#${threadId}>.` };
  },
};
