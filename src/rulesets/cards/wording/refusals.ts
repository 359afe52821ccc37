import { eitherOf } from '../../../engine/text/report.js';
import { type CardId, FLAME_LENGTH, isGun, nameOf } from '../player-cards.js';
import type { Human } from '../state.js';
import { FIRE, ZOMBIE } from '../tables.js';

export const WHY = {
  fewSeats: 'This game needs a player and a horde player.',
  twoDrafts: 'A game has one draft: choose draw-draft or blind-draft, not both.',
  noStart: 'That map has no start.',
  smallMap: (spaces: number, steps: number) =>
    `That map is too small: it needs ${spaces} spaces ${steps} or more steps from the start.`,
  noRoom: 'There is no room on the map for another figure.',
  unwelcome: 'The horde player is not allowing new characters.',

  oneThing: 'Choose one thing to do.',
  oneOfEach: 'A turn is one move and one action, with one card.',
  taken: (who: string, place: string) => `${who} is on ${place}. Choose an empty space.`,
  tooFar: (name: string, place: string, steps: number) =>
    `${name} cannot reach ${place} in ${steps} steps. A climb takes a whole move.`,
  trapped: (name: string) => `${name} is trapped, and cannot move until a friend stops next to them (C17).`,
  noWeapon: 'Say which card to use, as in "grenade K12".',
  notHeld: ({ name, cards }: Human, id: CardId) =>
    `${name} has no ${nameOf(id)}, only: ${cards.map((card) => nameOf(card.id)).join(', ')}.`,
  passive: (id: CardId) => `The ${nameOf(id)} works by itself. Use another card.`,
  empty: (id: CardId) => `The ${nameOf(id)} is ${isGun(id) ? 'empty: reload it' : 'used up'}.`,
  moved: (id: CardId) => `The ${nameOf(id)} cannot fire in a turn with a move.`,
  noPatient: 'A health pack is for you, or a human next to you.',
  unhurt: (name: string) => `${name} is not hurt.`,
  notBeside: (name: string) => `Move next to ${name} first.`,
  noGun: (name: string, id: CardId) => `${name} has no ${nameOf(id)} to reload.`,
  full: (id: CardId) => `The ${nameOf(id)} is full.`,
  noAmmunition: (id: CardId) => `There is no ammunition left for the ${nameOf(id)}.`,
  noSupplier: 'To refill, stand next to someone with the ammunition pack.',
  noneShort: 'You have no gun that needs refilling.',
  noWork: 'There is nothing to work on.',
  worked: 'Somebody has already worked on it this round.',
  farFromWork: (place: string) => `To work, stand on or next to ${place}.`,

  otherFloor: (name: string) => `${name} is on another floor.`,
  outOfRange: (name: string, distance: number, id: CardId, range: number) =>
    `${name} is ${distance} spaces away, and the ${nameOf(id)} reaches ${range}.`,
  tooClose: (name: string, id: CardId, nearest: number) =>
    `${name} is too close: the ${nameOf(id)} needs ${nearest} or more spaces.`,
  unseen: (name: string) => `${name} cannot be seen from there.`,
  tooMany: (id: CardId, most: number) => `The ${nameOf(id)} takes no more than ${most} at a time.`,
  repeated: 'Name each target once.',
  notZombie: (name: string) => `${name} is not a zombie.`,
  fewShots: (loaded: number) => `Each space takes a shot, and it holds ${loaded}.`,
  apart: 'The targets must be next to each other.',
  longLine: (length: number) => `That line is ${length} spaces long, and the most is ${FLAME_LENGTH}.`,
  crossedLine: 'The line cannot cross itself.',
  hiddenLine: 'The whole line must be in sight.',

  trade: (discards: CardId[], takes: CardId[]) =>
    `Say "keep", or discard ${eitherOf(discards.map(nameOf))}${takes.length > 0 ? ` and take ${eitherOf(takes.map(nameOf))}, as in "discard ${nameOf(discards[0] as CardId)} take ${nameOf(takes[0] as CardId)}"` : ''}.`,
  shamble: `A zombie moves up to ${ZOMBIE.move}, or attacks a human next to it.`,
  landing: (off: number, place: string) =>
    `The throw lands within ${off} of ${place}, and not through a wall: "land ${place}".`,

  outOfTurn: 'While the players take their turns you can only discard a card that is in play (C7).',
  twoRests: (one: string, other: string) => `Choose ${one} or ${other}, not both.`,
  bareMore: 'Put a card or an exception before "more".',
  notInHand: (title: string) => `${title} is not in your hand.`,
  inPlay: (title: string) => `${title} is already in play.`,
  onHuman: (title: string) => `Play ${title} on a standing human.`,
  onZombie: (title: string) => `Play ${title} on one of your zombies.`,
  promoted: (title: string) => `${title} is for an ordinary zombie.`,
  spent: 'That zombie has had its turn.',
  notYours: (name: string) => `${name} is not one of your zombies.`,
  sent: (name: string) => `${name} already has an order.`,
  intoFire: 'Zombies will not enter fire.',
  noFooting: 'No zombie can stand there.',
  leaderStays: 'This leader stays until it is destroyed.',
  noSuchCard: (title: string) => `You have no ${title}.`,
  noTinder: `Fire spreads to at most ${FIRE.spread} empty spaces a round, beside a fire or a burning zombie.`,
};
