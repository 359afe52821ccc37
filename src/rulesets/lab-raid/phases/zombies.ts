// L5 and L17.

import { inContact, terrainIn } from '../../../engine/board/terrain.js';
import { lowest } from '../../../engine/lists.js';
import { fieldFrom } from '../../../engine/routes/routes.js';
import { ON_FOOT, waysOf } from '../../../engine/routes/ways.js';
import { walkBetween } from '../bunker/areas.js';
import { needsOf } from '../combat.js';
import { isZombie, modelNamed } from '../crews.js';
import type { Clause } from '../orders/order.js';
import { enter, nextZombie, type Play } from '../play.js';
import type { Model } from '../state.js';
import { profileOf } from '../tables.js';
import { strike } from './harm.js';
import { closeIn, moveTo, reachOf } from './move.js';

const BEHIND_A_DOOR = 10_000;

/** The nearest on foot. Zombies open no door, so anyone that they can walk to comes first. */
function preyOf(play: Play, zombie: Model): Model | undefined {
  const field = fieldFrom(waysOf(terrainIn(play), ON_FOOT), [zombie.cell]);
  return lowest(
    play.models.filter((model) => profileOf(model).side),
    ({ cell }) => Math.min(field.at(cell), BEHIND_A_DOOR + walkBetween(play.board, zombie.cell, cell)),
  );
}

function hunt(play: Play, zombie: Model, prey: Model): void {
  const within = reachOf(play, zombie);
  const spot = within.cells.find((cell) => inContact(terrainIn(play), cell, prey.cell));
  if (spot === undefined) closeIn(play, zombie, prey.cell);
  else moveTo(play, zombie, within, spot);
  const needs = needsOf(terrainIn(play), zombie, zombie.cell, 'bite', prey);
  if (needs) strike(play, zombie, 'bite', prey, needs);
}

/** Each obeys the umpire's first clause that is meant for it. With none, it goes for the nearest of the living. */
export function moveZombies(play: Play, clauses: readonly Clause[] = []): void {
  for (const zombie of play.models.filter(isZombie)) {
    const clause = clauses.find(({ who }) => who.includes(zombie.name)) ?? clauses.find(({ who }) => who.length === 0);
    const prey = modelNamed(play, clause?.whom) ?? preyOf(play, zombie);
    if (clause?.place) closeIn(play, zombie, clause.place.cell);
    else if (prey && clause?.verb !== 'hold') hunt(play, zombie, prey);
    zombie.spent = 0;
  }
}

export function raiseTheBitten(play: Play): void {
  for (const { name, cell, keys } of play.bodies.filter(({ rises }) => rises <= play.turn)) {
    const zombie = Object.assign(enter(play, nextZombie(play), cell, keys), { was: name });
    play.events.push({ kind: 'rose', who: zombie.name, was: name, cell: zombie.cell });
  }
  play.bodies = play.bodies.filter(({ rises }) => rises > play.turn);
}
