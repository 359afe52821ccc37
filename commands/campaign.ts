import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { jobsIn } from '../src/background/job.js';
import { inBackground } from '../src/background/pool.js';
import { WEEK } from '../src/campaign/calendar.js';
import { callCouncil } from '../src/campaign/council.js';
import { beginArc } from '../src/campaign/endings.js';
import { newSaga } from '../src/campaign/file.js';
import { proposeRest } from '../src/campaign/motions.js';
import { usualCampaignName } from '../src/campaign/names.js';
import { recruitOrAccept } from '../src/campaign/roster.js';
import { chroniclePage, inCamp } from '../src/discord/buttons/camp.js';
import { chosenRuleset, commonChoices, completeVariants, withCommonChoices } from '../src/discord/choices.js';
import {
  bySubcommand,
  type Command,
  matching,
  named,
  type Slash,
  textOption,
  typedIn,
} from '../src/discord/command.js';
import { campaignExportMessage } from '../src/discord/exports.js';
import { foundCampaignFrom } from '../src/discord/game-actions.js';
import { leaderboardMessage, rosterMessage } from '../src/discord/layouts/roster.js';
import { homeFor } from '../src/discord/threads.js';
import { download, MEGABYTE } from '../src/discord/uploads.js';
import { arcsOf } from '../src/packs/stories.js';
import { choose, rulesetById } from '../src/rulesets/index.js';
import type { Home } from '../src/store/game-record.js';
import { gameInThread } from '../src/store/games.js';
import { carryOn, checkRoomForCampaign, foundCampaign } from '../src/table/campaigns.js';
import { LIMITS } from '../src/table/limits.js';

const arcOption = textOption('arc', 'Which story to play (the best first one unless you choose)', {
  suggests: true,
  most: 100,
});

const definition = named(
  'campaign',
  'Carry survivors from game to game',
)(new SlashCommandBuilder())
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((command) =>
    withCommonChoices(
      named('new', 'Found a campaign. In a finished game’s thread, its survivors found it')(command),
    ).addStringOption(arcOption),
  )
  .addSubcommand((command) =>
    named('arc', 'Take up a story, with those who are at the haven now')(command).addStringOption(arcOption),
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
      'Let days pass. Wounds heal, and supplies are eaten',
    )(command).addIntegerOption((option) =>
      named('days', 'How long (a week unless you choose)')(option).setMinValue(1).setMaxValue(365),
    ),
  )
  .addSubcommand(named('next', 'Call a vote among three missions'))
  .addSubcommand(named('leaderboard', 'Kills and wins'))
  .addSubcommand(named('chronicle', 'The story so far, and the dead'))
  .addSubcommand(named('export', 'The whole campaign as JSON, and its roster as CSV'))
  .addSubcommand((command) =>
    named(
      'import',
      'Carry on an exported campaign here',
    )(command).addAttachmentOption((option) => named('file', 'The exported JSON')(option).setRequired(true)),
  );

const importing = jobsIn<typeof import('../src/campaign/file.js')>('campaign/file');

async function settleIn(context: Slash, name: string, found: (home: Home) => Promise<void>) {
  await checkRoomForCampaign(context.db, context.guildId, context.interaction.channelId);
  const home = await homeFor(context, name);
  await found(home);
  context.saved = true;
  return { content: `The campaign lives in <#${home.threadId}>.` };
}

function chosenArc(context: Slash, rulesetId: string): string {
  const [arcs, typed] = [arcsOf(rulesetById(rulesetId)), typedIn(context, 'arc')];
  return typed ? choose(arcs, typed, 'arc').id : (arcs[0]?.id as string);
}

export const campaign: Command = {
  definition,
  isPublic: ({ options }) => ['new', 'import', 'leaderboard'].includes(options.getSubcommand()),
  run: bySubcommand({
    async new(context) {
      const choices = await commonChoices(context, chosenRuleset(context).campaign.variants ?? []);
      const game = await gameInThread(context.db, context.interaction.channelId);
      if (game) return foundCampaignFrom(context, game.id, choices.name, choices.variants);
      const saga = newSaga({
        ...choices,
        arc: chosenArc(context, choices.rulesetId),
        name: choices.name ?? usualCampaignName(context.person),
      });
      return settleIn(context, saga.name, (home) => foundCampaign(context.services.table, home, context.person, saga));
    },
    arc: (context) =>
      inCamp(context, undefined, (camp) => {
        camp.mustBeMember(context.person);
        beginArc(camp, { arc: chosenArc(context, camp.ruleset.id) });
      }),
    async import(context) {
      const data = await download(context, context.interaction.options.getAttachment('file', true), 10 * MEGABYTE);
      const file = await inBackground(context.userId, importing('importCampaign', data));
      return settleIn(context, file.saga.name, (home) => carryOn(context.services.table, home, context.person, file));
    },
    recruit: (context) =>
      inCamp(context, undefined, (camp) =>
        recruitOrAccept(camp, context.person, context.interaction.options.getString('name') ?? ''),
      ),
    async rest(context) {
      const days = context.interaction.options.getInteger('days') ?? WEEK;
      return inCamp(context, undefined, (camp) => proposeRest(camp, context.person, days), { isForToday: true });
    },
    next: (context) => inCamp(context, undefined, (camp) => callCouncil(camp, context.person)),
    roster: async (context) => rosterMessage(await context.campaign(), 0),
    leaderboard: async (context) => leaderboardMessage(await context.campaign(), 0),
    chronicle: async (context) => chroniclePage(context, await context.campaign(), -1),
    export: async (context) => campaignExportMessage(context, await context.campaign()),
  }),
  async complete(context, option, typed) {
    const isNew = context.interaction.options.getSubcommand() === 'new';
    const ruleset = isNew ? chosenRuleset(context) : rulesetById((await context.campaign()).rulesetId);
    if (option !== 'arc') return completeVariants(ruleset.campaign.variants ?? [], typed);
    return matching(
      arcsOf(ruleset).map(({ id, goal }) => ({ value: id, hint: goal })),
      typed,
    );
  },
};
