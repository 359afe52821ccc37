// Whole games of every ruleset, read as their posts. SOAK=1 plays every mission with every size of party.
import { describe, expect, test } from 'vitest';
import { chaptersOf, linesOf } from '../../src/archive/chapters.js';
import { passagesOf } from '../../src/archive/passages.js';
import { plain } from '../../src/engine/text/report.js';
import { rulesets } from '../../src/rulesets/index.js';
import { postsIn } from './posts.js';

const BROKEN =
  /undefined|NaN|\[object|[{}]|more lines?\b|…$|\b0 (blows|kills|more|damage|zombies? )| {2}| [,.]|\.\.|\b(a|the) (a|the)\b/im;

const gamesOf = ({ scenarios, playersSide }) =>
  process.env.SOAK
    ? scenarios.flatMap(({ id }) =>
        [1, 2, 3, 4, 6].map((players) => ({
          scenario: id,
          players: Math.min(players, playersSide.mostSeats),
          people: players === 4 ? 1 : players,
        })),
      )
    : [
        { scenario: scenarios[0].id, players: Math.min(6, playersSide.mostSeats) },
        { scenario: scenarios[1].id, players: 2, people: 0 },
      ];

describe.each(rulesets)('$id', (ruleset) => {
  test.each<any>(gamesOf(ruleset))(
    '$scenario for $players: no post is bare, cut or garbled, and no lead repeats',
    (game) => {
      const { posts } = postsIn(ruleset, { ...game, seed: `posts ${game.players}` });
      const passages = posts.flatMap(({ steps }) => passagesOf(steps, 'public'));
      for (const { steps, lines } of posts) {
        const post = lines.join('\n');
        expect(post.replaceAll('*', '')).toMatch(/\p{L}+ \p{L}+/u);
        expect(post.replaceAll('\\', '')).not.toMatch(BROKEN);
        const told = passagesOf(steps, 'public');
        for (const [index, chapter] of chaptersOf(steps).entries()) {
          const { lead = [], lines: rest } = told[index];
          const words = [lead, ...rest].map(plain).join('\n');
          const stored = linesOf(chapter.steps, 'public');
          for (const [place, { weight, spans, isDeed, isInLead }] of stored.entries()) {
            if (weight !== 'headline' || (isInLead && words.includes(plain(stored[place - 1].spans)))) continue;
            const subject = isDeed ? spans.findIndex((span) => typeof span === 'string') : 0;
            expect(words).toContain(plain(spans.slice(subject)).trim().slice(0, -1));
          }
        }
      }

      const stored = posts.flatMap(({ steps }) => linesOf(steps, 'public'));
      const leads = passages.flatMap(({ keys }) =>
        keys.map((key) => plain(stored.find((line) => line.key === key)!.spans)),
      );
      expect(
        leads.filter((lead, index) => leads.indexOf(lead) !== index),
        'leads and lessons',
      ).toEqual([]);
      expect(passages.filter(({ lead }) => lead).length).toBeGreaterThan(passages.length / 3);

      const dice = stored.filter(({ weight }) => weight === 'detail').map(({ spans }) => plain(spans));
      expect(dice.filter((line) => /\d against \d|needing \d+\b(?! or (more|less))/.test(line))).toEqual([]);
    },
  );
});
