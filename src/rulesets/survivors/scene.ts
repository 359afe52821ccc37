import { type Cell, cellsWithin, markedCells } from '../../engine/board/cells.js';
import { type Feature, type Scene, statesFrom, type Token, type Zone } from '../../engine/contract/scene.js';
import { reach } from '../../engine/routes/routes.js';
import { fogOf } from '../../engine/sight/fog.js';
import { sightZone } from '../../engine/sight/sight.js';
import { labelsFor } from '../../engine/text/names.js';
import { counted } from '../../engine/text/report.js';
import { terrainIn } from './doors.js';
import { healthOf, isExit, isFeeding, livingOf, zombieName } from './figures.js';
import { waysFor, zombieLegs } from './mobility.js';
import { threatsFrom } from './orders/danger.js';
import { destinations, pacesOf } from './orders/moves.js';
import { isOver, lastTurnOf } from './outcome.js';
import type { Living, Site, Zombie } from './state.js';
import { CLASSES, EXIT_RADIUS, type Gait } from './tables.js';
import { sightRange, type View } from './view.js';
import { statesOf } from './wording/status.js';

function livingToken(view: View, figure: Living, label = '?'): Token {
  const { name, kind, cell } = figure;
  const token = {
    name,
    label,
    kind,
    cell,
    art: kind,
    health: { left: healthOf(figure), full: figure.health },
  };
  if (kind !== 'survivor')
    return { ...token, role: 'neutral', states: kind === 'civilian' && !figure.leader ? ['trapped'] : [] };
  return { ...token, role: 'friend', seat: figure.seat, states: statesOf(view, figure) };
}

function zombieToken(view: View, zombie: Zombie): Token {
  const states = statesFrom({ lurking: zombie.lurking, feeding: isFeeding(view, zombie), climbing: zombie.effort > 0 });
  return {
    name: zombieName(view.board, zombie),
    label: zombie.number > 0 ? String(zombie.number) : '?',
    kind: zombie.name ? `${zombie.class}, once ${zombie.name}` : zombie.class,
    cell: zombie.cell,
    art: zombie.class,
    role: 'dead',
    states,
  };
}

function siteArt({ goods }: Site): string {
  if (goods.some(({ name }) => name === 'medicine')) return 'medicine';
  return goods.some(({ name }) => name === 'reloads') ? 'ammunition' : 'loot';
}

function featuresOf(view: View): Feature[] {
  const { mission, exit, vehicle } = view;
  const figures = [...view.survivors, ...view.companions];
  return [
    ...view.blood.map((cell) => ({ cell, art: 'blood' })),
    ...figures
      .filter(({ fate }) => fate === 'dead')
      .map(({ cell, name }) => ({ cell, art: 'corpse', name: `${name}'s body` })),
    ...view.entries.map(({ cell, sealed }, index) => ({
      cell,
      art: sealed ? 'sealed' : 'entry',
      name: `${sealed ? 'sealed ' : ''}entry ${index + 1}`,
      label: String(index + 1),
      goal: mission.win === 'sweep' && !sealed,
    })),
    ...view.sites.map((site) => ({
      cell: site.cell,
      art: siteArt(site),
      name: `${site.name} goods`,
      goal: mission.win === 'salvage',
    })),
    ...view.companions
      .filter(({ kind, leader, fate }) => kind === 'civilian' && !leader && fate === 'playing')
      .slice(0, 1)
      .map(({ cell }) => ({ cell, art: 'objective', name: 'trapped people', goal: true })),
    ...view.lifts.map(({ car }) => ({ cell: car, art: 'lift-car', name: 'the lift' })),
    ...(vehicle ? [{ ...vehicle, art: 'vehicle' }] : []),
    ...(exit === undefined ? [] : [{ cell: exit, art: 'exit', name: mission.exitName, goal: true }]),
  ];
}

export function sceneOf(view: View): Scene {
  const { board, exit } = view;
  const { open = [], barred = [] } = terrainIn(view).changes;
  // A rider's token stands for the horse too.
  const living = livingOf(view).filter((figure) => figure.kind !== 'horse' || !figure.leader);
  const labels = labelsFor([...view.survivors, ...view.companions].map(({ name }) => name));
  const wayOut = exit === undefined ? [] : cellsWithin(board, exit, EXIT_RADIUS).filter((cell) => isExit(view, cell));
  return {
    board,
    open,
    barred,
    ...(!view.seesAll && { fog: fogOf(view.explored, view.sight) }),
    night: view.mission.night,
    tokens: [
      ...living.map((figure) => livingToken(view, figure, labels.get(figure.name))),
      ...view.zombies.map((zombie) => zombieToken(view, zombie)),
    ],
    features: featuresOf(view),
    zones: wayOut.length > 0 ? [{ name: 'way out', cells: wayOut, tone: 'good' }] : [],
    gauges: isOver(view) ? [] : [`${counted(lastTurnOf(view) - view.turn + 1, 'turn')} left`],
  };
}

const PACE_TONES: Partial<Record<Gait, Zone['tone']>> = { cautious: 'good', walk: 'good', jog: 'fair', trot: 'fair' };

export function overlayOf(view: View, token: string, kind: 'move' | 'sight' | 'threat'): Zone[] {
  const zombie = view.zombies.find((one) => zombieName(view.board, one) === token);
  const figure = zombie ?? livingOf(view).find(({ name }) => name === token);
  if (kind === 'threat') {
    const cells = markedCells(view.board, threatsFrom(view, zombie ? [zombie] : view.zombies));
    return [{ name: 'within their reach', cells, tone: 'danger' }];
  }
  if (!figure) return [];
  if (kind === 'sight') return [sightZone(terrainIn(view), figure.cell, sightRange(view))];
  if ('class' in figure) {
    const field = reach(
      waysFor(view, zombieLegs(view, figure.class)),
      figure.cell,
      CLASSES[figure.class].move + figure.effort,
    );
    return [{ name: 'its move', cells: field.cells(), tone: 'danger' }];
  }
  if (figure.kind !== 'survivor') return [];
  const slower = new Set<Cell>();
  return pacesOf(view, figure).map((gait) => {
    const cells = destinations(view, figure, gait).filter((cell) => !slower.has(cell));
    for (const cell of cells) slower.add(cell);
    return { name: gait, cells, tone: PACE_TONES[gait] ?? 'poor' };
  });
}
