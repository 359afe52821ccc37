/**
 * `side` if most of the voters have taken it, its opposite once they no longer can, and nothing meanwhile.
 * When the vote `isClosed`, those who have not answered never will.
 */
export function majorityOf(
  voters: readonly string[],
  votes: Readonly<Record<string, boolean>>,
  side: boolean,
  isClosed = false,
): boolean | undefined {
  const count = (answer: boolean | undefined) => voters.filter((userId) => votes[userId] === answer).length;
  const half = voters.length / 2;
  if (count(side) > half) return side;
  return count(side) + (isClosed ? 0 : count(undefined)) > half ? undefined : !side;
}
