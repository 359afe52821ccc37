// A storyteller's changes, which are a pack's effects: on the table, or at camp.
import type { Camp } from '../../campaign/camp.js';
import { applyAll } from '../../campaign/effects.js';
import type { Direction } from '../../engine/contract/direction.js';
import { Refusal } from '../../engine/refusal.js';
import type { Line } from '../../engine/text/report.js';
import { FIGURE } from '../../kit/effects/direction.js';
import { CAMP_ONLY, type Effect, effectsSchema, MISSION_ONLY, wordOf } from '../../kit/effects/vocabulary.js';
import { isKnownTo, reportFor, type Step } from '../../store/logs.js';
import { advance } from '../advance.js';
import type { GameUpdate } from '../game-update.js';

/** The role of a second survivor, for a bond. */
export const OTHER = 'other';

export interface Directed {
  readonly lines: readonly Line[];
  /** Whether the players are told anything. */
  readonly isSeen: boolean;
}

/** They are held to a pack's limits, and tidied as a pack's are. */
function checkedEffects(effects: readonly unknown[]): Effect[] {
  const { data, error } = effectsSchema.safeParse(effects);
  if (data) return data;
  const [issue] = error.issues;
  throw new Refusal(`${String(issue?.path.at(-1))}: ${issue?.message}.`);
}

export async function directGame(update: GameUpdate, asked: Direction): Promise<Directed> {
  const effects = checkedEffects(asked.effects);
  for (const word of effects.map(wordOf)) {
    if (CAMP_ONLY.includes(word)) throw new Refusal(`"${word}" works only at camp, between missions.`);
    if (['threat', 'join'].includes(word) && !update.game.campaignId)
      throw new Refusal(`"${word}" works only in a campaign.`);
  }
  await update.record({ kind: 'master', direction: { ...asked, effects } });
  const step = update.steps.at(-1) as Step;
  await advance(update);
  const lines = reportFor(step, 'revealed').lines.filter(({ weight }) => weight === 'headline' || weight === 'story');
  return { lines, isSeen: isKnownTo(step, 'public') };
}

export function mustWorkAtCamp(word: string): void {
  if (MISSION_ONLY.includes(word)) throw new Refusal(`"${word}" works only in a mission.`);
}

/** `survivors` are the numbers of those who play the roles, in order. */
export function directCamp(camp: Camp, asked: readonly unknown[], survivors: readonly number[]): Directed {
  const effects = checkedEffects(asked);
  camp.mustBeHome();
  const before = JSON.stringify(camp.campaign);
  applyAll(
    camp,
    effects,
    survivors.map((number, index) => ({ role: index === 0 ? FIGURE : OTHER, number })),
  );
  if (JSON.stringify(camp.campaign) === before) throw new Refusal('That would change nothing here.');
  camp.campaign.isAltered = true;
  return { lines: [...camp.news], isSeen: camp.news.length > 0 };
}
