// Lays out the posts and panels of whole games, and reads the strokes as a player would read the picture.
import { describe, expect, test } from 'vitest';
import { drawingOf } from '../../src/render/draw.js';
import { type Box, overlaps } from '../../src/render/drawing.js';
import type { MapJob } from '../../src/render/jobs.js';
import { windowsFor } from '../../src/render/map/framing.js';
import { shows } from '../../src/render/map/panel.js';
import { rulesets } from '../../src/rulesets/index.js';
import { panelOf, turnsOf, withHorde, withHordePlayer } from './games.js';

const SEEDS = process.env.SOAK ? ['a', 'b', 'c', 'd', 'e', 'f'] : ['a'];

type Mark = Box & { text: string; isPointer?: boolean };

/** Every label (its plate, or the ink of bare text), and the head of every figure on the map. */
function read(job: MapJob) {
  const arts = new Set(job.scene.tokens.map(({ art }) => art));
  const keyOf = (stroke) => stroke?.source.key ?? '';
  const [labels, faces]: Mark[][] = [[], []];
  drawingOf(job).strokes.forEach((stroke, index, strokes) => {
    const { x, y, width, height, clip } = stroke;
    const [kind, name, ...rest] = keyOf(stroke).split(' ');
    const before = strokes[index - 1];
    if (kind === 'art' && name.startsWith('state-')) labels.push({ ...stroke, text: name });
    else if (kind === 'art' && arts.has(name) && clip.x > 0) {
      faces.push({ x: x + width * 0.3, y: y + height * 0.16, width: width * 0.4, height: height * 0.41, text: name });
    }
    if (kind !== 'text' || !rest[3]) return;
    const [text, size] = [rest.slice(3).join(' '), Number(name)];
    const pad = Math.ceil(size / 5);
    const ink = { x: x + pad, y: y + size * 0.49, width: width - pad * 2, height: size * 0.71 };
    if (keyOf(before).startsWith('way ')) labels.push({ ...strokes[index - 2], text, isPointer: true });
    // A pointer's distance has a plate of its own, within the pointer's.
    else if (keyOf(strokes[index - 3]).startsWith('way ') && before.y === strokes[index - 4].y + 4) return;
    else labels.push({ ...(keyOf(before).startsWith('plate') && overlaps(before, ink) ? before : ink), text });
  });
  return { labels, faces };
}

const namedIn = ({ scene, words }: MapJob) =>
  scene.tokens.filter(({ name }) => new RegExp(`(?<!\\w)${name.replace(/\W/g, '\\$&')}(?!\\w)`).test(words));

function faultsIn(job: MapJob): string[] {
  const { labels, faces } = read(job);
  const windows = windowsFor(job);
  const pointedTo = labels.flatMap(({ text, isPointer }) => (isPointer ? text.split(', ') : []));
  const isShown = ({ cell }) => windows.some((window) => shows(window, job.scene.board, cell));
  const isLabelled = ({ label }) => !label || labels.some(({ text }) => text === label);
  const dead = job.scene.tokens.filter(({ role }) => role === 'dead');
  return [
    ...labels.flatMap((label, index) =>
      [...labels.slice(0, index), ...faces].flatMap((other) =>
        overlaps(label, other) ? `${label.text} covers ${other.text}` : [],
      ),
    ),
    ...namedIn(job).flatMap((token) =>
      (isShown(token) ? isLabelled(token) : pointedTo.includes(token.name)) ? [] : `${token.name} cannot be found`,
    ),
    ...(job.plans ?? []).flatMap(({ letter }) => (isLabelled({ label: letter }) ? [] : `${letter} is not lettered`)),
    ...(job.isForHorde && dead.length > 0 && !dead.some(isShown) ? ['the horde sees none of its own'] : []),
  ].map((fault) => `${job.scene.board.name}, ${job.title}: ${fault}`);
}

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset] as const))('%s', (_, ruleset) => {
  const scenarios = ruleset.scenarios.filter(({ teaches }) => !teaches);
  const turns = [0, 1, 2].flatMap((index) =>
    SEEDS.flatMap((seed) =>
      turnsOf(ruleset, seed + index, 2 + index * 2, { scenario: scenarios.at(-(index % scenarios.length)).id }),
    ),
  );
  const ordering = turns.flatMap((turn) => turn.ordering ?? []);
  const jobs = [...turns.map(({ job }) => job), ...ordering.map((each) => panelOf(ruleset, each))];

  test('in every post and panel, whoever is named can be found, and no label covers a face or another label', () => {
    expect(jobs.length).toBeGreaterThan(30);
    expect(jobs.flatMap(namedIn).filter(({ role }) => role !== 'friend').length).toBeGreaterThan(5);
    expect(jobs.flatMap(faultsIn)).toEqual([]);
  });

  test('so too in the thick of a horde, with words that name every tenth of it', () => {
    const crowded = jobs
      .filter((job, index) => index % 8 === 0 && job.scene.tokens.some(({ role }) => role === 'friend'))
      .map((job) => ({
        ...job,
        scene: withHorde(job.scene, 200),
        words: Array.from({ length: 20 }, (_, tenth) => `Z${tenth * 10 + 1}`).join(' '),
      }));
    expect(crowded.flatMap(faultsIn)).toEqual([]);
  });

  test.skipIf(ruleset.rivals.length > 0)('the horde’s panel shows its zombies', () => {
    const panels = turnsOf(ruleset, 'horde', 3, withHordePlayer(ruleset)).flatMap(({ hordeOrdering }) =>
      hordeOrdering ? panelOf(ruleset, hordeOrdering) : [],
    );
    expect(panels.filter(({ isForHorde }) => isForHorde).length).toBeGreaterThan(2);
    expect(panels.flatMap(faultsIn)).toEqual([]);
  });
});
