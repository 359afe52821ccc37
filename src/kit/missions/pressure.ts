// How a scenario's numbers follow the size of the party.

/** Sizes between one, three and six lie on straight lines. Past six the line goes on if it rises. */
export function forPartySize([one, three, six]: readonly [number, number, number], size: number): number {
  const slope = size < 3 ? (three - one) / 2 : (six - three) / 3;
  return three + ((slope < 0 ? Math.min(size, 6) : size) - 3) * slope;
}

/** A rate such as 1.5 a turn, as whole numbers: 1, 2, 1, 2… */
export const dueIn = (turn: number, rate: number): number => Math.floor(turn * rate) - Math.floor((turn - 1) * rate);
