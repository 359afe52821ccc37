import { cellName } from '../../../engine/board/cell-names.js';
import type { Played } from '../../../engine/contract/character.js';
import { statesFrom } from '../../../engine/contract/scene.js';
import { groupBy, present } from '../../../engine/lists.js';
import { counted, listed } from '../../../engine/text/report.js';
import { areaAt } from '../bunker/areas.js';
import { pointsLeft, seatOf } from '../crews.js';
import type { Model } from '../state.js';
import { NO_SAVE, profileOf, QUALITIES } from '../tables.js';
import type { View } from '../view.js';
import { squadName } from './labels.js';
import { contentsOf } from './phrases.js';

export const gaugesOf = (view: View): string[] =>
  view.evacuated ? ['Evacuated'] : view.alarmTurn === undefined ? [] : ['Alarm'];

export const statesOf = (model: Model): string[] =>
  statesFrom({ key: model.keys, routing: model.routing, officer: profileOf(model).rank });

export function statusOf(view: View) {
  const { board, seal, secrets, mission } = view;
  const described = (model: Model) => {
    const notes = present(
      ...statesOf(model),
      model.armour !== undefined && (model.armour > 0 ? `saves on ${NO_SAVE - model.armour}+` : 'no armour'),
      model.spent > 0 && `${counted(pointsLeft(model), 'point')} left`,
    );
    return `${model.name} ${cellName(board, model.cell)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
  };
  const squads = [...groupBy(view.models, (model) => profileOf(model).squad)];
  const tokens = view.tokens.map(({ name, cell, blue, holds }) => {
    const under = holds ? ` (${contentsOf(holds, blue ? 'empty' : 'decoy')})` : '';
    return `${name} in ${areaAt(board, cell).name}${under}`;
  });
  const figures = [
    ...squads.map(([squad, models]) => `${squadName(squad)}: ${models.map(described).join(', ')}`),
    tokens.length > 0 && `Face down: ${tokens.join(', ')}`,
    view.keys.length > 0 && `Keys on the floor: ${listed(view.keys.map((cell) => cellName(board, cell)))}`,
    seal && `The set-up's SHA-256: ${seal}`,
    seal && secrets && `The sealed text: ${secrets.sealed}`,
  ];
  const hint =
    view.turn === 1 && view.phase !== 'set-up'
      ? 'While you wait, Orders lets you give your next order ahead. It lapses if a model is revealed.'
      : undefined;
  return {
    ...(view.turn === 1 && { goal: mission.goal }),
    figures: figures.filter((line) => typeof line === 'string'),
    hint,
  };
}

/** The living who have been seen, for record sheets and tallies. */
export function charactersOf(view: View): Played[] {
  const all = [...view.models.map((model) => ({ ...model, fate: 'playing' as const })), ...view.gone];
  return all.flatMap((model) => {
    const { side, quality, weapons } = profileOf(model);
    const seat = seatOf(view, model);
    if (!side || seat === undefined) return [];
    const { name, kills, keys, fate } = model;
    const stats = { points: QUALITIES[quality].points, hit: QUALITIES[quality].hits, nerve: QUALITIES[quality].holds };
    const gear = [...weapons.filter((weapon) => weapon !== 'blow'), ...Array<string>(keys).fill('key')].map((item) => ({
      name: item,
      count: 1,
    }));
    return {
      key: name,
      name,
      seat,
      stats,
      current: stats,
      wounds: [],
      gear,
      kills,
      fate: fate === 'fled' ? 'safe' : fate,
      bites: Number(fate === 'turned'),
      notes: [],
    };
  });
}
