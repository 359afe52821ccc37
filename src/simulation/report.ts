import { html } from 'hono/html';
import { percent } from '../engine/dice/odds.js';
import { groupBy, sum } from '../engine/lists.js';
import type { Result } from './batch.js';

const [WIDTH, HEIGHT, MARGIN] = [600, 220, 40];
const GRID = 24;

/** Bars for turns 1 and up, scaled to `top`. */
function chart(title: string, values: readonly number[], top: number, label: (value: number) => string) {
  const step = (WIDTH - MARGIN) / values.length;
  const every = Math.ceil(values.length / 20);
  const bars = values.map((value, index) => {
    const [x, height] = [MARGIN + index * step, (value / top) * HEIGHT];
    return html`<rect x="${x}" y="${HEIGHT - height}" width="${step * 0.85}" height="${height}" fill="#f0b654"><title>Turn ${index + 1}: ${label(value)}</title></rect>
${index % every === 0 ? html`<text x="${x}" y="${HEIGHT + 16}">${index + 1}</text>` : ''}`;
  });
  const axis = [0, 0.5, 1].map((part) => html`<text x="0" y="${HEIGHT * (1 - part) + 4}">${label(top * part)}</text>`);
  return html`<h2>${title}</h2><svg role="img" aria-label="${title}" viewBox="0 -10 ${WIDTH} ${HEIGHT + 32}">${axis}${bars}</svg>`;
}

function deathMap(deaths: Result['deaths'], aspect: number) {
  const squares = [...groupBy(deaths, ({ x, y }) => Math.floor(y * GRID) * GRID + Math.floor(x * GRID))];
  const most = Math.max(...squares.map(([, there]) => there.length));
  const marks = squares.map(([square, there]) => {
    const [x, y, opacity] = [square % GRID, Math.floor(square / GRID), 0.15 + (0.85 * there.length) / most];
    return html`<rect x="${x}" y="${y * aspect}" width="1" height="${aspect}" fill="#ff6a3d" opacity="${opacity}"><title>${there.length}</title></rect>`;
  });
  return html`<h2>Where people die</h2><p>The table from above, with A1 at the top left, over all games. Brighter is more: up to ${Math.max(most, 0)} in a square.</p>
<svg role="img" aria-label="Where people die" viewBox="0 0 ${GRID} ${GRID * aspect}" style="background:#2a2d33">${marks}</svg>`;
}

export function reportPage(title: string, summary: string, results: readonly Result[]): string {
  const turns = Array.from(
    { length: results.reduce((most, result) => Math.max(most, result.turns), 1) },
    (_, index) => index + 1,
  );
  const deaths = results.flatMap((result) => result.deaths);
  const figures = sum(results.map((result) => result.figures)) || 1;
  const alive = turns.map((turn) => 1 - deaths.filter((death) => death.turn <= turn).length / figures);
  const lengths = turns.map((turn) => results.filter((result) => result.turns === turn).length);
  return String(html`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<style>body { max-width: 42rem; margin: auto; padding: 1rem; background: #191b1f; color: #e9e4d8; font-family: system-ui } text { fill: #aaa699; font-size: 12px }</style>
<h1>${title}</h1><p>${summary}</p>
${chart('Figures still alive after each turn', alive, 1, percent)}
${chart('Games by their length in turns', lengths, Math.max(...lengths), (value) => String(Math.round(value)))}
${deathMap(deaths, results[0]?.aspect ?? 1)}</html>`);
}
