import type { Played } from '../engine/contract/character.js';
import { countOf, withItem } from '../engine/contract/character.js';
import type { Outcome } from '../engine/contract/rules.js';
import { seededDice } from '../engine/dice/dice.js';
import { Refusal } from '../engine/refusal.js';
import { bold, text, who } from '../engine/text/report.js';
import { verdictOf } from '../kit/telling/wording.js';
import { rulesetById } from '../rulesets/index.js';
import type { Campaign, Survivor } from '../store/campaign-record.js';
import { type Cast, figureIn, withOwners } from '../store/cast.js';
import type { Seat } from '../store/game-record.js';
import { passDays } from './calendar.js';
import { type Camp, type Member, undecided } from './camp.js';
import { addSurvivor, characterOf, keyOf } from './roster.js';
import { describeItems, MEDICINE } from './stash.js';

export interface GameReport {
  readonly scenario: string;
  readonly cast: Cast;
  readonly seats: readonly Seat[];
  readonly characters: readonly Played[];
  /** Absent for a game that was called off. What befell its figures counts all the same. */
  readonly outcome: Outcome | undefined;
}

export function concludeGame(camp: Camp, { scenario, cast, seats, characters, outcome }: GameReport): void {
  const { campaign, ruleset } = camp;
  const isFounding = campaign.gameId === undefined;
  campaign.gameId = undefined;
  if (!outcome && characters.length === 0) {
    camp.tell(text`There is no game for now.`);
    return;
  }
  campaign.games++;
  const title = ruleset.scenarios.find(({ id }) => id === scenario)?.name ?? scenario;
  camp.chronicle(
    text`Game ${campaign.games}, ${bold(title)}. ${outcome ? `${verdictOf(ruleset, seats, outcome.winner)}. ` : ''}${withOwners(cast, outcome?.summary ?? ['Called off.'])}`,
  );
  for (const { userId, player, side } of seats) {
    if (!userId) continue;
    const member = Object.assign(camp.welcome({ userId, player }), { side });
    member.games++;
    if ((ruleset.sides.find(({ id }) => id === side)?.winsWith ?? side) === outcome?.winner) member.wins++;
  }
  const returning = ruleset.campaign.recruit ? characters : [];
  const brought = returning.flatMap((played) => {
    const known = campaign.survivors.find((survivor) => keyOf(survivor) === played.key);
    const seat = seats.find(({ id }) => id === played.seat);
    // Bot companions are hired for one game; only players' figures join the roster.
    const isRecruit = isFounding && seat?.userId && seat.side === ruleset.playersSide.id;
    const survivor =
      known ?? (isRecruit ? addSurvivor(camp, seat.userId, played, figureIn(cast, played.name)?.userId) : undefined);
    return survivor ? [{ survivor, played, isKnown: known !== undefined }] : [];
  });
  for (const { survivor, played, isKnown } of brought) bringHome(camp, survivor, played, isKnown);
  passDays(camp, 1);
  for (const survivor of campaign.survivors) {
    if (survivor.status !== 'turned' || !outcome?.laidToRest?.includes(survivor.name)) continue;
    survivor.status = 'at-rest';
    camp.chronicle(text`${bold(who(survivor.name))} was met in the horde, and laid to rest.`);
  }
  for (const { name, count } of outcome?.loot ?? []) campaign.stash = withItem(campaign.stash, name, count);
  if (outcome?.loot?.length) camp.chronicle(text`The party brings home ${describeItems(outcome.loot)}.`);
  camp.called.push(...new Set(undecided(campaign).flatMap(({ userId }) => userId ?? [])));
}

/** Fever and healing count from the day on which the party gets back, which is the next. */
function bringHome(camp: Camp, survivor: Survivor, played: Played, isKnown: boolean): void {
  const { campaign } = camp;
  const rules = camp.ruleset.campaign;
  const homeOn = campaign.day + 1;
  if (played.fate === 'dead' || played.fate === 'turned') {
    Object.assign(survivor, { status: played.fate, diedOn: campaign.day, kills: played.kills, gear: [] });
    camp.chronicle(text`${bold(who(survivor.name))} did not come back.`);
    return;
  }
  const before = isKnown ? characterOf(survivor) : undefined;
  const { character, lines } = rules.afterGame?.(before, played, campaign.variants, camp.freshDice()) ?? {
    character: played,
    lines: [],
  };
  for (const { spans, rule } of lines) camp.chronicle(spans, rule);
  const { stats, gear, kills, wounds } = character;
  const isNewlyHurt = wounds.length > survivor.wounds.length;
  const healsOn =
    (isNewlyHurt ? undefined : survivor.wounds[0]?.healsOn) ?? homeOn + (rules.healingDays?.(wounds.length) ?? 0);
  Object.assign(survivor, {
    stats,
    gear,
    kills,
    games: survivor.games + 1,
    wounds: wounds.map((wound) => ({ ...wound, healsOn })),
  });
  if (isNewlyHurt && healsOn > homeOn)
    camp.chronicle(text`${bold(who(survivor.name))} comes home wounded, and will be healed on day ${healsOn}.`);
  const test = played.bites > 0 ? rules.infection?.(character, played.bites) : undefined;
  if (test)
    survivor.infection = {
      bites: played.bites,
      course: 'unrolled',
      rolls: 0,
      feverEndsOn: homeOn + Math.max(1, test.feverDays),
    };
}

/** The roll that a bitten survivor faces, and their chance of living. */
export function infectionTest({ rulesetId }: Campaign, survivor: Survivor) {
  const test = rulesetById(rulesetId).campaign.infection?.(characterOf(survivor), survivor.infection?.bites ?? 0);
  if (!test) throw new Error(`${rulesetId} has no infection`);
  return { ...test, chance: Math.min(Math.max(test.survivesUpTo, 0), test.sides) / test.sides };
}

function settle(
  camp: Camp,
  survivor: Survivor,
  infection: NonNullable<Survivor['infection']>,
  course: 'beaten' | 'lost',
): void {
  infection.course = course;
  const fate = course === 'beaten' ? 'will pull through' : 'will turn';
  camp.chronicle(text`${bold(who(survivor.name))} ${fate} when the fever ends, on day ${infection.feverEndsOn}.`);
}

export type InfectionChoice = 'roll' | 'medicine' | 'accept';

/**
 * A bite's first die is the same in a campaign and in every copy of it, so importing rerolls nothing. Copies share
 * the dice of medicine only with each other, or one would show whether a dose is worth spending in the original.
 */
function infectionDice({ seed, imported }: Campaign, number: number, infection: NonNullable<Survivor['infection']>) {
  const { feverEndsOn, rolls } = infection;
  const stream = `infection ${number} ${feverEndsOn} ${rolls}${imported && rolls > 0 ? ' copy' : ''}`;
  return seededDice(imported?.infectionSeed ?? seed, stream);
}

function face(camp: Camp, survivor: Survivor, choice: InfectionChoice): void {
  const { campaign } = camp;
  const { infection } = survivor;
  if (infection?.course !== (choice === 'roll' ? 'unrolled' : 'failing'))
    throw new Refusal('That has been settled already.');
  if (choice === 'accept') {
    settle(camp, survivor, infection, 'lost');
    return;
  }
  if (choice === 'medicine') {
    if (countOf(campaign.stash, MEDICINE) === 0) throw new Refusal('There is no medicine left.');
    campaign.stash = withItem(campaign.stash, MEDICINE, -1);
  }
  const { sides, survivesUpTo, rule, chance } = infectionTest(campaign, survivor);
  const roll = infectionDice(campaign, survivor.number, infection).roll(sides, 'infection');
  infection.rolls++;
  const verb = choice === 'medicine' ? 'takes medicine and rolls again' : 'rolls against infection';
  camp.chronicle(text`${bold(who(survivor.name))} ${verb}: ${bold(roll)}, needing ${survivesUpTo} or less.`, rule);
  if (roll <= survivesUpTo) settle(camp, survivor, infection, 'beaten');
  else if (chance === 0 || countOf(campaign.stash, MEDICINE) === 0) settle(camp, survivor, infection, 'lost');
  else infection.course = 'failing';
}

/** `rolls` is how many the player had seen, so that a double tap cannot spend a second dose. */
export function faceInfection(
  camp: Camp,
  member: Member,
  number: number,
  choice: InfectionChoice,
  rolls: number,
): void {
  const survivor = camp.campaign.survivors.find((candidate) => candidate.number === number);
  if (survivor?.userId !== member.userId) throw new Refusal('That roll is for another player to make.');
  if (survivor.infection?.rolls !== rolls) throw new Refusal('That roll has been made already.');
  camp.mustBeMember(member);
  face(camp, survivor, choice);
}

/** The deadline rolls for the absent. It spends none of the party's medicine. */
export function rollForTheAbsent(camp: Camp): void {
  for (const survivor of undecided(camp.campaign)) {
    if (survivor.infection?.course === 'unrolled') face(camp, survivor, 'roll');
    if (survivor.infection?.course === 'failing') face(camp, survivor, 'accept');
  }
}
