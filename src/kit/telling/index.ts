// Turns a change's events into a report, in a ruleset's own voice.
import type { Cell } from '../../engine/board/cells.js';
import type { Played } from '../../engine/contract/character.js';
import type { Made } from '../../engine/contract/intervention.js';
import type { Presentation } from '../../engine/contract/presentation.js';
import type { Audience } from '../../engine/contract/rules.js';
import { groupBy, lowest, present } from '../../engine/lists.js';
import { bold, type Line, type Part, plain, type Span, type Trace, text } from '../../engine/text/report.js';
import type { Ruling } from '../effects/master.js';
import type { OnMission } from '../missions/mission.js';
import { type News, newsLines } from '../missions/wording.js';
import { type Marked, marked } from '../names.js';
import { type Beat, mood, prose, RANK, type Told } from './beats.js';
import { freshLead } from './leads.js';
import { placeOf, wayOf } from './places.js';
import { rulingIn, sweepIn } from './rulings.js';
import { kindsOf, sentence, several, times } from './wording.js';

export interface Happening {
  readonly kind: string;
}

/** What a sentence may draw on. */
export interface Setting<View, Event> {
  readonly view: View;
  /** Only for a step of play. */
  readonly before: View | undefined;
  readonly audience: Audience;
  /** All that the audience witnessed. */
  readonly events: readonly Event[];
  all<Kind extends string>(kind: Kind): Extract<Event, { kind: Kind }>[];
  /** Whether it only follows from a master's or mission's change, which has a line already. */
  isRuled(event: Event): boolean;
  /** "at the Pharmacy door" */
  at(cell: Cell): string;
  /** "into the Bakery", "north" */
  way(path: readonly Cell[]): string;
}

/** How each kind of event is told. */
export type Tellers<Some extends Happening, View, Event = Some> = {
  [Kind in Exclude<Some['kind'], 'ruled'>]: (
    event: Marked<Extract<Some, { kind: Kind }>>,
    setting: Setting<View, Event>,
  ) => Told;
};

export interface Voice<View, Event extends Happening> extends Pick<Presentation<View, Event>, 'whyIdle'> {
  readonly tellers: Tellers<Event, View>;
  /** What only the whole change shows: totals, and who did nothing. It is told after the events. */
  overall?(setting: Setting<View, Event>): Told;
  /** Leads for a step in which the audience saw nothing happen. */
  readonly quiet: readonly string[];
  traces?(event: Event, audience: Audience): readonly Trace[];
  /** Whether an audience is told of events that are `unseen`. */
  seesAll?(audience: Audience): boolean;
  /** A master's or mission's change as this view may know it. */
  disguise?(view: View, change: Made): Made;
  /** For tokens whose names only contain a figure's. */
  mark?(view: View, token: string): Part;
}

const WEAR = 2;

const isBeat = (told: Beat | Line): told is Beat => !('weight' in told);
const flat = (told: Told): (Beat | Line)[] => (Array.isArray(told) ? told.flatMap(flat) : told ? [told as Beat] : []);

function objectOf(alike: readonly Beat[], { noun, what, rank }: Beat): Part | undefined {
  if (noun !== undefined) return kindsOf(alike.flatMap((beat) => beat.noun ?? []));
  if (what === undefined) return alike.length > 1 ? times(alike.length) : undefined;
  return several(
    alike.map((beat) => beat.what ?? ''),
    rank >= RANK.major,
  );
}

/** Beats that differ only in their object become one, which stands where the first did. */
function merged(told: readonly (Beat | Line)[]): (Beat | Line)[] {
  const likeness = (one: Beat | Line) =>
    isBeat(one) && (one.what ?? one.noun ?? one.repeats)
      ? plain(text`${one.subject?.name ?? ''}|${one.says ?? ''}|${one.noun ? 1 : 0}`)
      : one;
  return [...groupBy(told, likeness).values()].map((alike) => {
    const best = lowest(alike, ({ rank = 0 }) => -rank) as Beat | Line;
    return isBeat(best)
      ? { ...best, what: objectOf(alike as Beat[], best), stays: best.stays || alike.length > 1 }
      : best;
  });
}

const isAlike = (one: Beat, other: Beat): boolean =>
  (one.lead || undefined)?.forms === (other.lead || undefined)?.forms ||
  (one.subject !== undefined && plain(one.subject.name) === plain(other.subject?.name ?? []));

/**
 * The best beat that can still be told afresh, and a second, of someone else, if it is worth a sentence. Short of what
 * is major, a beat counts for less each time that its words have been used.
 */
function leadsFor(beats: readonly Beat[], told: readonly string[], salt: string): Map<Beat, Line> {
  const [first, ...others] = beats
    .flatMap((beat) => {
      const fresh = beat.lead && freshLead(beat.lead, told, salt);
      if (!fresh) return [];
      const rank = beat.rank >= RANK.major ? beat.rank : Math.max(RANK.filler, beat.rank - WEAR * fresh.uses);
      return { beat, line: { spans: fresh.spans, weight: 'lead', rank, key: fresh.key } as const };
    })
    .sort((a, b) => b.line.rank - a.line.rank);
  const second = first && others.find(({ beat, line }) => line.rank >= RANK.notable && !isAlike(beat, first.beat));
  return new Map(present(first, second).map(({ beat, line }) => [beat, line]));
}

function lineOf({ subject, says = [], what, rank, rule }: Beat, cast: () => readonly Played[]): Line {
  const words = text`${says}${what === undefined ? '' : text` ${what}`}`;
  const line = { weight: rank >= RANK.major ? 'headline' : 'story', rank, ...(rule && { rule }) } as const;
  if (!subject) return { ...line, spans: sentence(words) };
  const seat = subject.seat ?? cast().find(({ name }) => name === plain(subject.name))?.seat;
  const name = subject.name.map((span): Span => (typeof span === 'object' && 'bold' in span ? span : bold(span)));
  return { ...line, spans: text`${name} ${words}.`, isDeed: true, ...(seat !== undefined && { seat }) };
}

export function reportIn<View extends OnMission, Event extends Happening>(
  voice: Voice<View, Event>,
  characters: (view: View) => readonly Played[],
): Presentation<View, Event | News>['report'] {
  return (happened, view, audience, { told = [], before } = {}) => {
    const { board } = view;
    const known = happened.filter((event) => !(event as Partial<Ruling>).unseen || voice.seesAll?.(audience));
    const events = known.filter((event): event is Event => event.kind !== 'news');
    const setting: Setting<View, Event> = {
      ...{ view, before, audience, events },
      all: (kind) => events.filter((event) => event.kind === kind) as never,
      isRuled: (event) => events[events.indexOf(event) - 1]?.kind === 'ruled',
      at: (cell) => placeOf(board, cell).at,
      way: (path) => wayOf(board, path[0] as Cell, path.at(-1) as Cell),
    };
    const changes = events.flatMap((event) => (event as Partial<Ruling>).change ?? []);
    const tell = (event: Event | News): Told => {
      if (event.kind === 'news') return newsLines(event as News);
      if (event.kind === 'ruled') {
        const { change } = event as unknown as Ruling;
        const mark = voice.mark?.bind(null, view);
        return sweepIn(change, changes, mark) ?? rulingIn(voice.disguise?.(view, change) ?? change, board, mark);
      }
      const tellers = voice.tellers as unknown as Record<string, (event: unknown, about: typeof setting) => Told>;
      return tellers[event.kind]?.(marked(event), setting);
    };
    const all = merged(flat([known.map(tell), voice.overall?.(setting)]));
    const isBare = all.every((one) => !isBeat(one) && (one.weight === 'detail' || one.weight === 'lesson'));
    if (isBare) all.unshift(mood(prose(voice.quiet, { turn: before?.turn }), RANK.filler));
    const leads = leadsFor(before ? all.filter(isBeat) : [], told, `${board.name} ${board.rooms.length} ${view.turn}`);
    const taught = new Set(told);
    let cast: readonly Played[] | undefined;
    const lines = all.flatMap((one): Line[] => {
      if (!isBeat(one)) {
        if (one.weight !== 'lesson' || !one.key) return [one];
        return taught.has(one.key) ? [] : taught.add(one.key) && [one];
      }
      const [lead, line] = [leads.get(one), one.says && lineOf(one, () => (cast ??= characters(view)))];
      if (!lead || !line) return lead ? [lead] : line ? [line] : [];
      return [lead, one.stays ? line : { ...line, isInLead: true }];
    });
    return { lines, traces: events.flatMap((event) => voice.traces?.(event, audience) ?? []) };
  };
}
