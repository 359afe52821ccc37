import { z } from 'zod';

/** A place in a game, held by a person or by the bot. Seats count from 0. */
export type SeatId = number & { readonly brand: 'seat' };

/** What takes one order: a figure, a squad, a horde, a set-up. Up to 8 letters, digits or hyphens. */
export type ActorId = string & { readonly brand: 'actor' };

export const seatIdSchema = z.int().nonnegative() as unknown as z.ZodType<SeatId>;
export const actorIdSchema = z.string().regex(/^[\w-]{1,8}$/) as unknown as z.ZodType<ActorId>;
