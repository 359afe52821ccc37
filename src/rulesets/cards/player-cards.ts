import { z } from 'zod';
import { PLAYER_TEXTS as TEXTS } from './wording/card-texts.js';

export interface Weapon {
  readonly range: number;
  /** The nearest space that it can target: 1 where the card says "close". */
  readonly nearest: number;
  /** The sides of its damage die. */
  readonly damage: number;
  readonly difficulty: number;
  /** What it is aimed at: zombies, spaces, the centre of a blast, or the turning points of a line. */
  readonly aim: 'zombies' | 'spaces' | 'blast' | 'line';
  readonly targets: number;
  readonly radius?: number;
  readonly thrown?: true;
  readonly burns?: true;
  readonly needsStillness?: true;
}

export interface PlayerCard {
  readonly title: string;
  readonly text: string;
  readonly weapon?: Weapon;
  /** Shots between reloads, or uses in all where nothing is carried. */
  readonly loaded?: number;
  readonly carried?: number;
}

const weapon = (
  range: number,
  nearest: number,
  damage: number,
  difficulty: number,
  more?: Partial<Weapon>,
): Weapon => ({
  range,
  nearest,
  damage,
  difficulty,
  aim: 'zombies',
  targets: 1,
  ...more,
});

export const FLAME_LENGTH = 10;

/** C10. The first three are the standard cards. */
const TABLE = {
  club: { ...TEXTS.club, weapon: weapon(1, 1, 6, 10) },
  rifle: { ...TEXTS.rifle, weapon: weapon(10, 2, 8, 10), loaded: 5, carried: 50 },
  health: { ...TEXTS.health, loaded: 3 },
  chainsaw: { ...TEXTS.chainsaw, weapon: weapon(1, 1, 12, 10) },
  pistol: { ...TEXTS.pistol, weapon: weapon(10, 1, 4, 13), loaded: 15, carried: 60 },
  revolver: { ...TEXTS.revolver, weapon: weapon(10, 1, 8, 15), loaded: 6, carried: 30 },
  shotgun: { ...TEXTS.shotgun, weapon: weapon(7, 1, 8, 10, { targets: 2 }), loaded: 2, carried: 50 },
  smg: { ...TEXTS.smg, weapon: weapon(10, 2, 4, 10, { targets: 3 }), loaded: 10, carried: 40 },
  assault: { ...TEXTS.assault, weapon: weapon(10, 2, 8, 10, { aim: 'spaces', targets: 3 }), loaded: 30, carried: 90 },
  sniper: { ...TEXTS.sniper, weapon: weapon(15, 1, 8, 7, { needsStillness: true }), loaded: 5, carried: 40 },
  launcher: { ...TEXTS.launcher, weapon: weapon(15, 5, 10, 12, { aim: 'blast', radius: 1 }), loaded: 1, carried: 12 },
  grenade: { ...TEXTS.grenade, weapon: weapon(7, 1, 10, 10, { aim: 'blast', radius: 2, thrown: true }), loaded: 3 },
  firebomb: {
    ...TEXTS.firebomb,
    weapon: weapon(7, 1, 8, 10, { aim: 'blast', radius: 1, thrown: true, burns: true }),
    loaded: 3,
  },
  flamethrower: {
    ...TEXTS.flamethrower,
    weapon: weapon(FLAME_LENGTH, 1, 8, 10, { aim: 'line', targets: FLAME_LENGTH, burns: true }),
    loaded: 5,
  },
  armour: TEXTS.armour,
  shield: { ...TEXTS.shield, weapon: weapon(1, 1, 1, 7) },
  ammo: TEXTS.ammo,
} satisfies Record<string, PlayerCard>;

export type CardId = keyof typeof TABLE;
export const CARDS: Readonly<Record<CardId, PlayerCard>> = TABLE;
export const CARD_IDS = Object.keys(TABLE) as CardId[];
export const HAND = 3;
export const STANDARD = CARD_IDS.slice(0, HAND);
export const ADVANCED = CARD_IDS.slice(HAND);

export const cardIdSchema = z.enum(CARD_IDS);
export const heldSchema = z.object({ id: cardIdSchema, loaded: z.int().min(0), carried: z.int().min(0) });
export type Held = z.infer<typeof heldSchema>;

export const fresh = (id: CardId): Held => ({ id, loaded: CARDS[id].loaded ?? 0, carried: CARDS[id].carried ?? 0 });
export const nameOf = (id: CardId): string => CARDS[id].title.toLowerCase();
export const isGun = (id: CardId): boolean => CARDS[id].carried !== undefined;
export const isEmpty = ({ id, loaded }: Held): boolean => CARDS[id].loaded !== undefined && loaded === 0;
/** What a standing order never spends. */
export const isScarce = (id: CardId): boolean => id === 'launcher' || (CARDS[id].loaded !== undefined && !isGun(id));
