import { cellName } from '../../../engine/board/cell-names.js';
import { type Cell, DIRECTIONS } from '../../../engine/board/cells.js';
import {
  allOf,
  bold,
  counted,
  detail,
  headline,
  joined,
  type Line,
  listed,
  type Report,
  story,
  type Trace,
  text,
  who,
} from '../../../engine/text/report.js';
import { rulingLine } from '../../../kit/effects/master.js';
import type { Event, Heading, Shot, TestReason } from '../events.js';
import type { State } from '../state.js';
import { FEEDS_ON, RISES_ON } from '../tables.js';
import { attackLines, biteLine } from './attacks.js';
import { called } from './names.js';

type Of<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>;

const TESTS: Record<TestReason, readonly [trial: string, passed: string, failed: string, rule: string]> = {
  pinned: ['is pinned, and tests to obey', 'sheds a pin', 'goes down', 'B3'],
  charge: ['tests to close with the dead', 'goes in', 'loses heart and goes down', 'B15'],
  attacked: ['is set upon, and tests', 'stands', 'goes down', 'B15'],
  casualty: ['sees a comrade fall, and tests', 'stands', 'falls back', 'B15'],
  rally: ['tries to rally', 'sheds every pin', 'stays as before', 'B3'],
  'zombie rally': ['tries to rally', 'will move again', 'stays where it is', 'B9'],
};
const POSTURES = { down: 'is down', ambush: 'lies in ambush', hidden: 'hides' };
const GAITS = { advance: 'advances', run: 'runs', creep: 'creeps', retreat: 'falls back' };
const IDLENESS = {
  'no-target': 'finds nothing to attack',
  'no-cover': 'finds no cover to hide in',
  'no-charge': 'finds the charge already laid',
  shaken: 'is too shaken to act',
};
const PLACES_NAMED = 4;

function testLine({ who: tested, reason, test: { roll, needs, passed } }: Of<'test'>): Line {
  const [trial, pass, fail, rule] = TESTS[reason];
  const matters = reason === 'rally' || (!passed && reason !== 'zombie rally');
  return (matters ? story : detail)(
    text`${called(tested)} ${trial}: ${bold(roll)} against ${needs}, and ${passed ? pass : fail}.`,
    rule,
  );
}

function poolLines({ rolls, cells }: Of<'pool'>, name: (cell: Cell) => string): Line[] {
  if (rolls.length === 0) return [headline(text`Not a sound: the spawn pool stays empty.`, 'B10')];
  const places = cells.length > PLACES_NAMED ? 'along the edge' : `at ${listed(cells.map(name))}`;
  const drawn = cells.length > 0 ? text`${bold(counted(cells.length, 'more zombie'))}, ${places}` : text`nothing`;
  return [
    headline(text`The spawn pool of ${bold(counted(rolls.length, 'die', 'dice'))} draws ${drawn}.`, 'B10'),
    detail(text`The spawn pool rolls ${bold(rolls.join(' '))}.`, 'B10'),
  ];
}

function stirLine({ who: name, roll, plus, result, as = '' }: Of<'stirred'>): Line {
  const die = text`${bold(roll)}${plus > 0 ? `+${plus}` : ''}`;
  if (result === 'rises') return headline(text`${bold(who(name))}${bold(' rises')} as ${as}, on ${die}.`, 'B18');
  if (result === 'rests') return story(text`${who(name)} rolls ${bold(roll)}, and will stay dead.`, 'B18');
  return story(text`${who(name)}'s body twitches: ${die}, rising on ${RISES_ON}.`, 'B18');
}

function headingOf(toward: Heading) {
  if (toward === 'noise') return 'for the noise';
  return 'prey' in toward ? text`for ${who(toward.prey)}` : (DIRECTIONS[toward.direction]?.name ?? '');
}

function linesOf(event: Event, name: (cell: Cell) => string): Line | Line[] {
  switch (event.kind) {
    case 'began':
      return [
        headline(
          text`The table starts with ${bold(counted(event.zombies, 'zombie'))}. Every shot you fire may draw another.`,
          'B21',
        ),
        detail(text`Their number comes from ${bold(event.rolls.join(' '))}.`, 'B21'),
      ];
    case 'joined':
      return story(text`${allOf(event.names.map(who))} report for duty.`);
    case 'bag':
      return detail(text`Out of the bag, in order: ${joined(event.drawn.map(called), ', ')}.`, 'B2');
    case 'test':
      return testLine(event);
    case 'moved':
      return detail(
        text`${who(event.who)} ${GAITS[event.how]} to ${event.path.slice(-1).map(name)}.`,
        event.how === 'retreat' ? 'B15' : 'B3',
      );
    case 'posture':
      return detail(text`${who(event.who)} ${POSTURES[event.posture]}.`, event.posture === 'hidden' ? 'B6' : 'B3');
    case 'idle':
      return detail(text`${who(event.who)} ${IDLENESS[event.why]}.`, event.why === 'shaken' ? 'B15' : 'B2');
    case 'attack':
      return attackLines(event);
    case 'bite':
      return biteLine(event);
    case 'smoke':
      return story(text`${who(event.who)} throws smoke at ${name(event.cell)}. Pool ${event.pool}.`, 'B6');
    case 'planted':
      return event.workLeft > 0
        ? story(text`${who(event.who)} works on the charge at ${event.site}: ${event.workLeft} to go.`, 'B21')
        : headline(text`${who(event.who)} ${bold('lays the charge')} at ${event.site}.`, 'B21');
    case 'left':
      return story(text`${who(event.who)} slips away, and is ${bold('safe')}.`, 'B21');
    case 'shambled':
      return detail(
        text`${called(event.who)}: heading ${headingOf(event.toward)}${event.roll ? text`, on ${bold(event.roll)}` : ''}.`,
        'B13',
      );
    case 'feeding':
      return event.feeds
        ? story(text`${called(event.who)} rolls ${bold(event.roll)}, and stops to feed.`, 'B19')
        : detail(text`${called(event.who)} rolls ${bold(event.roll)}, needing ${FEEDS_ON}+ to feed.`, 'B19');
    case 'burned':
      return story(text`${called(event.who)} ${bold('burns away')}.`, 'B17');
    case 'stirred':
      return stirLine(event);
    case 'tended':
      return story(
        text`${who(event.who)} tends ${event.patient === event.who ? 'their own' : text`${who(event.patient)}'s`} wound: ${bold(event.roll)} needing ${event.needs}+, ${event.healed ? 'patched up' : 'no better'}.`,
        'B6',
      );
    case 'pool':
      return poolLines(event, name);
    case 'wave':
      return story(
        text`A wave of ${bold(event.count)}${event.supers > 0 ? `, with ${counted(event.supers, 'super zombie')},` : ''} rolls entry ${bold(event.roll)} and comes in at ${name(event.entry)}.`,
        'B21',
      );
    case 'ruled':
      return rulingLine(event, name);
  }
}

const fallsIn = (shots: readonly Shot[]): Trace[] =>
  shots.flatMap(({ harms }) =>
    harms.flatMap(({ effect, cell }) => (effect === 'killed' ? { kind: 'fall', cell } : [])),
  );

function tracesOf(event: Event): Trace[] {
  if (event.kind === 'moved') return [{ kind: 'move', path: event.path, hostile: false }];
  if (event.kind === 'shambled') return event.paths.map((path) => ({ kind: 'move', path, hostile: true }));
  if (event.kind === 'burned') return [{ kind: 'fall', cell: event.cell }];
  if (event.kind !== 'attack' && event.kind !== 'bite') return [];
  const { from, to } = event;
  const [shots, blast] = event.kind === 'bite' ? [[event.shot], []] : [event.shots, event.blast];
  const kind = event.kind === 'bite' || event.weapon === 'knife' ? 'blow' : 'shot';
  return [
    { kind, from, to, hit: shots.some(({ harms }) => harms.length > 0) },
    ...(blast.length > 0 ? [{ kind: 'blast', cells: blast } as const] : []),
    ...fallsIn(shots),
  ];
}

/** Plain moves get one line between them, which leaves room in the post for shots and bites. */
function movesLine(events: readonly Event[], name: (cell: Cell) => string): Line[] {
  const ends = new Map(events.flatMap((event) => (event.kind === 'moved' ? [[event.who, event.path.slice(-1)]] : [])));
  const moves = [...ends].map(([mover, end]) => text`${who(mover)} to ${end.map(name)}`);
  if (moves.length === 0) return [];
  return [
    story(text`On the move: ${moves.length > PLACES_NAMED + 2 ? `${moves.length} figures` : allOf(moves)}.`, 'B3'),
  ];
}

export function reportOf(events: readonly Event[], { board }: State): Report {
  const name = (cell: Cell) => cellName(board, cell);
  return {
    lines: [...movesLine(events, name), ...events.flatMap((event) => linesOf(event, name))],
    traces: events.flatMap(tracesOf),
  };
}

export const skillLine = (name: string, kills: number, skill: string): Line =>
  story(text`${who(name)} has ${kills} kills, and is now a ${bold(skill)}.`, 'B20');
