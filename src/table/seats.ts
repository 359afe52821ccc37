import { figureName } from '../campaign/names.js';
import { enlistSquad } from '../campaign/squads.js';
import type { SeatId } from '../engine/contract/ids.js';
import type { Entrant } from '../engine/contract/rules.js';
import type { Side } from '../engine/contract/ruleset.js';
import { Refusal } from '../engine/refusal.js';
import { freshNames } from '../engine/text/names.js';
import { allOf, bold, counted, headline, text, who } from '../engine/text/report.js';
import { choose } from '../rulesets/index.js';
import { playerName } from '../store/cast.js';
import type { Wishes } from '../store/door-record.js';
import { newSeat, type Seat } from '../store/game-record.js';
import { NOBODY } from '../store/ids.js';
import { digestOf } from '../store/ledger.js';
import { STORYTELLER } from '../store/telling-record.js';
import { markAs, markOf } from './access.js';
import { advance } from './advance.js';
import type { GameUpdate } from './game-update.js';
import { mustNotBeBarred } from './house-rules.js';
import { attend } from './orders.js';
import { usersOf } from './position.js';
import { isKept } from './stand-ins.js';

export interface Person {
  readonly userId: string;
  readonly player: string;
  /** A moderator, who may act as any game's master: they have the server's role for that, or else Manage Server. */
  readonly manages?: boolean;
  /** Has Manage Server itself. */
  readonly administers?: boolean;
}

const BOT = 'The bot';
const seatsOn = ({ game }: GameUpdate, side: Side) => game.seats.filter((seat) => seat.side === side.id);
const peopleOn = (update: GameUpdate, side: Side) =>
  seatsOn(update, side).filter((seat) => seat.userId !== null).length;

function namesInUse(update: GameUpdate, except?: Seat): string[] {
  const played = update.game.step > 0 ? update.ruleset.characters(update.view('revealed')) : [];
  return [
    ...update.game.seats.flatMap((seat) => (seat === except ? [] : seat.names)),
    ...played.map(({ name }) => name),
    // A rewind can undo a figure, but the log still refers to it.
    ...update.game.cast.flatMap(({ name, isFigure }) =>
      isFigure && !except?.names.includes(name) && !update.game.campaignId ? name : [],
    ),
  ];
}

function addSeat(update: GameUpdate, side: Side): Seat {
  const { game } = update;
  const id = (Math.max(-1, ...game.seats.map((seat) => seat.id)) + 1) as SeatId;
  const seat = newSeat({ id, side: side.id, userId: null, player: BOT, names: [] });
  game.seats.push(seat);
  return seat;
}

export function addBots(update: GameUpdate, side: Side, upTo: number): void {
  while (seatsOn(update, side).length < upTo) addSeat(update, side).names = freshNames(1, namesInUse(update));
}

function chooseSide(update: GameUpdate, wanted: string | undefined): Side {
  const { sides, rivals, playersSide } = update.ruleset;
  const hasRoom = (side: Side) => peopleOn(update, side) < side.mostSeats;
  if (wanted === undefined) {
    // Rivals are filled evenly. Any other side is taken only when asked for.
    const [side] = (rivals.length > 0 ? rivals : [playersSide])
      .filter(hasRoom)
      .sort((a, b) => peopleOn(update, a) - peopleOn(update, b));
    if (!side) throw new Refusal(`This game is full, at ${counted(playersSide.mostSeats, 'player')}.`);
    return side;
  }
  return choose(sides, wanted, 'side');
}

/** Throws a Refusal for someone who knows every side's. */
function sideKnownTo({ game }: GameUpdate, userId: string): string | undefined {
  const side = game.insiders[userId] ?? game.pastInsiders[digestOf(userId, game.id)];
  if (side === STORYTELLER)
    throw new Refusal('A storyteller has seen everything, and so can have no seat in this game.');
  return side;
}

/** Notes that a seat's player knows its side's secrets, if it has any. */
export function letInOnSecrets(update: GameUpdate, { userId, side }: Seat): void {
  const { game, ruleset, now } = update;
  if (!userId || game.insiders[userId] || !ruleset.sides.some(({ id, hasSecrets }) => id === side && hasSecrets))
    return;
  game.insiders[userId] = side;
  update.learnt.push({ kind: 'insider', gameId: game.id, digest: digestOf(userId, game.id), side, at: now });
}

/** Gives a seat to a person, or to the bot. */
export function occupy(update: GameUpdate, seat: Seat, person: Person | undefined): void {
  const { game } = update;
  const { id, side, names, joinedStep, calledTurn } = seat;
  const holder = { userId: person?.userId ?? null, player: person?.player ?? BOT, vacated: !person };
  Object.assign(
    seat,
    { stance: undefined, saying: undefined, lastTap: undefined },
    newSeat({ id, side, names, joinedStep, calledTurn, ...holder }),
  );
  if (!person) return;
  mustNotBeBarred(game.home.guildId, person);
  if ((sideKnownTo(update, person.userId) ?? side) !== side)
    throw new Refusal(`${person.player} knows another side's secrets.`);
  if (game.phase !== 'lobby') letInOnSecrets(update, seat);
  update.remember(person);
  if (game.masterId === NOBODY) game.masterId = person.userId;
  update.post({ kind: 'member', userId: person.userId }, `chores:${game.home.threadId}`);
}

/** In a campaign, the figures of the players' own side come from the roster. */
const drawsOnRoster = ({ game, ruleset }: GameUpdate, seat: Seat): boolean =>
  game.campaignId !== undefined && ruleset.campaign.recruit !== undefined && seat.side === ruleset.playersSide.id;

/** A seat as the ruleset takes it. */
export async function entrantOf(update: GameUpdate, seat: Seat): Promise<Entrant> {
  const { game } = update;
  const entrant = { seat: seat.id, side: seat.side, names: seat.names, isPerson: seat.userId !== null };
  const { userId, player } = seat;
  if (!game.campaignId || !userId || !drawsOnRoster(update, seat)) return entrant;
  const taken = namesInUse(update, seat);
  const characters = await update.inCamp(game.campaignId, (camp) =>
    enlistSquad(camp, { userId, player }, seat.names, taken),
  );
  seat.names = characters.map(({ name }) => name);
  return { ...entrant, names: seat.names, characters };
}

function figuresWanted({ ruleset }: GameUpdate, { names = [], figures = 1 }: Wishes): number {
  const count = Math.max(figures, names.length);
  if (count > ruleset.mostFigures)
    throw new Refusal(`A player can run at most ${counted(ruleset.mostFigures, 'figure')}.`);
  return count;
}

/** What a newcomer would get. It refuses what could not be had, so that nobody is asked about it. */
export function checkWishes(update: GameUpdate, userId: string, wishes: Wishes): { side: Side; figures: number } {
  const side = chooseSide(update, wishes.side ?? sideKnownTo(update, userId));
  if (peopleOn(update, side) >= side.mostSeats) throw new Refusal(`${side.name}: every seat is taken.`);
  return { side, figures: figuresWanted(update, wishes) };
}

async function nameFigures(update: GameUpdate, seat: Seat, wishes: Wishes): Promise<Entrant> {
  const { game } = update;
  const { names = [] } = wishes;
  const count = figuresWanted(update, wishes);
  const taken = namesInUse(update, seat);
  const fromRoster = drawsOnRoster(update, seat);
  seat.names = [];
  for (let index = 0; index < count; index++) {
    const wanted = names[index] ?? (index === 0 && game.phase === 'lobby' && !fromRoster ? seat.player : '');
    seat.names.push(fromRoster ? wanted : figureName(wanted, [...taken, ...seat.names]));
  }
  return entrantOf(update, seat);
}

export async function admit(update: GameUpdate, entrant: Entrant): Promise<void> {
  const seat = update.seat(entrant.seat);
  const said = headline(text`${bold(playerName(seat))} joins as ${allOf(seat.names.map(who))}.`);
  await update.record({ kind: 'join', entrant }, [said]);
  seat.joinedStep = update.game.step;
}

async function joinLobby(update: GameUpdate, person: Person, wishes: Wishes): Promise<Seat> {
  const { game } = update;
  const held = update.seatOf(person.userId);
  if (held && Object.values(wishes).every((wish) => wish === undefined)) return held;
  game.seats = game.seats.filter((seat) => seat !== held);
  const side = chooseSide(update, wishes.side ?? held?.side);
  const isFull = seatsOn(update, side).length >= side.mostSeats;
  const seat = isFull ? seatsOn(update, side).find(({ userId }) => userId === null) : addSeat(update, side);
  if (!seat) throw new Refusal(`${side.name}: every seat is taken.`);
  occupy(update, seat, person);
  await nameFigures(update, seat, wishes);
  return seat;
}

async function joinLate(update: GameUpdate, person: Person, wishes: Wishes): Promise<Seat> {
  const { game, ruleset } = update;
  const left = game.seats.find(
    ({ id, userId }) => userId === null && id === game.door.seatLeft[markOf(game, person.userId)],
  );
  const { side } = checkWishes(update, person.userId, { ...wishes, side: wishes.side ?? left?.side });
  const bots = seatsOn(update, side).filter((seat) => seat.userId === null && update.isInPlay(seat));
  const hasRoom = seatsOn(update, side).length < side.mostSeats;
  const wantsOwn = hasRoom && !ruleset.rivals.includes(side) && (side === ruleset.playersSide || bots.length === 0);
  const vacant = wishes.names ? [] : bots.filter(({ vacated }) => vacated);
  const inherited = vacant.find((seat) => seat === left) ?? vacant[0] ?? (wantsOwn ? undefined : bots[0]);
  const emptied = seatsOn(update, side).find((seat) => seat.userId === null);
  const seat = inherited ?? (hasRoom ? addSeat(update, side) : emptied);
  if (!seat) throw new Refusal(`${side.name}: every seat is taken.`);
  await sitDown(update, person, seat, inherited ? undefined : wishes);
  return seat;
}

/** With `wishes` they bring figures of their own, and otherwise they take over the seat's. */
async function sitDown(update: GameUpdate, person: Person, seat: Seat, wishes?: Wishes): Promise<void> {
  occupy(update, seat, person);
  if (wishes) await admit(update, await nameFigures(update, seat, wishes));
  else update.notice(text`${bold(playerName(person))} takes over ${allOf(seat.names.map(who))}.`, { offer: 'orders' });
}

/** Gives a deserted seat to a newcomer. A player whom the bot was keeping it for can still return, as someone new. */
export async function takeOver(update: GameUpdate, person: Person, seat: Seat): Promise<void> {
  if (seat.userId) markAs(update.game, seat.userId, 'welcome');
  await sitDown(update, person, seat, update.isInPlay(seat) ? undefined : {});
  attend(update, seat);
  await advance(update);
}

/** Seats a person: in the lobby, late, in place of the bot, or again after their figures are gone. */
export async function join(update: GameUpdate, person: Person, wishes: Wishes = {}): Promise<Seat> {
  update.mustBeOpen();
  if (update.game.phase === 'lobby') return joinLobby(update, person, wishes);
  const held = update.seatOf(person.userId);
  if (held && !update.isInPlay(held)) await admit(update, await nameFigures(update, held, wishes));
  else if (held && isKept(held)) update.notice(text`${bold(playerName(held))} is back.`);
  const seat = held ?? (await joinLate(update, person, wishes));
  attend(update, seat);
  await advance(update);
  return seat;
}

/** A player with nobody left in play lets the game go on without them. They can still return. */
export async function watch(update: GameUpdate, seat: Seat): Promise<void> {
  if (update.isInPlay(seat)) throw new Refusal('You still have figures in play. Press Orders.');
  attend(update, seat);
  seat.watches = true;
  await advance(update);
}

/** The bot plays on for whoever leaves. When the last person goes, the game pauses rather than playing itself out. */
export async function leave(update: GameUpdate, userId: string, how = text`has left`): Promise<void> {
  const { game } = update;
  update.mustBeOpen();
  const seat = update.seatOf(userId);
  if (!seat) throw new Refusal('You have no seat in this game.');
  if (game.phase === 'lobby') {
    game.seats = game.seats.filter((other) => other !== seat);
    return;
  }
  update.notice(
    text`${bold(playerName(seat))} ${how}. The bot plays ${allOf(seat.names.map(who))} until someone takes the seat.`,
    { offer: 'advertise' },
  );
  markAs(game, userId, 'welcome');
  game.door.seatLeft[markOf(game, userId)] = seat.id;
  occupy(update, seat, undefined);
  const [heir] = usersOf(game.seats);
  if (!heir) game.phase = 'paused';
  else if (game.masterId === userId) game.masterId = heir;
  await advance(update);
}

/** A new master is no storyteller, whatever they once were, and a turn that the last one held goes on. */
export async function makeMaster(update: GameUpdate, userId: string): Promise<void> {
  const { game } = update;
  if (game.masterId === userId) return;
  Object.assign(game, { masterId: userId, telling: undefined });
  if (game.phase === 'playing') await advance(update);
}
