import { infectionTest } from '../../campaign/aftermath.js';
import { restCost } from '../../campaign/calendar.js';
import { undecided } from '../../campaign/camp.js';
import { describeItems, MEDICINE, spareGear } from '../../campaign/stash.js';
import { countOf } from '../../engine/contract/character.js';
import { percent } from '../../engine/dice/odds.js';
import { counted, type Line, listed } from '../../engine/text/report.js';
import { rulesetById, scenarioOf } from '../../rulesets/index.js';
import type { Campaign } from '../../store/campaign-record.js';
import { button, idOf, row } from '../components.js';
import { digest, literal, MESSAGE_LENGTH, mention, paragraphs, strong, timestamp } from '../markdown.js';
import type { Message, Row } from '../message.js';

export const WEEK = 7;
/** A message has five rows. Any more of the bitten get theirs as these are settled. */
const ROLLS_SHOWN = 5;

type Scene = { lines: string[]; rows: Row[] };

function aftermath(campaign: Campaign): Scene {
  const doses = countOf(campaign.stash, MEDICINE);
  const scenes = undecided(campaign)
    .slice(0, ROLLS_SHOWN)
    .map((survivor) => {
      const { name, number, infection } = survivor;
      const { sides, survivesUpTo, chance } = infectionTest(campaign, survivor);
      const id = (choice: string) => idOf('infection', campaign.id, number, choice, infection?.rolls ?? 0);
      const odds = `${percent(chance)} to live (${Math.max(0, survivesUpTo)} or less on a d${sides})`;
      if (infection?.course === 'unrolled') {
        return {
          line: `${strong(name)} has ${counted(infection.bites, 'bite')}: ${odds}.`,
          row: row(button(`Roll for ${name}`, id('roll'), 'Danger')),
        };
      }
      const choices = row(
        doses > 0 && button(`Medicine for ${name}`, id('medicine'), 'Success'),
        button(`Let ${name} go`, id('accept'), 'Danger'),
      );
      return { line: `${strong(name)} is losing. A dose of medicine buys another roll: ${odds}.`, row: choices };
    });
  return { lines: scenes.map(({ line }) => line), rows: scenes.flatMap((scene) => scene.row) };
}

function vote({ id, rulesetId }: Campaign, offers: readonly string[]): Scene {
  const missions = offers.map((offer) => scenarioOf(rulesetById(rulesetId), offer));
  return {
    lines: missions.map(
      ({ name, goal, risk, reward }) =>
        `${strong(name)}: ${literal(goal)}\n-# Risk: ${literal(risk)} · Reward: ${literal(reward)}`,
    ),
    rows: row(...missions.map((mission) => button(mission.name, idOf('vote', id, mission.id), 'Primary'))),
  };
}

function atEase(campaign: Campaign): Scene {
  const { id, day, stash, rulesetId } = campaign;
  const hasRoster = rulesetById(rulesetId).campaign.recruit !== undefined;
  const rows = row(
    button('Next mission', idOf('next', id), 'Primary'),
    button(hasRoster ? 'Recruit' : 'Join', idOf('recruit', id, campaign.survivors.length)),
    hasRoster && button(`Rest a week (${restCost(campaign, WEEK)} supplies)`, idOf('rest', id, day)),
    hasRoster && button('Roster', idOf('roster', id, 0)),
    spareGear(stash).length > 0 && button('Take gear', idOf('gear', id)),
  );
  return { lines: [], rows: campaign.gameId ? [] : rows };
}

/** The news, and whatever the party has to decide now. */
export function campMessage(campaign: Campaign, news: readonly Line[], ping: readonly string[]): Message {
  const scene =
    undecided(campaign).length > 0
      ? aftermath(campaign)
      : campaign.vote
        ? vote(campaign, campaign.vote.offers)
        : atEase(campaign);
  const head = `### ${literal(campaign.name)} · day ${campaign.day}`;
  const called = ping.slice(0, 12);
  const invited = Object.values(campaign.invited).map(({ player }) => player);
  const named = invited.length > 6 ? [...invited.slice(0, 5), `${invited.length - 5} others`] : invited;
  const foot = paragraphs(
    ...scene.lines,
    invited.length > 0 &&
      `-# A place is kept for ${literal(listed(named))}, who will not be pinged or waited for until they take it.`,
    called.length > 0 && called.map(mention).join(' '),
    campaign.deadline !== undefined && `Deadline: ${timestamp(campaign.deadline)}.`,
    campaign.stash.length > 0 && `-# Stash: ${literal(describeItems(campaign.stash.slice(0, 8)))}`,
  );
  const story = digest(news, MESSAGE_LENGTH - head.length - foot.length - 2, 20);
  const accept = row(
    invited.length > 0 &&
      scene.rows.length < ROLLS_SHOWN &&
      button('Take my place', idOf('accept', campaign.id), 'Success'),
  );
  return { content: paragraphs(head, ...story, foot), rows: [...scene.rows, ...accept], ping: called };
}
