// B20: what a soldier brings to a game and takes home. Weapons are issued afresh for each mission.

import {
  type CampaignRules,
  type Character,
  countOf,
  type Played,
  totalKills,
} from '../../engine/contract/character.js';
import type { SeatId } from '../../engine/contract/ids.js';
import { broughtBy, faceOf } from '../../kit/brought.js';
import { qualityOf } from './combat.js';
import { KNACKS, knows } from './knacks.js';
import type { Soldier, State } from './state.js';
import { GRADE_NAMES, GRADES, SKILL_NAMES, type Skill, SQUAD_SIZE, STORES } from './tables.js';
import { COMMANDOS, REPLACEMENTS } from './wording/labels.js';
import { skillLine } from './wording/report.js';

const KILLS_PER_SKILL = 10;
const DAYS_PER_WOUND = 3;

/** A skill is kept as a stat of 1, under a name that `/roll` can take. */
const statName = (skill: Skill): string => skill.replace(' ', '_');
const skillsIn = (stats: Character['stats']): Skill[] => SKILL_NAMES.filter((skill) => stats[statName(skill)]);
const statsFor = (skills: readonly Skill[]) => Object.fromEntries(skills.map((skill) => [statName(skill), 1]));

export function veteranOf(kit: State['mission']['squad'][number], character: Character | undefined) {
  const earned = skillsIn(character?.stats ?? {});
  const own = broughtBy(character);
  const rested = (character?.stats.quality ?? GRADES[kit.grade].quality) + (character?.shaken ?? 0);
  const extra = STORES.flatMap((store) => {
    const count = countOf(character?.gear ?? [], store);
    return count > 0 ? [[store, (kit.stores[store] ?? 0) + count]] : [];
  });
  return {
    ...kit,
    ...own,
    gun: knows(own, 'gunner') ? 'light machine gun' : kit.gun,
    stores: { ...kit.stores, ...Object.fromEntries(extra) },
    grade: GRADE_NAMES.findLast((grade) => GRADES[grade].quality <= rested) ?? 'inexperienced',
    skills: [...new Set([...kit.skills, ...earned, ...SKILL_NAMES.filter((skill) => knows(own, skill))])],
    earned,
    pins: 0,
    wounds: character?.wounds.length ?? 0,
    bites: 0,
    kills: character?.kills ?? {},
    fate: 'playing',
  } satisfies Partial<Soldier>;
}

export const campaign: CampaignRules = {
  recruit: (key, name) => ({ key, name, stats: { quality: GRADES.veteran.quality }, wounds: [], gear: [], kills: {} }),
  afterGame(_, { key, name, stats, wounds, kills }) {
    const tally = totalKills(kills);
    const due = SKILL_NAMES.slice(0, Math.floor(tally / KILLS_PER_SKILL));
    const learnt =
      stats.quality !== undefined && stats.quality >= GRADES.veteran.quality
        ? due.filter((skill) => !stats[statName(skill)])
        : [];
    return {
      character: { key, name, stats: { ...stats, ...statsFor(learnt) }, wounds, gear: [], kills },
      lines: learnt.map((skill) => skillLine(name, tally, skill)),
    };
  },
  infection: (_, bites) => ({ sides: 6, survivesUpTo: Math.max(1, 6 - bites), feverDays: bites, rule: 'B20' }),
  healingDays: (wounds) => wounds * DAYS_PER_WOUND,
  spirit: 'quality',
  test: { dice: 2, sides: 6 },
  knacks: KNACKS,
  squad: { size: SQUAD_SIZE, names: [...COMMANDOS, ...REPLACEMENTS] },
  pay: 3,
};

export function charactersIn(state: State): Played[] {
  return state.soldiers.map((soldier) => {
    const { key, name, squad, pins, wounds, bites, kills, fate, ...kit } = soldier;
    const quality = qualityOf(soldier);
    const stores = STORES.map((store) => ({ name: store, count: kit.stores[store] ?? 0 }));
    return {
      key,
      name,
      seat: state.squads.find(({ id }) => id === squad)?.seat as SeatId,
      stats: { quality, ...statsFor(kit.earned) },
      current: { quality: Math.max(0, quality - pins), ...statsFor(kit.skills) },
      wounds: Array.from({ length: wounds }, (_, index) => ({ place: 'body', bite: index >= wounds - bites })),
      gear: [{ name: kit.gun, count: 1 }, ...stores.filter(({ count }) => count > 0)],
      kills,
      bites,
      fate,
      notes: [],
      ...faceOf(soldier),
    };
  });
}
