// Carries out one effect. Those that touch the table become the game master's changes.
import { type Cell, cellsOf, range, rangeToNearest } from '../../engine/board/cells.js';
import { countOf, withItem } from '../../engine/contract/character.js';
import type { Intervention } from '../../engine/contract/intervention.js';
import type { Change } from '../../engine/contract/rules.js';
import type { Dice } from '../../engine/dice/dice.js';
import { lowest } from '../../engine/lists.js';
import type { Checked } from '../../engine/refusal.js';
import type { Aim } from '../missions/aims.js';
import type { OnMission, Progress } from '../missions/mission.js';
import { zombiesOf } from '../missions/objectives.js';
import { isAtPlace, placeIn } from '../missions/places.js';
import { described } from '../missions/shown.js';
import type { Stage } from '../missions/stage.js';
import type { Effect, TableEffect } from './vocabulary.js';

/** A mission's part in one change, as it is worked out. */
export interface Run<State extends OnMission> {
  readonly stage: Stage<State>;
  readonly dice: Dice;
  readonly events: unknown[];
  state: State;
  /** How many changes to the table it has tried. */
  tried: number;
  /** Makes a change as an all-seeing game master would. */
  intervene(state: State, change: Intervention): Checked<Change<State, unknown>>;
}

const CELLS_TRIED = 12;
/** With the cap on chains, this keeps any pack from holding up a turn. */
export const MOST_CHANGES = 300;

export function record<State extends OnMission>(run: Run<State>, changes: Partial<Progress>): void {
  run.state = { ...run.state, progress: { ...run.state.progress, ...changes } };
}

/** The place's spot that is nearest to the party, and then the cells around it, in case that will not do. */
function cellsToTry<State extends OnMission>({ stage, state }: Run<State>, name: string): Cell[] {
  const { spots, cells } = placeIn(state, name);
  const party = cellsOf(stage.party(state));
  const spot = lowest(spots, (cell) => rangeToNearest(state.board, party, cell)) as Cell;
  const apart = (cell: Cell) => Math.min(range(state.board, spot, cell), cells.length);
  return cells.toSorted((a, b) => apart(a) - apart(b)).slice(0, CELLS_TRIED);
}

function tokensFor<State extends OnMission>(run: Run<State>, { who, at }: { who: string; at?: string }): string[] {
  const { stage, state } = run;
  const isThere = at === undefined ? () => true : isAtPlace(state, at);
  if (who !== 'party' && who !== 'anyone') {
    const zombies = zombiesOf(stage, state, who).filter(isThere);
    return zombies.map((zombie) => stage.nameOf(state, zombie));
  }
  const names = stage.party(state).flatMap((figure) => (isThere(figure) ? figure.name : []));
  if (who === 'party' || names.length < 2) return names;
  const roll = run.dice.roll(names.length, 'anyone');
  run.events.push({ kind: 'news', roll, sides: names.length });
  return names.slice(roll - 1, roll);
}

/** For each change, the ways to make it, the best first. */
function changesFor<State extends OnMission>(run: Run<State>, effect: TableEffect): Intervention[][] {
  if ('spawn' in effect) {
    const { unit, count, at } = effect.spawn;
    return [cellsToTry(run, at).map((cell) => ({ kind: 'spawn', what: unit, count, cell }))];
  }
  if ('move' in effect) {
    const cells = cellsToTry(run, effect.move.to);
    return tokensFor(run, effect.move).map((token) => cells.map((cell) => ({ kind: 'move', token, cell })));
  }
  if ('edit' in effect) {
    const { field, value } = effect.edit;
    return tokensFor(run, effect.edit).map((token) => [{ kind: 'edit', token, field, value }]);
  }
  if ('remove' in effect) return tokensFor(run, effect.remove).map((token) => [{ kind: 'remove', token }]);
  const [kind, harm] = 'hurt' in effect ? (['hurt', effect.hurt] as const) : (['heal', effect.heal] as const);
  return tokensFor(run, harm).map((token) => [{ kind, token, by: harm.by }]);
}

/** A change that the rules refuse, for want of room or of a figure, is passed over. */
function changeTable<State extends OnMission>(run: Run<State>, ways: readonly Intervention[]): void {
  for (const change of ways) {
    if (run.tried++ >= MOST_CHANGES) return;
    const answer = run.intervene(run.state, { ...change, isScripted: true });
    if (!answer.ok) continue;
    run.state = answer.value.state;
    run.events.push(...answer.value.events);
    return;
  }
}

export function apply<State extends OnMission>(run: Run<State>, effect: Effect): void {
  const { mission, progress } = run.state;
  if ('tell' in effect) run.events.push({ kind: 'news', text: effect.tell });
  else if ('say' in effect) {
    const speaker = mission.people.find(({ id }) => id === effect.say.as)?.name;
    run.events.push({ kind: 'news', text: effect.say.text, speaker });
  } else if ('set' in effect) record(run, { flags: [...new Set([...progress.flags, effect.set])] });
  else if ('give' in effect || 'take' in effect) {
    const { item, count: asked } = 'give' in effect ? effect.give : effect.take;
    const count = 'give' in effect ? asked : -Math.min(asked, countOf(progress.haul, item));
    record(run, { haul: withItem(progress.haul, item, count) });
    if (count !== 0) run.events.push({ kind: 'news', item, count });
  } else if ('aim' in effect) {
    if (progress.given.includes(effect.aim)) return;
    record(run, { given: [...progress.given, effect.aim] });
    const aim = mission.aims.find(({ id }) => id === effect.aim) as Aim;
    run.events.push({ kind: 'news', about: described(run.stage, run.state, aim), is: 'given' });
  } else if ('win' in effect || 'lose' in effect) {
    const text = 'win' in effect ? effect.win : effect.lose;
    record(run, { ending: progress.ending ?? { isWon: 'win' in effect, text } });
  } else if (run.tried < MOST_CHANGES) for (const ways of changesFor(run, effect)) changeTable(run, ways);
}
