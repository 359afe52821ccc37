import { readFile, writeFile } from 'node:fs/promises';
import type { Difficulty } from '../engine/contract/rules.js';
import { newSeed } from '../engine/dice/dice.js';
import { Refusal } from '../engine/refusal.js';
import { decoded } from '../engine/text/decode.js';
import { readPack } from '../packs/read.js';
import { arcsOf, ENDLESS, readStory } from '../packs/stories.js';
import { choose, rulesetById, rulesets } from '../rulesets/index.js';
import { type CampaignTrial, playCampaign, summariseCampaigns } from '../simulation/campaigns.js';
import { simulateCampaigns } from '../simulation/run.js';

export interface ArcOptions {
  arc?: string | true;
  ruleset?: string;
  file?: string;
  players?: number;
  difficulty: Difficulty;
  games: number;
  seed?: string;
  favourite?: string;
  chronicle?: string;
  json?: boolean;
}

type Listed = Record<'id' | 'name' | 'goal' | 'ruleset', string> & { source?: string };

async function arcsFor({ ruleset, file }: ArcOptions): Promise<Listed[]> {
  const asked = ruleset === undefined ? rulesets : [rulesetById(ruleset)];
  if (file === undefined) return asked.flatMap((one) => arcsOf(one).map((arc) => ({ ...arc, ruleset: one.id })));
  const data = await readFile(file);
  const own = rulesetById(ruleset ?? readPack(data).ruleset);
  const { id, name, arc } = readStory(own, data);
  if (!arc) throw new Refusal('That pack has no arc.');
  return [{ id, name, goal: arc.goal, ruleset: own.id, source: decoded(data) }];
}

export async function simulateArc(options: ArcOptions): Promise<void> {
  const { arc: wanted, difficulty, games, favourite, json } = options;
  const arcs = await arcsFor(options);
  if (typeof wanted !== 'string') {
    const listed = arcs.flatMap(({ id, ruleset, name, goal }) => (id === ENDLESS ? [] : { id, ruleset, name, goal }));
    console.log(
      json ? JSON.stringify(listed) : listed.map(({ id, ruleset, goal }) => `${id} (${ruleset}): ${goal}`).join('\n'),
    );
    return;
  }
  const { id: arc, ruleset, source } = choose(arcs, wanted, 'arc');
  const { mostSeats, usualSeats } = rulesetById(ruleset).playersSide;
  const { players = usualSeats, seed = newSeed().slice(0, 8) } = options;
  if (players > mostSeats) throw new Refusal(`${ruleset} takes at most ${mostSeats} players.`);
  const trial: CampaignTrial = { ruleset, arc, source, players, difficulty, seed, favourite };
  if (options.chronicle) {
    const { chronicle } = playCampaign(trial, `${seed} 0`);
    await writeFile(options.chronicle, chronicle.map(({ day, text }) => `Day ${day}: ${text}\n`).join(''));
  }
  const summary = summariseCampaigns(await simulateCampaigns(trial, games));
  const endings = Object.entries(summary.endings).map(([id, count]) => `${id} ${count}`);
  console.log(
    json
      ? JSON.stringify({ ruleset, arc, players, difficulty, seed, ...summary })
      : `${ruleset} ${arc}, party of ${players}, ${difficulty}, seed ${seed}\n${summary.wins} of ${games} campaigns won and ` +
          `${summary.unfinished} unfinished, after a median of ${summary.medianMissions} missions. Endings: ${endings.join(', ') || 'none'}.`,
  );
}
