import { figureName } from '../campaign/names.js';
import { enlist } from '../campaign/roster.js';
import type { SeatId } from '../engine/contract/ids.js';
import type { Entrant } from '../engine/contract/rules.js';
import type { Side } from '../engine/contract/ruleset.js';
import { Refusal } from '../engine/refusal.js';
import { freshNames } from '../engine/text/names.js';
import { allOf, bold, counted, headline, text, who } from '../engine/text/report.js';
import { choose } from '../rulesets/index.js';
import { playerName } from '../store/cast.js';
import { newSeat, type Seat } from '../store/game-record.js';
import { NOBODY } from '../store/ids.js';
import { digestOf } from '../store/ledger.js';
import { advance } from './advance.js';
import { attend } from './orders.js';
import { usersOf } from './position.js';
import type { Sitting } from './sitting.js';
import { isKept } from './stand-ins.js';

export interface Person {
  readonly userId: string;
  readonly player: string;
  /** Has Manage Server, and so may act as any game's master. */
  readonly manages?: boolean;
}

export interface Wishes {
  readonly side?: string;
  readonly names?: readonly string[];
  readonly figures?: number;
}

const BOT = 'The bot';
const seatsOn = ({ game }: Sitting, side: Side) => game.seats.filter((seat) => seat.side === side.id);
const peopleOn = (sitting: Sitting, side: Side) => seatsOn(sitting, side).filter((seat) => seat.userId !== null).length;

function namesInUse(sitting: Sitting, except?: Seat): string[] {
  const played = sitting.game.step > 0 ? sitting.ruleset.characters(sitting.view('revealed')) : [];
  return [
    ...sitting.game.seats.flatMap((seat) => (seat === except ? [] : seat.names)),
    ...played.map(({ name }) => name),
    // A rewind can undo a figure, but the log still refers to it.
    ...sitting.game.cast.flatMap(({ name, isFigure }) =>
      isFigure && !except?.names.includes(name) && !sitting.game.campaignId ? name : [],
    ),
  ];
}

function addSeat(sitting: Sitting, side: Side): Seat {
  const { game } = sitting;
  const id = (Math.max(-1, ...game.seats.map((seat) => seat.id)) + 1) as SeatId;
  const seat = newSeat({ id, side: side.id, userId: null, player: BOT, names: [] });
  game.seats.push(seat);
  return seat;
}

export function addBots(sitting: Sitting, side: Side, upTo: number): void {
  while (seatsOn(sitting, side).length < upTo) addSeat(sitting, side).names = freshNames(1, namesInUse(sitting));
}

function chooseSide(sitting: Sitting, wanted: string | undefined): Side {
  const { sides, rivals, playersSide } = sitting.ruleset;
  const hasRoom = (side: Side) => peopleOn(sitting, side) < side.mostSeats;
  if (wanted === undefined) {
    // Rivals are filled evenly. Any other side is taken only when asked for.
    const [side] = (rivals.length > 0 ? rivals : [playersSide])
      .filter(hasRoom)
      .sort((a, b) => peopleOn(sitting, a) - peopleOn(sitting, b));
    if (!side) throw new Refusal(`This game is full, at ${counted(playersSide.mostSeats, 'player')}.`);
    return side;
  }
  return choose(sides, wanted, 'side');
}

const sideKnownTo = ({ game }: Sitting, userId: string): string | undefined =>
  game.insiders[userId] ?? game.pastInsiders[digestOf(userId, game.id)];

/** Notes that a seat's player knows its side's secrets, if it has any. */
export function letInOnSecrets(sitting: Sitting, { userId, side }: Seat): void {
  const { game, ruleset, now } = sitting;
  if (!userId || game.insiders[userId] || !ruleset.sides.some(({ id, hasSecrets }) => id === side && hasSecrets))
    return;
  game.insiders[userId] = side;
  sitting.learnt.push({ kind: 'insider', gameId: game.id, digest: digestOf(userId, game.id), side, at: now });
}

/** Gives a seat to a person, or to the bot. */
export function occupy(sitting: Sitting, seat: Seat, person: Person | undefined): void {
  const { game } = sitting;
  const { id, side, names, joinedStep, calledTurn } = seat;
  const holder = { userId: person?.userId ?? null, player: person?.player ?? BOT, vacated: !person };
  Object.assign(
    seat,
    { stance: undefined, saying: undefined, lastTap: undefined },
    newSeat({ id, side, names, joinedStep, calledTurn, ...holder }),
  );
  if (!person) return;
  if ((sideKnownTo(sitting, person.userId) ?? side) !== side)
    throw new Refusal(`${person.player} knows another side's secrets.`);
  if (game.phase !== 'lobby') letInOnSecrets(sitting, seat);
  sitting.remember(person);
  if (game.masterId === NOBODY) game.masterId = person.userId;
  sitting.post({ kind: 'member', userId: person.userId }, `chores:${game.home.threadId}`);
}

/** In a campaign, the figures of the players' own side come from the roster. */
const drawsOnRoster = ({ game, ruleset }: Sitting, seat: Seat): boolean =>
  game.campaignId !== undefined && ruleset.campaign.recruit !== undefined && seat.side === ruleset.playersSide.id;

/** A seat as the ruleset takes it. */
export async function entrantOf(sitting: Sitting, seat: Seat): Promise<Entrant> {
  const { game } = sitting;
  const entrant = { seat: seat.id, side: seat.side, names: seat.names };
  const { userId, player } = seat;
  if (!game.campaignId || !userId || !drawsOnRoster(sitting, seat)) return entrant;
  const taken = namesInUse(sitting, seat);
  const characters = await sitting.inCamp(game.campaignId, (camp) =>
    enlist(camp, { userId, player }, seat.names, taken),
  );
  seat.names = characters.map(({ name }) => name);
  return { ...entrant, names: seat.names, characters };
}

async function nameFigures(sitting: Sitting, seat: Seat, { names = [], figures = 1 }: Wishes): Promise<Entrant> {
  const { game, ruleset } = sitting;
  const count = Math.max(figures, names.length);
  if (count > ruleset.mostFigures)
    throw new Refusal(`A player can run at most ${counted(ruleset.mostFigures, 'figure')}.`);
  const taken = namesInUse(sitting, seat);
  const fromRoster = drawsOnRoster(sitting, seat);
  seat.names = [];
  for (let index = 0; index < count; index++) {
    const wanted = names[index] ?? (index === 0 && game.phase === 'lobby' && !fromRoster ? seat.player : '');
    seat.names.push(fromRoster ? wanted : figureName(wanted, [...taken, ...seat.names]));
  }
  return entrantOf(sitting, seat);
}

export async function admit(sitting: Sitting, entrant: Entrant): Promise<void> {
  const seat = sitting.seat(entrant.seat);
  const said = headline(text`${bold(playerName(seat))} joins as ${allOf(seat.names.map(who))}.`);
  await sitting.record({ kind: 'join', entrant }, [said]);
  seat.joinedStep = sitting.game.step;
}

async function joinLobby(sitting: Sitting, person: Person, wishes: Wishes): Promise<Seat> {
  const { game } = sitting;
  const held = sitting.seatOf(person.userId);
  if (held && Object.values(wishes).every((wish) => wish === undefined)) return held;
  game.seats = game.seats.filter((seat) => seat !== held);
  const side = chooseSide(sitting, wishes.side ?? held?.side);
  const isFull = seatsOn(sitting, side).length >= side.mostSeats;
  const seat = isFull ? seatsOn(sitting, side).find(({ userId }) => userId === null) : addSeat(sitting, side);
  if (!seat) throw new Refusal(`${side.name}: every seat is taken.`);
  occupy(sitting, seat, person);
  await nameFigures(sitting, seat, wishes);
  return seat;
}

async function joinLate(sitting: Sitting, person: Person, wishes: Wishes): Promise<Seat> {
  const { ruleset } = sitting;
  const side = chooseSide(sitting, wishes.side ?? sideKnownTo(sitting, person.userId));
  const bots = seatsOn(sitting, side).filter((seat) => seat.userId === null && sitting.isInPlay(seat));
  const hasRoom = seatsOn(sitting, side).length < side.mostSeats;
  const wantsOwn = hasRoom && !ruleset.rivals.includes(side) && (side === ruleset.playersSide || bots.length === 0);
  const inherited = bots.find(({ vacated }) => vacated && !wishes.names) ?? (wantsOwn ? undefined : bots[0]);
  const emptied = seatsOn(sitting, side).find((seat) => seat.userId === null);
  const seat = inherited ?? (hasRoom ? addSeat(sitting, side) : emptied);
  if (!seat) throw new Refusal(`${side.name}: every seat is taken.`);
  occupy(sitting, seat, person);
  if (inherited)
    sitting.notice(text`${bold(playerName(person))} takes over ${allOf(seat.names.map(who))}.`, { offer: 'orders' });
  else await admit(sitting, await nameFigures(sitting, seat, wishes));
  return seat;
}

/** Seats a person: in the lobby, late, in place of the bot, or again after their figures are gone. */
export async function join(sitting: Sitting, person: Person, wishes: Wishes = {}): Promise<Seat> {
  sitting.mustBeOpen();
  if (sitting.game.phase === 'lobby') return joinLobby(sitting, person, wishes);
  const held = sitting.seatOf(person.userId);
  if (held && !sitting.isInPlay(held)) await admit(sitting, await nameFigures(sitting, held, wishes));
  else if (held && isKept(held)) sitting.notice(text`${bold(playerName(held))} is back.`);
  const seat = held ?? (await joinLate(sitting, person, wishes));
  attend(sitting, seat);
  await advance(sitting);
  return seat;
}

/** A player with nobody left in play lets the game go on without them. They can still return. */
export async function watch(sitting: Sitting, seat: Seat): Promise<void> {
  if (sitting.isInPlay(seat)) throw new Refusal('You still have figures in play. Press Orders.');
  attend(sitting, seat);
  seat.watches = true;
  await advance(sitting);
}

/** The bot plays on for whoever leaves. When the last person goes, the game pauses rather than playing itself out. */
export async function leave(sitting: Sitting, userId: string): Promise<void> {
  const { game } = sitting;
  sitting.mustBeOpen();
  const seat = sitting.seatOf(userId);
  if (!seat) throw new Refusal('You have no seat in this game.');
  if (game.phase === 'lobby') {
    game.seats = game.seats.filter((other) => other !== seat);
    return;
  }
  sitting.notice(
    text`${bold(playerName(seat))} has left. The bot plays ${allOf(seat.names.map(who))} until someone uses /game join.`,
  );
  occupy(sitting, seat, undefined);
  const [heir] = usersOf(game.seats);
  if (!heir) game.phase = 'paused';
  else if (game.masterId === userId) game.masterId = heir;
  await advance(sitting);
}
