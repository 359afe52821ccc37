// B3: a soldier is drawn from the bag, and carries out its order.

import type { Cell } from '../../../engine/board/cells.js';
import { nerveOf, noiseOf, qualityOf, targetFor } from '../combat.js';
import type { Event, Gait } from '../events.js';
import { crowdAround, othersCells } from '../figures.js';
import { isAt, isCover, pathToward } from '../ground.js';
import { knows } from '../knacks.js';
import { aimOf, chargeFor, siteBeside } from '../orders/legal.js';
import { type Act, moveOf, type Verb } from '../orders/order.js';
import { makeNoise, type Play, passes } from '../play.js';
import { isWayOutOpen } from '../stage.js';
import type { Soldier } from '../state.js';
import { SMOKE_TURNS } from '../tables.js';
import { attack } from './attack.js';

type Deed = (play: Play, soldier: Soldier, act: Act) => void;

export function walk(play: Play, soldier: Soldier, path: Cell[], how: Gait): void {
  soldier.cell = path.at(-1) ?? soldier.cell;
  if (path.length > 1) play.events.push({ kind: 'moved', who: soldier.name, how, path });
}

export function assume(play: Play, soldier: Soldier, posture: NonNullable<Soldier['posture']>): void {
  soldier.posture = posture;
  play.events.push({ kind: 'posture', who: soldier.name, posture });
}

function idle(play: Play, { name }: Soldier, why: Extract<Event, { kind: 'idle' }>['why']): void {
  play.events.push({ kind: 'idle', who: name, why });
}

function move(play: Play, soldier: Soldier, { verb, to }: Act, how: Gait): void {
  if (to === undefined) return;
  walk(play, soldier, pathToward(play, soldier, to, moveOf(verb), othersCells(play, soldier)), how);
}

/** Passing sheds a pin, and failing means going down. */
function steels(play: Play, soldier: Soldier, reason: 'pinned' | 'charge', crowd = 1): boolean {
  const passed = passes(play, { name: soldier.name }, reason, nerveOf(soldier, crowd));
  if (passed) soldier.pins = Math.max(0, soldier.pins - 1);
  else assume(play, soldier, 'down');
  return passed;
}

const fire: Deed = (play, soldier, act) => {
  const aim = aimOf(soldier, act, soldier.cell);
  const target = targetFor(play, aim, act.target);
  if (target) attack(play, aim, target);
  else idle(play, soldier, 'no-target');
};

const DEEDS: Record<Verb, Deed> = {
  fire,
  advance(play, soldier, act) {
    move(play, soldier, act, 'advance');
    fire(play, soldier, act);
  },
  run: (play, soldier, act) => move(play, soldier, act, 'run'),
  // B15. Its one test serves for pins too.
  charge(play, soldier, act) {
    const found = chargeFor(play, soldier, act.target, othersCells(play, soldier));
    if (!found) return idle(play, soldier, 'no-target');
    if (!steels(play, soldier, 'charge', crowdAround(play.groups, found.target))) return;
    walk(play, soldier, found.path, 'run');
    attack(play, aimOf(soldier, act, soldier.cell), found.target);
  },
  ambush: (play, soldier) => assume(play, soldier, 'ambush'),
  rally(play, soldier) {
    if (passes(play, { name: soldier.name }, 'rally', qualityOf(soldier))) soldier.pins = 0;
  },
  down: (play, soldier) => assume(play, soldier, 'down'),
  hide(play, soldier, act) {
    move(play, soldier, act, 'creep');
    if (isCover(play.board, soldier.cell)) assume(play, soldier, 'hidden');
    else idle(play, soldier, 'no-cover');
  },
  smoke(play, soldier, { to = soldier.cell }) {
    soldier.stores.smoke = (soldier.stores.smoke ?? 0) - 1;
    play.smoke = [...play.smoke, { cell: to, lastTurn: play.turn + SMOKE_TURNS }];
    makeNoise(play, to, noiseOf('smoke'));
    play.events.push({ kind: 'smoke', who: soldier.name, cell: to, pool: play.noises.length });
  },
  plant(play, soldier) {
    const site = siteBeside(play, soldier.cell);
    if (!site) return idle(play, soldier, 'no-charge');
    site.workLeft = Math.max(0, site.workLeft - (knows(soldier, 'sapper') ? 2 : 1));
    play.events.push({ kind: 'planted', who: soldier.name, site: site.name, workLeft: site.workLeft });
  },
};

export function obey(play: Play, soldier: Soldier, act: Act): void {
  if (soldier.fate !== 'playing') return;
  if (play.shaken.has(soldier)) {
    idle(play, soldier, 'shaken');
    return;
  }
  delete soldier.posture;
  const needsTest = soldier.pins > 0 && !['rally', 'down', 'charge'].includes(act.verb);
  if (!needsTest || steels(play, soldier, 'pinned')) DEEDS[act.verb](play, soldier, act);
  if (isWayOutOpen(play) && isAt(play.board, soldier.cell, play.base)) {
    soldier.fate = 'safe';
    play.events.push({ kind: 'left', who: soldier.name });
  }
}
