import { cellName } from '../../../engine/board/cell-names.js';
import type { Cell } from '../../../engine/board/cells.js';
import type { Audience } from '../../../engine/contract/rules.js';
import { groupBy } from '../../../engine/lists.js';
import {
  bold,
  counted,
  detail,
  headline,
  type Line,
  listed,
  type Report,
  type Span,
  story,
  text,
} from '../../../engine/text/report.js';
import { rulingLine } from '../../../kit/effects/master.js';
import { areaAt, areasBeside } from '../bunker/areas.js';
import { isZombie } from '../crews.js';
import { type Event, eventsOf, type Roll, type Told } from '../events.js';
import { profileOf, SIDES } from '../tables.js';
import { knowsSecrets, type View } from '../view.js';
import { crewName, SIDE_NAMES, squadName } from './labels.js';
import { contentsOf } from './phrases.js';
import { tracesOf } from './traces.js';

interface Telling {
  readonly view: View;
  readonly audience: Audience;
  readonly at: (cell: Cell) => string;
  readonly area: (cell: Cell) => string;
}
type Tellers = { [Kind in Event['kind']]: (event: Told<Kind>, telling: Telling) => Line | Line[] };

const rolled = ({ die, needs }: Roll, pass: string, fail: string): Span[] =>
  text`${bold(die)} for ${needs}+, ${die >= needs ? pass : fail}`;
const endOf = ({ path }: { path: Cell[] }) => path.at(-1) as Cell;

/** A risen zombie goes by the name that it had. */
function called({ models, gone }: View, name: string): string {
  const was = [...models, ...gone].find((model) => model.name === name)?.was;
  return was ? `${name} (once ${was})` : name;
}

const TELLERS: Tellers = {
  began: (_, { view }) => [
    headline(
      text`Five raiders slip into the bunker. They have ${counted(view.mission.lastTurn, 'turn')}. Klebercom sets up in secret.`,
      'L6',
    ),
    detail(text`The set-up's salt and the bots' whims are rolled in secret.`, 'L13'),
  ],
  sealed: ({ seal, sealed }, { audience }) => [
    headline(text`Klebercom's set-up is sealed. Its SHA-256 is ${seal}`, 'L13'),
    ...(knowsSecrets(audience)
      ? [story(text`The sealed text, for Klebercom alone until the end: ${sealed}`, 'L13')]
      : []),
  ],
  unsealed: ({ sealed }) => headline(text`The set-up, whose SHA-256 was posted at the start: ${bold(sealed)}`, 'L13'),
  initiative({ rolls, winner }) {
    const scores = SIDES.flatMap(
      (side, index) => text`${index ? ', ' : ''}${SIDE_NAMES[side]} ${bold(rolls[side].die)} + ${rolls[side].bonus}`,
    );
    return story(text`${SIDE_NAMES[winner]} has the initiative: ${scores}.`, 'L2');
  },
  moved: (event, { at }) => detail(text`${event.who} moves to ${at(endOf(event))}.`, 'L1'),
  crept: (event, { at }) => detail(text`${event.who} moves to ${at(endOf(event))}.`, 'L14'),
  held: (crew) => story(text`${crewName(crew)}: no move and no shot.`, 'L2'),
  door({ who, door, opened }, { view }) {
    const between = listed(areasBeside(view.board, door).map(({ name }) => name));
    return detail(text`${who} ${opened ? 'opens' : 'shuts'} the door between ${between}.`, 'L7');
  },
  revealed({ token, cell, holds, willingly }, { area }) {
    const found = contentsOf(holds, 'nothing');
    if (willingly) return headline(text`Klebercom turns up ${token} in ${area(cell)}: ${bold(found)}.`, 'L16');
    return headline(text`${token} in ${area(cell)} is ${bold(found)}.`, 'L15');
  },
  placed: ({ models }, { at }) =>
    story(text`Klebercom places ${listed(models.map(({ name, cell }) => `${name} at ${at(cell)}`))}.`, 'L15'),
  alarm: () => headline(text`The ${bold('alarm')} sounds.`, 'L16'),
  evacuated: () =>
    headline(text`${bold('Evacuation.')} Every door opens for good, and every token is turned up.`, 'L20'),
  paused: () => story(text`The raiders have points left, and take new orders.`, 'L2'),
  struck({ who, whom, weapon, strike: { hit, kill, save } }) {
    const killing = kill ? text`; ${rolled(kill, 'deadly', 'not deadly')}` : [];
    const saving = save ? text`; armour ${rolled(save, 'saved', 'not saved')}` : [];
    return detail(
      text`${who}'s ${weapon} on ${whom}: ${rolled(hit, 'hit', 'miss')}${killing}${saving}.`,
      weapon === 'bite' ? 'L5' : 'L3',
    );
  },
  fell({ who, by, rises, cell }, { view, at }) {
    const verb = isZombie({ name: who }) || who === 'Robot' ? 'destroys' : 'kills';
    return headline(
      text`${called(view, by)} ${verb} ${bold(called(view, who))} at ${at(cell)}${rises ? ', who will rise' : ''}.`,
      rises ? 'L5' : 'L3',
    );
  },
  damaged: ({ who, left }) => story(text`${who} is damaged, and has ${counted(left, 'wound')} left.`, 'L19'),
  rose: ({ who, was, cell }, { at }) => headline(text`${bold(was)} rises at ${at(cell)}, as ${who}.`, 'L5'),
  key({ how, who, to = '', cell }, { at }) {
    const deeds = { dropped: `drops a key at ${at(cell)}`, taken: 'picks up a key', given: `hands a key to ${to}` };
    return headline(text`${who} ${deeds[how]}.`, 'L8');
  },
  nerve: ({ squad, roll }) =>
    (roll.die >= roll.needs ? story : headline)(
      text`${squadName(squad)}, nerve: ${rolled(roll, 'steady', 'routed')}.`,
      'L4',
    ),
  fled: ({ who, cutOff }) =>
    headline(text`${bold(who)} ${cutOff ? 'runs into the enemy and is lost' : 'flees the bunker'}.`, 'L9'),
  control: ({ die, side }) => story(text`The robot rolls ${bold(die)} and obeys ${SIDE_NAMES[side]}.`, 'L19'),
  ruled: (event, { at }) => rulingLine(event, at),
};

/** One line for each squad's moves and one for its attacks, each told where its first event is. */
function summaries(events: readonly Event[], { area }: Telling): Map<Event, Line> {
  const lines = new Map<Event, Line>();
  const squadOf = ({ who }: { who: string }) => profileOf({ name: who }).squad;
  for (const moves of [eventsOf(events, 'crept'), ...groupBy(eventsOf(events, 'moved'), squadOf).values()]) {
    const ends = new Map(moves.map((move) => [move.who, area(endOf(move))]));
    const parties = [...groupBy(ends.keys(), (who) => ends.get(who))].map(
      ([place, who]) => `${listed(who)} to ${place}`,
    );
    if (moves[0])
      lines.set(moves[0], story(text`On the move: ${parties.join('; ')}.`, moves[0].kind === 'crept' ? 'L14' : 'L1'));
  }
  for (const [squad, strikes] of groupBy(eventsOf(events, 'struck'), squadOf)) {
    const hits = strikes.filter(({ strike: { hit } }) => hit.die >= hit.needs).length;
    const targets = listed([...new Set(strikes.map(({ whom }) => whom))]);
    lines.set(
      strikes[0] as Event,
      story(
        text`${squadName(squad)}: ${counted(strikes.length, 'attack')} on ${targets}, ${counted(hits, 'hit')}.`,
        'L3',
      ),
    );
  }
  return lines;
}

export function reportOf(events: readonly Event[], view: View, audience: Audience): Report {
  const telling: Telling = {
    view,
    audience,
    at: (cell) => cellName(view.board, cell),
    area: (cell) => areaAt(view.board, cell).name,
  };
  const told = <Kind extends Event['kind']>(kind: Kind, event: Told<Kind>) => TELLERS[kind](event, telling);
  const summary = summaries(events, telling);
  return {
    lines: events.flatMap((event) => [summary.get(event) ?? [], told(event.kind, event)].flat()),
    traces: events.flatMap(tracesOf),
  };
}
