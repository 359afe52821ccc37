// What a game or a campaign keeps for its storyteller.
import { z } from 'zod';

/** In a game's `insiders`, for whoever has had a storyteller's sight of it. */
export const STORYTELLER = 'storyteller';

/** Begins the id of a mission that a storyteller has brought. No place's can. */
export const BROUGHT = '_told-';

const asked = { id: z.string(), question: z.string(), deadline: z.number() };

const askSchema = z.discriminatedUnion('kind', [
  z.object({
    ...asked,
    kind: z.literal('test'),
    userId: z.string(),
    figure: z.string(),
    /** What is tested, unless it is a bare chance. It passes when the dice add up to `upTo` or less. */
    stat: z.string().optional(),
    test: z.object({ dice: z.int(), sides: z.int(), upTo: z.int() }),
    /** Only the one that comes of it is ever told. */
    pass: z.string().optional(),
    fail: z.string().optional(),
  }),
  z.object({
    ...asked,
    kind: z.literal('choice'),
    options: z.array(z.string()),
    /** Whom it waits for, and by user the place of the option that each has chosen. */
    voters: z.array(z.string()),
    votes: z.record(z.string(), z.int()),
  }),
]);
export type Ask = z.infer<typeof askSchema>;

export const tellingSchema = z.object({
  userId: z.string(),
  player: z.string(),
  asks: z.array(askSchema).default([]),
  /** Which turns wait for their word. */
  holds: z.enum(['next', 'every']).optional(),
  /** The turn that has been held, by the step that opened it, and the actors of the step that will end it. */
  held: z.object({ turnStep: z.int(), actors: z.array(z.string()), isReleased: z.boolean() }).optional(),
  /** How many of the game's latest steps no player was told of. */
  unseenSteps: z.int().optional(),
  /** A campaign's next mission. Its `id` is a place's if it is one of the arc's, and then it has no `own`. */
  next: z
    .object({
      id: z.string(),
      name: z.string(),
      own: z
        .object({
          listed: z.object({
            id: z.string(),
            name: z.string(),
            goal: z.string(),
            risk: z.string(),
            reward: z.string(),
          }),
          custom: z.unknown().optional(),
        })
        .optional(),
      /** What its horde is multiplied by, where it had to be fitted. */
      pressure: z.number().optional(),
      isLaunched: z.boolean().optional(),
    })
    .optional(),
});
export type Telling = z.infer<typeof tellingSchema>;

export type Told = { readonly telling?: Telling | undefined } & ({ masterId: string } | { founderId: string });

/** A game's master, or a campaign's founder. */
export const leaderOf = (told: Told): string => ('masterId' in told ? told.masterId : told.founderId);

/** The role goes with being master, or founder: it lapses when someone else is made that. */
export function storytellerOf(told: Told): string | undefined {
  const leader = leaderOf(told);
  return told.telling?.userId === leader ? leader : undefined;
}

type Playing = Told & { readonly turnStep?: number | undefined };

/** The hold on the present turn, if it has been held. */
export const holdOn = (game: Playing): Telling['held'] =>
  storytellerOf(game) && game.telling?.held?.turnStep === (game.turnStep ?? 0) ? game.telling?.held : undefined;

export const isHeld = (game: Playing): boolean => holdOn(game)?.isReleased === false;

/** The mission that a campaign's storyteller has chosen, until the party sets out on it. */
export const nextMissionOf = (told: Told): Telling['next'] =>
  storytellerOf(told) && !told.telling?.next?.isLaunched ? told.telling?.next : undefined;

export const deadlinesOfAsks = ({ telling }: Pick<Told, 'telling'>): number[] =>
  telling?.asks.map(({ deadline }) => deadline) ?? [];

export function extendAsks({ telling }: Pick<Told, 'telling'>, until: number): void {
  for (const ask of telling?.asks ?? []) ask.deadline = Math.max(ask.deadline, until);
}

/** Takes a forgotten user out, with all that they asked or were asked. */
export function tellingWithout(telling: Telling | undefined, userId: string): Telling | undefined {
  if (!telling || telling.userId === userId) return undefined;
  const asks = telling.asks.flatMap((ask): Ask | Ask[] => {
    if (ask.kind === 'test') return ask.userId === userId ? [] : ask;
    const { [userId]: _, ...votes } = ask.votes;
    return { ...ask, votes, voters: ask.voters.filter((voter) => voter !== userId) };
  });
  return { ...telling, asks };
}
