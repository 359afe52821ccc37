import { counted, type Report, story, type Trace, text } from '../../../engine/text/report.js';
import { marked } from '../../../kit/names.js';
import { weaponOf } from '../aim.js';
import type { Event } from '../events.js';
import type { View } from '../state.js';
import { lineOf } from './lines.js';

function tracesOf(event: Event): Trace[] {
  switch (event.kind) {
    case 'moved':
    case 'shambled':
      return [{ kind: 'move', path: event.path, hostile: event.kind === 'shambled' }];
    case 'attacked': {
      const kind = weaponOf(event.card).range === 1 ? 'blow' : 'shot';
      return event.at.map((to) => ({ kind, from: event.from, to, hit: event.test.success }));
    }
    case 'clawed':
      return [{ kind: 'blow', from: event.from, to: event.to, hit: event.test.success }];
    case 'burst':
      return [{ kind: 'blast', cells: event.cells }];
    case 'struck':
      return event.left === 0 ? [{ kind: 'fall', cell: event.cell }] : [];
    default:
      return [];
  }
}

export function reportOf(events: readonly Event[], view: View): Report {
  const lines = events.map((event) => lineOf(marked(event), view));
  const isHordeMove = (event: Event) => event.kind === 'shambled' && !event.byPlayer;
  const movers = events.filter(isHordeMove).length;
  if (movers > 0)
    lines.splice(
      events.findIndex(isHordeMove),
      0,
      story(text`${counted(movers, 'zombie moves', 'zombies move')}.`, 'C5'),
    );
  return { lines, traces: events.flatMap(tracesOf) };
}
