import { spaces } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { dueIn } from '../../../kit/missions/pressure.js';
import { bodyOf, isBurning, isStanding, playersOf, roundsToNight, zombieName } from '../figures.js';
import { bringZombies, makeBreed, type Play } from '../play.js';
import { ASK_AGAIN, DUSK } from '../tables.js';
import { scorch } from './harm.js';

const PACK = 3;
/** Past this pressure more zombies would only queue, so they come tougher instead. */
const CROWDED = 4;

/** C13 */
export function burn(play: Play): void {
  for (const human of play.humans) if (isStanding(human) && isBurning(play, human.cell)) scorch(play, human);
  play.fires = play.fires.filter(({ lastRound }) => lastRound > play.turn);
}

/** C6, C19, C22: they come in packs, by each way in in turn. */
export function reinforce(play: Play): void {
  const due = dueIn(play.turn, play.mission.arrivals * Math.min(play.pressure, CROWDED));
  const brutes = Math.max(0, 1 - CROWDED / play.pressure);
  for (let pack = 0; pack * PACK < due; pack++) {
    const entry = play.entries[(play.turn + pack) % play.entries.length] ?? play.site;
    for (const zombie of bringZombies(play, entry, Math.min(PACK, due - pack * PACK)))
      if (dueIn(zombie.number, brutes) > 0) makeBreed(zombie, 'brute');
  }
}

/** C4: a player whose zombie is destroyed takes over another, and one who lies still is asked again. */
export function recallFallen(play: Play): void {
  for (const human of playersOf(play)) {
    if (human.fate === 'down' && play.turn + 1 - (human.askedIn ?? 0) >= ASK_AGAIN) human.choice = 'fallen';
    if (human.fate !== 'turned' || bodyOf(play, human.actor)) continue;
    const spare = play.zombies.filter(({ player, breed, carries }) => !player && !carries && breed === 'zombie');
    const body = lowest(spare, ({ cell }) => spaces(play.board, cell, human.cell));
    if (!body) continue;
    body.player = human.actor;
    play.events.push({ kind: 'possessed', who: human.name, body: zombieName(play, body) });
  }
}

export function startRound(play: Play): void {
  play.turn++;
  play.spread = 0;
  const roundsLeft = roundsToNight(play);
  if (roundsLeft === 0 || roundsLeft === DUSK) play.events.push({ kind: 'darkened', roundsLeft });
  for (const human of play.humans) Object.assign(human, { acted: false, soaked: 0, parried: false });
  play.zombies = play.zombies.map(({ boost: _boost, spent: _spent, ...zombie }) => zombie);
}
