// S37, S51–S53: people, dogs and horses that go with the party.

import { roomAt } from '../../../engine/board/board.js';
import { bearing, type Cell, cellsOf, range } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { allowance, fieldFrom } from '../../../engine/routes/routes.js';
import { test } from '../combat.js';
import { isDog, isExit, isPlaying, livingOf, obstacles, partyOf, shortened, survivorOf } from '../figures.js';
import { DOG_LEGS, PERSON, waysFor } from '../mobility.js';
import { isSeen, type Play, tell } from '../play.js';
import type { Companion, Living, Survivor, Zombie } from '../state.js';
import { COMPANIONS, DOG, GAITS, HORSE } from '../tables.js';
import { canBoard } from '../targets.js';
import { isByTheBook, isFirstTerms } from '../terms.js';
import type { Declared } from './declare.js';
import { takeOff } from './harm.js';
import { flee } from './rout.js';
import { travel } from './travel.js';

/** What an animal senses, through any wall, nearest first. */
function sensed({ board, zombies }: Play, from: Cell, within: { outdoors: number; indoors: number }): Zombie[] {
  return zombies
    .filter(({ cell }) => range(board, from, cell) <= within[roomAt(board, cell) < 0 ? 'outdoors' : 'indoors'])
    .sort((a, b) => range(board, from, a.cell) - range(board, from, b.cell));
}

/** S51: as much of a route as a horse will take. */
export function reined(play: Play, horse: Companion, route: readonly Cell[]): readonly Cell[] {
  const feared = sensed(play, horse.cell, HORSE.senses);
  const clearance = (from: Cell) => Math.min(...feared.map(({ cell }) => range(play.board, from, cell)));
  const now = clearance(horse.cell);
  const isToward = clearance(route.at(-1) ?? horse.cell) < now;
  const refused = route.findIndex(
    (cell) =>
      (isToward && range(play.board, horse.cell, cell) > HORSE.walk) ||
      clearance(cell) < Math.min(now, HORSE.shiesWithin),
  );
  if (refused < 0) return route;
  horse.hasShied = true;
  tell(play, { kind: 'shied', who: horse.name });
  return route.slice(0, refused);
}

/** S52: a dog at heel ambles or keeps its companion's pace, and runs when that will not do. */
function paceOf(follower: Companion, leader: Survivor, distance: number): number {
  const { runs } = COMPANIONS[follower.kind];
  const pace = GAITS[leader.gait].upTo;
  const atHeel = pace < DOG.keepsPace.from ? DOG.ambles : Math.min(pace, DOG.keepsPace.to);
  return follower.kind === 'dog' && distance <= atHeel ? atHeel : runs;
}

function follow(play: Play, follower: Companion, leader: Survivor, goal: Cell): void {
  const ways = waysFor(play, follower.kind === 'dog' ? DOG_LEGS : PERSON);
  const field = fieldFrom(ways, [follower.cell], { blocked: obstacles(play) });
  const move = allowance(shortened(follower, paceOf(follower, leader, field.at(goal))));
  const route = field.wayTo(goal).filter((cell) => field.at(cell) <= move);
  const others = livingOf(play).filter((figure) => figure !== follower);
  if (route.length < 2) return;
  travel(play, follower, { gait: 'follow', route, isClaimed: (at) => others.some(({ cell }) => cell === at) });
}

export function moveCompanions(play: Play, { intents }: Declared): void {
  for (const follower of play.companions.filter((one) => isPlaying(one) && one.kind !== 'horse')) {
    if (!follower.leader) {
      const finder = partyOf(play).find(
        ({ cell, nerve }) => nerve !== 'routing' && canBoard(play, cell, follower.cell),
      );
      if (!finder) continue;
      follower.leader = finder.id;
      tell(play, { kind: 'befriended', who: finder.name, companion: follower.name, is: follower.kind });
    }
    if (follower.standingSince !== undefined) continue;
    const leader = survivorOf(play, follower.leader);
    const action = intents.get(leader.id)?.action;
    follow(play, follower, leader, follower.kind === 'dog' && action?.kind === 'send' ? action.at : leader.cell);
    const isOut = isExit(play, follower.cell) || canBoard(play, follower.cell, leader.cell);
    if (isPlaying(follower) && leader.fate === 'escaped' && isOut) takeOff(play, follower, 'escaped');
  }
}

/** S53 */
function standOrFollow(play: Play, dog: Companion, leader: Survivor): void {
  const hasJustRouted = leader.nerve === 'routing' && play.shaken.has(leader);
  if (!hasJustRouted && dog.standingSince === undefined) return;
  dog.standingSince ??= play.turn;
  const result = test(play.dice, dog.morale, 'dog morale');
  const follows = result.passed || play.turn - dog.standingSince >= DOG.standsFor;
  if (follows) delete dog.standingSince;
  tell(play, { kind: 'dog-tested', who: dog.name, test: result, follows });
}

/** S51, S52. A warning gives the bearing of the nearest zombie that nobody sees, and no more. */
function warn(play: Play, animal: Living, leader?: Survivor): void {
  const is = animal.kind === 'horse' ? 'horse' : 'dog';
  const isQuiet = play.mission.night || leader?.gait === 'still';
  const within = is === 'horse' ? HORSE.senses : isQuiet ? DOG.warnsWhenQuiet : DOG.warns;
  const hidden = sensed(play, animal.cell, within).find((zombie) => !isSeen(play, zombie));
  if (hidden)
    tell(play, { kind: 'warned', who: animal.name, is, bearing: bearing(play.board, animal.cell, hidden.cell) });
}

/** S51 */
function spook(play: Play, horse: Companion, rider?: Survivor): void {
  const feared = cellsOf(sensed(play, horse.cell, HORSE.senses));
  const nearest = lowest(feared, (cell) => range(play.board, horse.cell, cell));
  if (nearest === undefined || range(play.board, horse.cell, nearest) >= HORSE.shiesWithin) return;
  const result = test(play.dice, horse.morale, 'horse morale');
  tell(play, { kind: 'spooked', who: horse.name, test: result }, play.sight[horse.cell] === 1);
  if (result.passed) return;
  delete horse.leader;
  flee(play, horse, 'bolt', feared, shortened(horse, COMPANIONS.horse.runs));
  // A horse with nowhere to go keeps its rider.
  if (isPlaying(horse) && horse.cell === rider?.cell) horse.leader = rider.id;
}

export function warnAndSpook(play: Play): void {
  for (const dog of partyOf(play).filter(isDog)) warn(play, dog, dog);
  for (const animal of play.companions.filter(isPlaying)) {
    const leader = animal.leader && survivorOf(play, animal.leader);
    if (animal.kind === 'horse') {
      if (!isFirstTerms(play) && (leader || (isByTheBook(play) && play.sight[animal.cell]))) warn(play, animal);
      if (leader || isByTheBook(play)) spook(play, animal, leader);
    } else if (animal.kind === 'dog' && leader) {
      standOrFollow(play, animal, leader);
      warn(play, animal, leader);
    }
  }
}
