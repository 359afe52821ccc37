// K1–K4: which missions are open, what a campaign brings to one, and what comes of it.

import type { Setup } from '../engine/contract/rules.js';
import { shuffled } from '../engine/dice/dice.js';
import { bold, text } from '../engine/text/report.js';
import { foundIn } from '../kit/scenes/schema.js';
import { nextMissionOf } from '../store/telling-record.js';
import type { Camp } from './camp.js';
import { applyAll, narrate, reveal } from './effects.js';
import { factsOf, judgeOf } from './facts.js';
import { letterAims } from './letters.js';
import { keyOf, turnedNames } from './roster.js';
import { SALVAGE, SUPPLIES } from './stash.js';
import { chaptersOf, nameIn } from './story.js';
import { boonOf, facilitiesOf } from './traits.js';

const OFFERS = 3;
/** No place can have this id. */
export const ATTACK = '_attack';
/** What a mission's horde is multiplied by, for each time that it was passed over, each scout, and each point of walls. */
const PRESSURE = { passed: 1.12, scout: 0.92, wall: 0.85, mostScouts: 3 };
const USUAL_MARKS = [6];
/** With no finale to come, the threat falls back after so much. */
const ENDLESS_THREAT = 10;
const SALVAGE_FOR_VICTORY = 2;

/** A place, a scenario of an endless campaign, or the attack on the haven, as a mission. */
export function missionAt(camp: Camp, id: string) {
  const { arc, haven, missions } = camp.story;
  const place = foundIn(id, arc?.places);
  const wanted = id === ATTACK ? haven.attack : (place?.mission ?? id);
  const chosen = foundIn(id, [camp.campaign.telling?.next ?? []].flat());
  const mission = chosen?.own ?? missions.find(({ listed }) => listed.id === wanted);
  if (!mission) return undefined;
  const { listed, custom } = mission;
  const { passed = 0 } = foundIn(id, camp.campaign.story.places) ?? {};
  return {
    ...{ id, place, custom, passed, scenario: listed.id, risk: listed.risk },
    name: id === ATTACK ? `The attack on ${haven.name ?? 'the haven'}` : (place?.name ?? listed.name),
    about: place?.about ?? listed.goal,
    reward: place?.reward ?? listed.reward,
    pressure: chosen?.pressure,
    isFinale: id === arc?.finale,
    isLastChance: place !== undefined && id !== arc?.finale && passed + 1 >= place.patience,
  };
}

/** K3: the marks at which the haven is attacked, and the end of the track. */
export function threatTrack({ story: { arc, haven } }: Camp) {
  const marks = haven.attack && !arc?.series ? (haven.marks ?? USUAL_MARKS) : [];
  return arc
    ? { marks, most: arc.threat }
    : { marks: marks.slice(0, 1).map(() => ENDLESS_THREAT), most: ENDLESS_THREAT };
}

export function openMissions(camp: Camp): string[] {
  const { story, day } = camp.campaign;
  const { arc, missions, haven } = camp.story;
  const [played, chosen] = [chaptersOf(camp.campaign), nextMissionOf(camp.campaign)];
  if (chosen) return [chosen.id];
  if (arc && !arc.series && (story.threat >= arc.threat || played.length >= arc.longest)) return [arc.finale];
  if (story.threat >= (threatTrack(camp).marks[story.attacks] ?? Infinity)) return [ATTACK];
  if (!arc) {
    const others = missions.map(({ listed }) => listed.id).filter((id) => id !== haven.attack);
    const recent = played.slice(-Math.min(OFFERS, others.length >> 1) || Infinity).map(({ place }) => place);
    // The offers depend on the day alone, so calling a game off does not deal new ones.
    return shuffled(camp.diceFor(`offers ${day}`), others, 'offer')
      .filter((id) => !recent.includes(id))
      .slice(0, OFFERS);
  }
  const known = story.places.flatMap(({ id, is }) => (is === 'known' && foundIn(id, arc.places)) || []);
  const holds = judgeOf(camp);
  const allowed = known.filter((place) => holds(place.if));
  const ready = allowed.filter(({ after }) => after <= played.length);
  // With nothing ready, the story moves on early rather than stall.
  const early = allowed.filter(({ id }) => id !== arc.finale).sort((a, b) => a.after - b.after);
  const open = [...new Set([...ready, ...early.slice(0, ready.length < 2 ? 2 : 0)])].slice(
    0,
    ready.length < 2 ? 2 : OFFERS,
  );
  return open.length > 0 ? open.map(({ id }) => id) : [arc.finale];
}

/** Tells of the act that these places begin, if they do. */
export function openAct(camp: Camp, offers: readonly string[]): void {
  const [{ story }, { arc }] = [camp.campaign, camp.story];
  const number = Math.min(...offers.map((id) => foundIn(id, arc?.places)?.act ?? 0));
  const act = arc?.acts[number - 1];
  if (!act || number <= story.act) return;
  story.act = number;
  camp.heading(`Act ${number}: ${act.name}`);
  narrate(camp, act.text);
}

/** What a game is set up with, for the survivors of these keys. */
export function leadInto(camp: Camp, keys: readonly string[]): Pick<Setup, 'backstory' | 'pressure' | 'turned'> {
  const out = camp.living.filter((one) => keys.includes(keyOf(one)));
  const { place = '', scouts = 0 } = camp.campaign.story.underway ?? {};
  const mission = missionAt(camp, place);
  const { flags, levels } = factsOf(camp, out);
  const [facilities, isAttack] = [facilitiesOf(camp), place === ATTACK];
  const events = facilities.flatMap((facility) => [...facility.events, ...(isAttack ? facility.defence : [])]);
  const backstory = {
    flags,
    levels: levels as Record<string, number>,
    aims: letterAims(camp, place, out),
    events: events.slice(0, 60).map((event) => ({ ...event, book: false })),
    props: isAttack ? facilities.map(({ name, art = 'haven-shed' }) => ({ name, art })) : [],
  };
  const factors = [
    mission?.place?.pressure ?? 1,
    mission?.pressure ?? new Map(Object.entries(camp.campaign.story.pressures ?? {})).get(mission?.scenario ?? '') ?? 1,
    PRESSURE.passed ** (mission?.passed ?? 0),
    PRESSURE.scout ** Math.min(scouts, PRESSURE.mostScouts),
    PRESSURE.wall ** (isAttack ? boonOf(camp, 'walls') : 0),
  ];
  return {
    backstory,
    pressure: factors.reduce((product, factor) => product * factor),
    turned: turnedNames(camp.campaign),
  };
}

/** K2: those that were open and not chosen get worse, and are at last lost. What lies beyond them opens all the same. */
export function passOver(camp: Camp, ids: readonly string[]): void {
  const { arc } = camp.story;
  for (const record of camp.campaign.story.places.filter(({ id, is }) => ids.includes(id) && is === 'known')) {
    const place = foundIn(record.id, arc?.places);
    if (!place || place.id === arc?.finale || ++record.passed < place.patience) continue;
    record.is = 'taken';
    camp.chronicle(text`Passed over, and now lost: ${bold(nameIn(camp.story, place.id) ?? place.id)}.`, 'K2');
    applyAll(camp, place.taken);
    reveal(camp, place.opens);
  }
}

function settleAttack(camp: Camp, isWon: boolean): void {
  const { story, stash } = camp.campaign;
  if (camp.story.arc) story.attacks++;
  else story.threat = 0;
  if (isWon) return;
  const supplies = stash.find(({ name }) => name === SUPPLIES)?.count ?? 0;
  camp.chronicle(text`The dead get in, and it is dawn before the last of them is out.`, 'K3');
  applyAll(camp, [
    { wreck: 'any' },
    { take: { item: SUPPLIES, count: Math.ceil(supplies / 2) } },
    { remove: { who: 'resident' } },
  ]);
}

export function settlePlace(camp: Camp, id: string, isWon: boolean): void {
  const place = foundIn(id, camp.story.arc?.places);
  const pay = camp.story.facilities.length > 0 ? [{ give: { item: SALVAGE, count: SALVAGE_FOR_VICTORY } }] : [];
  const price = id === ATTACK ? [] : [{ threat: 1 }];
  if (id === ATTACK) settleAttack(camp, isWon);
  if (place) reveal(camp, [id]);
  for (const record of camp.campaign.story.places) if (record.id === id) record.is = isWon ? 'won' : 'lost';
  applyAll(camp, isWon ? [...pay, ...(place?.won ?? [])] : [...price, ...(place?.lost ?? [])]);
  if (place) reveal(camp, [...(isWon ? [] : place.detour), ...place.opens]);
}
