// What units and figures are called. A player's force is named after its leader, whose name alone is marked.
import { type Span, whoIn } from '../../../engine/text/report.js';
import type { Profile } from '../profiles.js';
import type { Figure, Model, State, Unit } from '../state.js';
import { isModel, profileOf, unitOf } from '../view.js';

export const unnamed = (seat: number): string => `Player ${seat + 1}`;
export const pluralOf = ({ name, plural }: Profile): string => plural ?? `${name}s`;

/** "second veterans", or with a `number` one of them. A first unit of one model is the leader, and has no title. */
function titleOf(state: State, unit: Unit, number?: number): string | undefined {
  const { force } = state.mission;
  const index =
    state.units.filter(({ leader }) => leader === unit.leader).findIndex(({ id }) => id === unit.id) % force.length;
  const profile = profileOf(state, unit);
  const isRepeat = force.slice(0, index).some((kind) => profileOf(state, { kind }).name === profile.name);
  const which = isRepeat ? `${['second', 'third'][index - 1]} ` : '';
  if (profile.models > 1) return which + (number ? `${profile.name} ${number}` : pluralOf(profile));
  return index > 0 ? which + profile.name : undefined;
}

export function unitName(state: State, unit: Unit, number?: number): string {
  const title = titleOf(state, unit, number);
  return title ? `${unit.leader}'s ${title}` : unit.leader;
}

/** K19 */
export const mateName = ({ mates }: State, { mate }: Model): string | undefined =>
  mate && mates?.find(({ key }) => key === mate)?.name;

export const figureName = (state: State, figure: Figure): string =>
  isModel(figure)
    ? (mateName(state, figure) ?? unitName(state, unitOf(state, figure.unit), figure.number))
    : figure.name;

export const figureNamed = (state: State, name: string): Figure | undefined =>
  [...state.models, ...state.zombies].find((figure) => figureName(state, figure) === name);

export const namedModels = (state: State, models = state.models) =>
  models.map((model) => ({ name: figureName(state, model), cell: model.cell }));

/** "Mara's veterans" are "veterans" to Mara, and she is "hero". */
export const aliasesOf = (state: State, unit: Unit): string[] => [titleOf(state, unit) ?? profileOf(state, unit).name];

export const unitCalled = (state: State, unit: Unit): Span[] => whoIn(unitName(state, unit), unit.leader);

export const figureCalled = (state: State, figure: Figure): Span[] =>
  isModel(figure)
    ? whoIn(figureName(state, figure), mateName(state, figure) ?? unitOf(state, figure.unit).leader)
    : [figure.name];

/** For a token that may have left the table. */
export function tokenCalled({ leaders, mates = [] }: State, token: string): Span[] {
  const leader =
    [...leaders, ...mates].find(({ name }) => name === token) ??
    leaders.find(({ name }) => token.startsWith(`${name}'s `));
  return leader ? whoIn(token, leader.name) : [token];
}
