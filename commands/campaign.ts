import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { jobsIn } from '../src/background/job.js';
import { inBackground } from '../src/background/pool.js';
import { WEEK } from '../src/campaign/calendar.js';
import { newSaga } from '../src/campaign/file.js';
import { proposeRest } from '../src/campaign/motions.js';
import { usualCampaignName } from '../src/campaign/names.js';
import {
  afterAskingRest,
  chroniclePage,
  inCamp,
  recruitInto,
  takeUpArc,
  toNextMission,
} from '../src/discord/buttons/camp.js';
import { askToDelete, askToEnd, askToTakeOut } from '../src/discord/buttons/campaign-endings.js';
import { chosenRuleset, commonChoices, completeVariants, withCommonChoices } from '../src/discord/choices.js';
import {
  bySubcommand,
  type Command,
  matching,
  named,
  type Slash,
  type Typing,
  textOption,
  typedIn,
} from '../src/discord/command.js';
import { campaignExportMessage } from '../src/discord/exports.js';
import { foundCampaignFrom } from '../src/discord/game-actions.js';
import { leaderboardMessage, rosterMessage } from '../src/discord/layouts/roster.js';
import { homeFor } from '../src/discord/threads.js';
import { download, MEGABYTE } from '../src/discord/uploads.js';
import type { Ruleset } from '../src/engine/contract/ruleset.js';
import { Refusal } from '../src/engine/refusal.js';
import { arcsOf } from '../src/packs/stories.js';
import { choose, rulesetById } from '../src/rulesets/index.js';
import type { Home } from '../src/store/game-record.js';
import { gameInThread } from '../src/store/games.js';
import { carryOn, checkRoomForCampaign, checkThreadForCampaign, foundCampaign } from '../src/table/campaigns.js';
import { LIMITS } from '../src/table/limits.js';

const arcOption = textOption('arc', 'Which story to play (the best first one unless you choose)', {
  suggests: true,
  most: 100,
});

const packOption = named('file', 'Your own arc, as a YAML pack');

const definition = named(
  'campaign',
  'A story over many games, with a home and an ending',
)(new SlashCommandBuilder())
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((command) =>
    withCommonChoices(named('new', 'Found a campaign. In a finished game’s thread, its survivors found it')(command))
      .addStringOption(arcOption)
      .addAttachmentOption(packOption),
  )
  .addSubcommand((command) =>
    named(
      'arc',
      'Take up a story, with those who are at the haven now',
    )(command)
      .addStringOption(arcOption)
      .addAttachmentOption(packOption),
  )
  .addSubcommand(named('roster', 'The living, their wounds and gear, and the stash'))
  .addSubcommand((command) =>
    named(
      'recruit',
      'Join the campaign, or add a survivor',
    )(command).addStringOption(textOption('name', 'Their name', { most: LIMITS.name })),
  )
  .addSubcommand((command) =>
    named(
      'rest',
      'Ask the others to let days pass. Wounds heal, and supplies are eaten',
    )(command).addIntegerOption((option) =>
      named('days', 'How long (a week unless you choose)')(option).setMinValue(1).setMaxValue(365),
    ),
  )
  .addSubcommand(named('next', 'Call the vote on the next mission, or open your panel at camp'))
  .addSubcommand(named('leaderboard', 'Kills and wins'))
  .addSubcommand(named('chronicle', 'The story so far, and the dead'))
  .addSubcommand(named('export', 'The whole campaign as JSON, and its roster as CSV'))
  .addSubcommand((command) =>
    named(
      'import',
      'Carry on an exported campaign here',
    )(command).addAttachmentOption((option) => named('file', 'The exported JSON')(option).setRequired(true)),
  )
  .addSubcommand(named('leave', 'Leave the campaign. Your survivors become residents'))
  .addSubcommand((command) =>
    named(
      'remove',
      'Remove a player for good (founder or Manage Server)',
    )(command).addUserOption((option) => named('player', 'Whom')(option).setRequired(true)),
  )
  .addSubcommand(named('end', 'End the story here, and keep its chronicle (founder or Manage Server)'))
  .addSubcommand(named('delete', 'Delete a campaign for good (founder or Manage Server)'));

const importing = jobsIn<typeof import('../src/campaign/file.js')>('campaign/file');
const trial = jobsIn<typeof import('../src/table/trial.js')>('table/trial');

async function settleIn(context: Slash, name: string, found: (home: Home) => Promise<void>) {
  await checkRoomForCampaign(context.db, context.guildId);
  await checkThreadForCampaign(context.db, context.guildId, context.interaction.channelId);
  const home = await homeFor(context, name);
  await found(home);
  context.saved = true;
  return { content: `The campaign lives in <#${home.threadId}>.` };
}

/** With no choice made, it is the shipped arc that follows `last`. */
async function chosenArc(context: Slash, ruleset: Ruleset, last?: string): Promise<{ arc: string; source?: string }> {
  const [arcs, typed] = [arcsOf(ruleset), typedIn(context, 'arc')];
  const file = context.interaction.options.getAttachment('file');
  if (file && typed) throw new Refusal('Give an arc or a file, and not both.');
  if (file) return inBackground(context.userId, trial('readArc', ruleset.id, await download(context, file, MEGABYTE)));
  const following = arcs[(arcs.findIndex(({ id }) => id === last) + 1) % arcs.length];
  return { arc: (typed ? choose(arcs, typed, 'arc') : following)?.id as string };
}

/** The one-off game in this thread, if there is one, and the ruleset that a new campaign would have. */
async function foundingFrom(context: Slash | Typing) {
  const found = await gameInThread(context.db, context.interaction.channelId);
  const game = found?.campaignId ? undefined : found;
  return { game, ruleset: game ? rulesetById(game.rulesetId) : chosenRuleset(context) };
}

async function newCampaign(context: Slash) {
  const { options } = context.interaction;
  const { game, ruleset } = await foundingFrom(context);
  if ((options.getString('ruleset') ?? ruleset.id) !== ruleset.id)
    throw new Refusal(`This game’s survivors play ${ruleset.id}. For another ruleset, use this outside the thread.`);
  const chosen = await commonChoices(context, ruleset.campaign.variants ?? []);
  const name = chosen.name ?? usualCampaignName(context.person);
  const choices = { ...chosen, ...(await chosenArc(context, ruleset)), name, rulesetId: ruleset.id };
  if (!game) {
    const saga = newSaga(choices);
    return settleIn(context, saga.name, (home) => foundCampaign(context.services.table, home, context.person, saga));
  }
  const given = <T>(option: string, typed: T, inGame: T) => (options.get(option) ? typed : inGame);
  return foundCampaignFrom(context, game.id, {
    ...choices,
    difficulty: given('difficulty', chosen.difficulty, game.difficulty),
    pace: {
      ...given('skip-weekends', chosen.pace, game.pace),
      period: given('deadline', chosen.pace, game.pace).period,
    },
  });
}

export const campaign: Command = {
  definition,
  isPublic: ({ options }) => ['new', 'import', 'leaderboard'].includes(options.getSubcommand()),
  run: bySubcommand({
    new: newCampaign,
    async arc(context) {
      const campaign = await context.campaign();
      return takeUpArc(
        context,
        campaign,
        await chosenArc(context, rulesetById(campaign.rulesetId), campaign.story.arc),
      );
    },
    async import(context) {
      const data = await download(context, context.interaction.options.getAttachment('file', true), 10 * MEGABYTE);
      const file = await inBackground(context.userId, importing('importCampaign', data));
      return settleIn(context, file.saga.name, (home) => carryOn(context.services.table, home, context.person, file));
    },
    recruit: (context) => recruitInto(context, undefined, context.interaction.options.getString('name') ?? ''),
    async rest(context) {
      const days = context.interaction.options.getInteger('days') ?? WEEK;
      return inCamp(context, undefined, (camp) => proposeRest(camp, context.person, days), { isForToday: true }).then(
        afterAskingRest,
      );
    },
    next: (context) => toNextMission(context),
    leave: (context) => askToTakeOut(context, context.userId),
    remove: (context) => askToTakeOut(context, context.interaction.options.getUser('player', true).id),
    end: askToEnd,
    delete: (context) => askToDelete(context),
    roster: async (context) => rosterMessage(await context.campaign(), 0),
    leaderboard: async (context) => leaderboardMessage(await context.campaign(), 0),
    chronicle: async (context) => chroniclePage(context, await context.campaign(), -1),
    export: async (context) => campaignExportMessage(context, await context.campaign()),
  }),
  async complete(context, option, typed) {
    const isNew = context.interaction.options.getSubcommand() === 'new';
    const ruleset = isNew ? (await foundingFrom(context)).ruleset : rulesetById((await context.campaign()).rulesetId);
    if (option !== 'arc') return completeVariants(ruleset.campaign.variants ?? [], typed);
    return matching(
      arcsOf(ruleset).map(({ id, goal }) => ({ value: id, hint: goal })),
      typed,
    );
  },
};
