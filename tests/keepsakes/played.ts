import { Camp } from '../../src/campaign/camp.js';
import { keyOf } from '../../src/campaign/roster.js';
import type { View } from '../../src/engine/contract/ruleset.js';
import type { Line, Trace } from '../../src/engine/text/report.js';
import type { Sources } from '../../src/keepsakes/book.js';
import { outingOf, type Turn } from '../../src/keepsakes/outing.js';
import { faceOf } from '../../src/keepsakes/people.js';
import { passageOf } from '../../src/kit/telling/passage.js';
import { playCampaign } from '../../src/simulation/campaigns.js';

/** A campaign that the bot plays, with each of its camps as it opened and each of its games' turns. */
export function playedArc(arc: string, seed: string, rulesetId = 'survivors'): Sources & { camps: Camp[] } {
  const [camps, games, uploads] = [[] as Camp[], [] as Turn[][], new Map<number, Uint8Array>()];
  const trial = { ruleset: rulesetId, arc, players: 3, difficulty: 'normal', seed } as const;
  const { campaign, chronicle } = playCampaign(trial, seed, ({ campaign: now, ruleset }) => {
    const turns: Turn[] = [];
    let [turn, lines, traces] = [0, [] as Line[], [] as Trace[]];
    const told: string[] = [];
    let before: View | undefined;
    camps.push(new Camp(structuredClone(now)));
    games[now.story.chapters.length] = turns;
    return ({ state, events }) => {
      const view = ruleset.view(state, 'revealed');
      const report = ruleset.report(events, view, 'revealed', { told, before });
      before = view;
      [lines, traces] = [lines.concat(report.lines), traces.concat(report.traces)];
      if (state.turn === turn && !ruleset.outcome(state)) return;
      const characters = ruleset.characters(view).flatMap(({ key, name }) => {
        const survivor = now.survivors.find((one) => keyOf(one) === key);
        return survivor ? { name, face: faceOf(survivor, uploads) } : [];
      });
      const job = { kind: 'map', title: `Turn ${turn}`, traces, portraits: { characters } } as const;
      turns.push({ lines, traces, picture: async () => ({ ...job, scene: ruleset.scene(view) }) });
      told.push(...passageOf(lines).keys);
      [turn, lines, traces] = [state.turn, [], []];
    };
  });
  return {
    ...{ camp: new Camp(campaign), chronicle, uploads, camps },
    outingOf: (record) => outingOf(games[campaign.story.chapters.indexOf(record)] ?? []),
  };
}
