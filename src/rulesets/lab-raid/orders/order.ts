import type { Cell } from '../../../engine/board/cells.js';
import type { Intent } from '../../../engine/contract/intents.js';
import type { Posture } from '../phases/reveal.js';

/** A cell, or an area by its index with its middle as the cell. */
export interface Place {
  readonly cell: Cell;
  readonly area?: number;
}

/** What each verb takes. */
export const VERBS = {
  breach: 'door',
  attack: 'target',
  go: 'place',
  shoot: 'target',
  open: 'door',
  stack: 'door',
  key: 'nothing',
  give: 'friend',
  shut: 'door',
  cover: 'nothing',
  hold: 'nothing',
} as const;
export type Verb = keyof typeof VERBS;

/** One part of a squad's order. With nobody named it is for all who have points left. */
export interface Clause {
  readonly who: readonly string[];
  readonly verb: Verb;
  readonly place?: Place;
  readonly whom?: string;
}

export interface SquadOrder {
  readonly kind: 'squad';
  readonly clauses: readonly Clause[];
}

export interface TokenOrder {
  readonly kind: 'tokens';
  readonly moves: readonly { token: string; place: Place }[];
  readonly reveals: readonly string[];
  /** Changes whether Klebercom is asked to place what is revealed. */
  readonly byHand?: boolean;
}

export interface PlacingOrder {
  readonly kind: 'placing';
  readonly posture: Posture;
  readonly spots: readonly { name: string; cell: Cell }[];
}

/** L13, in area indexes. Squads and scientists are in the order of their tables. */
export interface Deployment {
  readonly kind: 'set-up';
  readonly squads: readonly number[];
  readonly decoys: readonly number[];
  readonly scientists: readonly number[];
  readonly zombies: readonly number[];
  readonly robot: readonly number[];
  readonly byHand: boolean;
}

export type Order = SquadOrder | TokenOrder | PlacingOrder | Deployment;

/** An order that the bot thinks of, with what it is for. */
export interface Purposed<Own extends Order = Order> {
  readonly intent: Intent;
  readonly order: Own;
}

export type SquadClause = Partial<Clause> & { readonly verb: Verb; readonly friend?: string };

export interface TokenClause {
  readonly verb: 'go' | 'show' | 'hold' | 'ask' | 'auto';
  readonly who?: string;
  readonly place?: Place;
  readonly shown?: readonly string[];
}

export type PlacingClause = { readonly verb: Posture | 'place'; readonly who?: string; readonly spot?: Cell };

/** Squads A, B and C, decoys, scientists, zombies and the robot. */
export const PIECES = ['a', 'b', 'c', 'x', 's', 'z', 'r'] as const;
export type Piece = (typeof PIECES)[number];
export type DeploymentClause = { readonly verb: Piece | 'ask' | 'auto'; readonly areas?: readonly number[] };
