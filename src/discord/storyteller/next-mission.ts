// /story next: a campaign's next mission and map, checked and fitted as a lobby's own would be.
import { Camp } from '../../campaign/camp.js';
import { offerInstead } from '../../campaign/council.js';
import { missionAt } from '../../campaign/region.js';
import { Refusal } from '../../engine/refusal.js';
import { scenarioOf } from '../../rulesets/index.js';
import { newId } from '../../store/ids.js';
import { type PackFiles, saveNextFiles } from '../../store/pack-files.js';
import { BROUGHT, type Telling } from '../../store/telling-record.js';
import { findNamed, namesAt } from '../../table/storyteller/names.js';
import { mustTell } from '../../table/storyteller/sitting.js';
import { matching, type Slash, type Typing, typedIn } from '../command.js';
import type { Context } from '../context.js';
import type { Suggestion } from '../labels.js';
import { paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';
import { boardFrom, playablePlan } from '../new-game.js';
import { completeMissions, ownMission } from '../own-packs.js';
import type { Company } from '../speaking.js';
import { ownCompany } from './access.js';
import { suggested } from './completions.js';

const NONE = 'none';

function campOf({ campaign }: Company, { userId }: Context): Camp {
  if (!campaign) throw new Refusal('Only a campaign has a next mission.');
  mustTell(campaign, userId);
  return new Camp(campaign);
}

/** The arc's places that are still to be played, whether or not the party has heard of them. */
function sitesLeft(camp: Camp) {
  const { places, underway } = camp.campaign.story;
  const isSpent = (id: string) => id === underway?.place || places.some((one) => one.id === id && one.is !== 'known');
  return namesAt(camp).site?.filter(({ id }) => !isSpent(id));
}

export async function completeNext(context: Typing, company: Company, typed: string): Promise<Suggestion[]> {
  const camp = campOf(company, context);
  const none = matching([{ value: NONE, hint: 'let the arc offer its own' }], typed);
  return [...suggested(sitesLeft(camp), typed), ...none, ...(await completeMissions(context, camp.ruleset, typed))];
}

async function save(context: Slash, id: string, next: Telling['next'], files: PackFiles = {}): Promise<void> {
  await context.changeCamp(id, (update) => {
    mustTell(update.campaign, context.userId).next = next;
    update.writes.push((db) => saveNextFiles(db, id, files));
    update.run(offerInstead);
  });
}

export async function chooseNext(context: Slash): Promise<Message> {
  const { options } = context.interaction;
  const camp = campOf(await ownCompany(context), context);
  const { campaign, ruleset } = camp;
  if (campaign.story.ending) throw new Refusal('This story is over. Take up another with /campaign arc.');
  const [typed, file] = [typedIn(context, 'mission')?.trim(), options.getAttachment('file')];
  if (!typed && !file) throw new Refusal('Name a `mission:`, or attach a `file:`.');
  if (!file && typed?.toLowerCase() === NONE)
    return save(context, campaign.id, undefined).then(() => ({ content: 'The party chooses among the usual offers.' }));

  const site = file ? undefined : findNamed(sitesLeft(camp), typed ?? '');
  const place = site && missionAt(camp, site.id);
  const brought = place ? undefined : await ownMission(context, { file, typed, ruleset });
  const { id, name, goal, risk, reward } = brought?.listed ?? scenarioOf(ruleset, place ? undefined : typed);
  const own = place ? undefined : { listed: { id, name, goal, risk, reward }, custom: brought?.custom };
  const board = (await boardFrom(context, options.getAttachment('map'), typedIn(context, 'cells'))) ?? brought?.board;
  const { rulesetId, difficulty, pace } = campaign;
  const terms = { rulesetId, difficulty, pace, variants: [], title: [], sideThreads: false, board };
  const plan = { ...terms, scenario: place?.scenario ?? id, custom: (place ?? own)?.custom };
  const players = Math.min(ruleset.playersSide.mostSeats, Math.max(1, camp.present.length));
  // An arc's own missions were fitted when it began.
  const { fit } = place && !board ? { fit: undefined } : await playablePlan(context, plan, players);
  if (fit?.swap) throw new Refusal(`That mission cannot be played on that map. Try \`mission:${fit.scenario}\`.`);
  const next = { id: place?.id ?? BROUGHT + newId(), name: place?.name ?? name, own };
  const maps = board && { [next.id]: board };
  await save(context, campaign.id, { ...next, pressure: fit?.pressure }, { ...brought?.files, maps });
  const when = campaign.council ? 'The camp now offers it alone.' : 'Nobody is told until the next camp offers it.';
  return { content: paragraphs(`The next mission is ${strong(next.name)}. ${when}`, brought?.note) };
}
