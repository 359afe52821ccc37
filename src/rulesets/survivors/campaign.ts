import {
  type CampaignRules,
  type Character,
  countOf,
  type Played,
  totalKills,
  withItem,
} from '../../engine/contract/character.js';
import { type Dice, lookUp } from '../../engine/dice/dice.js';
import type { Line } from '../../engine/text/report.js';
import { healthOf, penalty, skillOf } from './figures.js';
import { gearOf } from './gear.js';
import { KNACKS } from './house/knacks.js';
import { WEAPON_TABLE, WEAPONS } from './tables.js';
import { hasHouseRules } from './terms.js';
import type { View } from './view.js';
import { LABELS } from './wording/labels.js';
import { AFTER_GAME } from './wording/notices.js';

export const STAT_BONUS = 4;
const KILLS_PER_SKILL = 50;
const DAYS_PER_WOUND = 7;
const SCARS = { id: 'scars', name: LABELS.scars };

/** S1, S20 */
export function recruit(key: string, name: string, dice: Dice): Character {
  const stat = (reason: string) => dice.roll(10, reason) + STAT_BONUS;
  const stats = { skill: stat('new skill'), health: stat('new health'), morale: stat('new morale') };
  const { weapon } = lookUp(WEAPON_TABLE, dice.roll(20, 'weapon'));
  const gear = gearOf({
    weapon,
    loaded: WEAPONS[weapon].holds,
    reloads: dice.roll(3, 'reloads'),
    grenades: 0,
    kit: [],
  });
  return { key, name, stats, wounds: [], gear, kills: {} };
}

const tallyOf = (character: Character | undefined): number => totalKills(character?.kills ?? {});

/** S40, S41 */
function afterGame(before: Character | undefined, after: Played, variants: readonly string[]) {
  const { key, name, wounds, kills } = after;
  let { skill = 1, morale = 1 } = after.stats;
  let { gear } = after;
  const lines: Line[] = [];
  const earned = Math.floor(tallyOf(after) / KILLS_PER_SKILL) - Math.floor(tallyOf(before) / KILLS_PER_SKILL);
  if (earned > 0) {
    skill += earned;
    lines.push(AFTER_GAME.skilled(name, tallyOf(after), skill));
  }
  if (after.notes.includes('routed') && morale > 1) {
    morale--;
    lines.push(AFTER_GAME.routed(name, morale));
  }
  const wasWounded = wounds.length > (before?.wounds.length ?? 0);
  // A scar never takes the last point of skill, which would kill.
  if (variants.includes(SCARS.id) && wasWounded && skill - penalty(after, 'skill') > 1) {
    skill--;
    lines.push(AFTER_GAME.scarred(name, skill));
  }
  if (countOf(gear, 'reloads') === 0) {
    gear = withItem(gear, 'reloads', 1);
    lines.push(AFTER_GAME.restocked(name));
  }
  return { character: { key, name, stats: { ...after.stats, skill, morale }, wounds, gear, kills }, lines };
}

export const campaign: CampaignRules = {
  variants: [SCARS],
  recruit,
  afterGame,
  spirit: 'morale',
  knacks: KNACKS,
  current: ({ stats, wounds }) => ({
    ...stats,
    skill: Math.max(0, (stats.skill ?? 0) - penalty({ wounds }, 'skill')),
    health: Math.max(0, (stats.health ?? 0) - wounds.length),
  }),
  test: { dice: 1, sides: 20 },
  // S42: strictly under the unwounded health less the bites. S43: a day of fever for each.
  infection: ({ stats: { health = 0 } }, bites) => ({
    sides: 20,
    survivesUpTo: Math.max(0, health - bites - 1),
    feverDays: bites,
    rule: 'S42',
  }),
  healingDays: (wounds) => wounds * DAYS_PER_WOUND,
};

export function charactersIn(view: View): Played[] {
  return view.survivors.map((survivor) => {
    const { key, name, seat, skill, health, morale, wounds, kills, bites, fate, face, notes = [] } = survivor;
    // S41. Under the house rules a panic is an everyday thing, and only fleeing the table in one leaves a mark.
    const hasRouted = hasHouseRules(view) ? survivor.nerve === 'routing' && fate === 'fled' : survivor.hasRouted;
    return {
      key,
      name,
      seat,
      stats: { skill, health, morale },
      current: { skill: Math.max(0, skillOf(survivor)), health: Math.max(0, healthOf(survivor)), morale },
      wounds: wounds.map(({ place, bite }) => ({ place, bite })),
      gear: gearOf(survivor),
      kills,
      bites,
      fate: fate === 'dead' || fate === 'playing' ? fate : 'safe',
      notes: hasRouted ? ['routed', ...notes] : notes,
      ...(face && { face }),
    };
  });
}
