// A round as a short story: a line for each player, one for the horde, and the toll. The dice follow as detail.

import { cellName } from '../../../engine/board/cell-names.js';
import type { Cell } from '../../../engine/board/cells.js';
import { groupBy, sum } from '../../../engine/lists.js';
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
import type { Event } from '../events.js';
import type { Figure } from '../state.js';
import { EXPLOSIVE, RANGE_IN_GLOOM } from '../tables.js';
import { isModel, profileOf, unitOf, type View } from '../view.js';
import { diceLines, latestOf } from './dice.js';
import { figureCalled, figureName, pluralOf, tokenCalled, unitCalled } from './names.js';
import { tallyWords } from './status.js';

const only = <Kind extends Event['kind']>(events: readonly Event[], kind: Kind) =>
  events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);

const harmedIn = (events: readonly Event[]): Figure[] =>
  events.flatMap((event) =>
    event.kind === 'attacked' ? event.harmed : event.kind === 'cast' ? (event.backlash ?? []) : [],
  );
const killsIn = (events: readonly Event[]) =>
  harmedIn(events).filter((one) => !isModel(one) && one.wounds === 0).length;

/** "Mara kills 9 (rifle 6, blade 3); veterans to K12." */
function playerLine(leader: string, events: readonly Event[], view: View): Line[] {
  const weapons = [...groupBy(only(events, 'attacked'), ({ weapon }) => weapon)];
  const tolls = weapons.flatMap(([weapon, uses]) => (killsIn(uses) > 0 ? `${weapon} ${killsIn(uses)}` : []));
  const deeds = events.flatMap((event) => {
    if (event.kind !== 'moved' && event.kind !== 'charged' && event.kind !== 'cast') return [];
    const profile = profileOf(view, event.by);
    const [noun, s] = profile.models > 1 ? [pluralOf(profile), ''] : [profile.name, 's'];
    if (event.kind === 'cast') return sum(event.faces) < event.need ? `${event.power} fails` : [];
    if (event.kind === 'charged')
      return sum(event.faces) < event.need ? `${noun} fall${s} short` : `${noun} charge${s} home`;
    const end = event.paths[0]?.at(-1);
    return end === undefined || event.gait === 'regroup' ? [] : `${noun} to ${cellName(view.board, end)}`;
  });
  const fought =
    tolls.length > 0
      ? text` kills ${bold(killsIn(events))} (${tolls.join(', ')})`
      : weapons.length > 0
        ? ' kills nothing'
        : '';
  const moved = deeds.length > 0 ? `${fought ? ';' : ':'} ${deeds.join(', ')}` : '';
  return fought || moved ? [story(text`${bold(who(leader))}${fought}${moved}.`, 'M1')] : [];
}

function newsOf(event: Event, view: View): Line | Line[] {
  const at = (cell: Cell | undefined) => (cell === undefined ? '' : ` at ${cellName(view.board, cell)}`);
  switch (event.kind) {
    case 'began':
      return headline(
        text`${bold(event.zombies)} of the dead are closing in. Every kill feeds the Tally, and ${EXPLOSIVE.cost} of it sets off an explosive.`,
        'M19',
      );
    case 'ruled':
      return rulingLine(
        event,
        (cell) => cellName(view.board, cell),
        (token) => tokenCalled(view, token),
      );
    case 'detonated': {
      const what = event.chain.length > 1 ? `a chain of ${event.chain.length}` : 'an explosive';
      const cost = event.chain.length * EXPLOSIVE.cost;
      return headline(
        text`${bold(who(event.by.leader))} spends ${cost} on ${what}${at(event.chain[0])}: ${bold(event.killed)} blown apart.`,
        'M19',
      );
    }
    case 'fizzled': {
      const why = event.why === 'gone' ? 'has gone up already' : 'stays put, since the Tally is spent';
      return story(text`${who(event.by.leader)}'s explosive${at(event.at)} ${why}.`, 'M19');
    }
    case 'threat': {
      const { threat, arrived } = event;
      const effects = [
        arrived > 0 && `${arrived} more${at(event.at)}`,
        threat.surge > 0 && `the dead move ${threat.surge} further`,
        threat.gloom && `nobody can aim beyond ${RANGE_IN_GLOOM} next turn`,
        threat.explosives > 0 && `${counted(threat.explosives, 'explosive')} found`,
      ].filter((effect) => effect !== false);
      return headline(text`${bold(threat.name)}${effects.length > 0 ? `: ${listed(effects)}` : ''}.`, 'M10');
    }
    case 'upkeep':
      return story(text`Holding a zone earns ${counted(event.players, 'player')} ${event.points} Tally.`, 'M1');
    case 'fortune': {
      const { name, tally, mend, aim, explosives } = event.fortune;
      const effects = [
        tally > 0 && `each player gains ${tally} Tally`,
        mend > 0 && `the wounded regain ${counted(mend, 'wound')}`,
        aim !== 0 && `shots are ${aim > 0 ? '+' : '−'}${Math.abs(aim)} to hit this turn`,
        explosives > 0 && `${counted(explosives, 'explosive')} found`,
      ].filter((effect) => effect !== false);
      return (effects.length > 0 ? headline : detail)(
        text`${bold(name)}${effects.length > 0 ? `: ${listed(effects)}` : ''}.`,
        'M1',
      );
    }
    case 'quarry': {
      const arrivals = event.zombies.map(
        (zombie) => `${profileOf(view, zombie).name} ${zombie.name}${at(zombie.cell)}`,
      );
      return headline(text`${bold('The quarry is here')}: ${listed(arrivals)}.`, 'M27');
    }
    default:
      return [];
  }
}

function hordeLine(events: readonly Event[]): Line[] {
  const arrived = sum(only(events, 'rushed').map((event) => event.arrived));
  const blows = only(events, 'attacked').filter(({ by }) => !by);
  if (blows.length + arrived === 0) return [];
  const charge = arrived > 0 ? `${arrived} of the dead charge${arrived === 1 ? 's' : ''} home. ` : '';
  const struck = counted(sum(blows.map(({ attacks }) => attacks)), 'blow');
  const landed = harmedIn(blows).length;
  return [
    story(
      text`${charge}The horde strikes ${struck}, and ${landed || 'none'} get${landed > 1 ? '' : 's'} through.`,
      'M16',
    ),
  ];
}

/** What became of each unit that was hurt, and of the quarry. */
function tollLines(events: readonly Event[], view: View): Line[] {
  const latest = latestOf(harmedIn(events), view);
  const hurt = groupBy(latest.filter(isModel), ({ unit }) => unitOf(view, unit));
  const losses = [...hurt].flatMap(([unit, models]) => {
    const fallen = models.filter(({ wounds }) => wounds === 0).length;
    if (unit.fate === 'dead') return [];
    if (fallen > 0) return [text`${unitCalled(view, unit)} lose ${fallen}`];
    return models.map((model) => text`${figureCalled(view, model)} is down to ${counted(model.wounds, 'wound')}`);
  });
  const quarry = latest
    .filter((figure) => 'isQuarry' in figure)
    .map(
      (one) =>
        `${profileOf(view, one).name} ${figureName(view, one)} ${one.wounds > 0 ? `is down to ${counted(one.wounds, 'wound')}` : 'is dead'}`,
    );
  const names = (kind: 'wiped-out' | 'escaped') => allOf(only(events, kind).map(({ by }) => unitCalled(view, by)));
  return [
    losses.length > 0 && headline(text`${allOf(losses)}.`, 'M18'),
    names('wiped-out').length > 0 && headline(text`${bold('Lost')}: ${names('wiped-out')}.`, 'M18'),
    names('escaped').length > 0 && headline(text`${bold('Out and safe')}: ${names('escaped')}.`, 'M27'),
    quarry.length > 0 && headline(text`${bold(`The ${listed(quarry)}`)}.`, 'M27'),
  ].filter((line) => typeof line === 'object');
}

/** One line for each unit and weapon: a line for every shot would hide the map. */
function tracesOf(event: Event): readonly Trace[] {
  const walked = (hostile: boolean, ...paths: (readonly Cell[])[]) =>
    paths.filter(({ length }) => length > 1).map((path): Trace => ({ kind: 'move', path: [...path], hostile }));
  if (event.kind === 'moved' || event.kind === 'charged') return walked(false, ...event.paths.slice(0, 1));
  if (event.kind === 'rushed' || (event.kind === 'shambled' && event.rule === 'M11')) return walked(true, event.path);
  if (event.kind !== 'attacked') return [];
  const lines = event.traces.filter((trace) => trace.kind === 'shot' || (trace.kind === 'blow' && trace.hit));
  const telling = lines.find((trace) => 'hit' in trace && trace.hit) ?? lines[0] ?? [];
  return event.traces.filter(({ kind }) => kind === 'fall' || kind === 'blast').concat(telling);
}

export function reportOf(events: readonly Event[], view: View): Report {
  const isEarly = ({ kind }: Event) => !['threat', 'quarry', 'upkeep', 'fortune'].includes(kind);
  const news = (some: readonly Event[]) => some.flatMap((event) => newsOf(event, view));
  const byLeader = groupBy(events, (event) => ('by' in event ? event.by?.leader : undefined));
  const closing = only(events, 'ended').map(({ dice }) =>
    headline(
      text`${bold(`${killsIn(events)} slain`)} in ${counted(dice, 'die', 'dice')} · ${view.zombies.length} on the table · ${joined(tallyWords(view), ' · ')}`,
      'M19',
    ),
  );
  return {
    lines: [
      ...news(events.filter(isEarly)),
      ...view.leaders.flatMap(({ name }) => playerLine(name, byLeader.get(name) ?? [], view)),
      ...news(only(events, 'threat')),
      ...hordeLine(events),
      ...tollLines(events, view),
      ...news(only(events, 'quarry')),
      ...news([...only(events, 'upkeep'), ...only(events, 'fortune')]),
      ...closing,
      ...events.flatMap((event) => diceLines(event, view)),
    ],
    traces: events.flatMap(tracesOf),
  };
}
