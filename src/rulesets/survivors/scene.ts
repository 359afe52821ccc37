import { type Cell, markedCells } from '../../engine/board/cells.js';
import {
  type Feature,
  type Scene,
  statesFrom,
  type Threat,
  type Token,
  type Zone,
} from '../../engine/contract/scene.js';
import { extended } from '../../engine/extended.js';
import { reach } from '../../engine/routes/routes.js';
import { fogOf } from '../../engine/sight/fog.js';
import { sightZone } from '../../engine/sight/sight.js';
import { labelsFor } from '../../engine/text/names.js';
import { findAim } from '../../kit/missions/aims.js';
import { bands, deadToken, featuresAt, threatsOf } from '../../kit/scene.js';
import { cellsTouching } from './contact.js';
import { terrainIn } from './doors.js';
import { healthOf, isBusy, isDog, isFeeding, isLured, isSweep, livingOf, zombieName } from './figures.js';
import { withHouseRules } from './house/scene.js';
import { waysFor, zombieLegs } from './mobility.js';
import { threatsFrom } from './orders/danger.js';
import { destinations, pacesOf } from './orders/moves.js';
import type { Living, Site, Zombie } from './state.js';
import { CLASSES, type Gait } from './tables.js';
import { hasHouseRules } from './terms.js';
import { sightLines, sightRange, type View } from './view.js';
import { LABELS } from './wording/labels.js';
import { statesOf } from './wording/status.js';

function livingToken(view: View, figure: Living, label = '?'): Token {
  const { name, cell } = figure;
  const kind = isDog(figure) ? 'dog' : figure.kind;
  const token = {
    name,
    label,
    kind,
    cell,
    art: kind,
    health: { left: healthOf(figure), full: figure.health },
  };
  if (figure.kind !== 'survivor')
    return extended(token, { role: 'neutral', states: kind === 'civilian' && !figure.leader ? ['trapped'] : [] });
  return extended(token, { role: 'friend', seat: figure.seat, states: statesOf(view, figure) });
}

function zombieToken(view: View, zombie: Zombie): Token {
  const states = statesFrom({
    lurking: zombie.lurking,
    feeding: isFeeding(view, zombie),
    distracted: isLured(view, zombie),
    climbing: zombie.effort > 0,
  });
  const names = { name: zombieName(view.board, zombie), kind: zombie.class, once: zombie.name };
  return extended(deadToken(view, zombie, names), { art: zombie.class, states });
}

function siteArt({ goods }: Site): string {
  if (goods.some(({ name }) => name === 'medicine')) return 'medicine';
  return goods.some(({ name }) => name === 'reloads') ? 'ammunition' : 'loot';
}

function featuresOf(view: View): Feature[] {
  const { mission, exit, vehicle } = view;
  const figures = [...view.survivors, ...view.companions];
  return [
    ...featuresAt(view.blood, 'blood'),
    ...figures
      .filter(({ fate }) => fate === 'dead')
      .map(({ cell, name }) => ({ cell, art: 'corpse', name: LABELS.body(name) })),
    ...view.entries.map(({ cell, sealed }, index) => ({
      cell,
      art: sealed ? 'sealed' : 'entry',
      name: LABELS.entry(index + 1, sealed),
      label: String(index + 1),
      goal: isSweep(mission) && !sealed,
    })),
    ...view.sites.map((site) => ({
      cell: site.cell,
      art: siteArt(site),
      name: LABELS.goods(site.name),
      goal: findAim(mission, 'carry') !== undefined,
    })),
    ...view.companions
      .filter(({ kind, leader, fate }) => kind === 'civilian' && !leader && fate === 'playing')
      .slice(0, 1)
      .map(({ cell }) => ({ cell, art: 'objective', name: LABELS.trapped, goal: true })),
    ...view.lifts.map(({ car }) => ({ cell: car, art: 'lift-car', name: LABELS.lift })),
    ...(vehicle ? [{ ...vehicle, art: 'vehicle' }] : []),
    ...(exit === undefined ? [] : [{ cell: exit, art: 'exit', name: mission.exitName, goal: true }]),
  ];
}

export function sceneOf(view: View): Scene {
  const { board } = view;
  const { open = [], barred = [] } = terrainIn(view).changes;
  // A rider's token stands for the horse too.
  const living = livingOf(view).filter((figure) => figure.kind !== 'horse' || !figure.leader);
  const labels = labelsFor([...view.survivors, ...view.companions].map(({ name }) => name));
  const scene = {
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
  };
  return hasHouseRules(view) ? withHouseRules(view, scene) : scene;
}

const PACE_TONES: Partial<Record<Gait, Zone['tone']>> = { cautious: 'good', walk: 'good', jog: 'fair', trot: 'fair' };

const hunterOf = (view: View, { cell, class: kind, effort }: Zombie) => ({
  cell,
  ways: waysFor(view, zombieLegs(view, kind)),
  move: CLASSES[kind].move + effort,
});

export function overlayOf(view: View, token: string, kind: 'move' | 'sight' | 'threat'): Zone[] {
  const zombie = view.zombies.find((one) => zombieName(view.board, one) === token);
  const figure = zombie ?? livingOf(view).find(({ name }) => name === token);
  if (kind === 'threat') {
    const cells = markedCells(view.board, threatsFrom(view, zombie ? [zombie] : view.zombies));
    return [{ name: LABELS.threat, cells, tone: 'danger' }];
  }
  if (!figure) return [];
  if (kind === 'sight') return [sightZone(sightLines(view), figure.cell, sightRange(view))];
  if ('class' in figure) {
    const { ways, cell, move } = hunterOf(view, figure);
    return [{ name: LABELS.zombieMove, cells: reach(ways, cell, move).cells(), tone: 'danger' }];
  }
  if (figure.kind !== 'survivor') return [];
  const zoneAt = (gait: Gait) => ({
    name: gait,
    cells: destinations(view, figure, gait),
    tone: PACE_TONES[gait] ?? 'poor',
  });
  return bands(...pacesOf(view, figure).map(zoneAt));
}

export function threatsTo(view: View, cells: readonly Cell[]): Threat[] {
  const hunters = view.zombies.flatMap((zombie) => (isBusy(view, zombie) ? [] : hunterOf(view, zombie)));
  return threatsOf(hunters, cells, (cell) => cellsTouching(terrainIn(view), cell));
}
