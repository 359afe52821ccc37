// A test for one player, or a choice for the party. Neither holds up a turn, and each is settled at its deadline.
import { Refusal } from '../../engine/refusal.js';
import { counted, plain } from '../../engine/text/report.js';
import { newId } from '../../store/ids.js';
import { addSpeech } from '../../store/speeches.js';
import type { Ask, Telling } from '../../store/telling-record.js';
import { campDeadline } from '../camp-update.js';
import { keepSpeech, NARRATOR, newSpeech } from '../speech.js';
import type { Sitting } from './sitting.js';

const MOST_ASKS = 10;

type Asked<One = Ask> = One extends Ask ? Omit<One, 'id' | 'deadline'> : never;
type Choice = Extract<Ask, { kind: 'choice' }>;

export function ask({ update, record, venue }: Sitting, telling: Telling, asked: Asked): void {
  if (telling.asks.length >= MOST_ASKS)
    throw new Refusal(`${MOST_ASKS} questions are open already, which is the limit.`);
  const id = newId();
  telling.asks.push({ ...asked, id, deadline: campDeadline(record, Date.now()) });
  // The story keeps the question as narration. Its post is the one with the buttons.
  const speech = newSpeech(venue, telling, NARRATOR, asked.question);
  update.writes.push((db) => addSpeech(db, speech));
  const owner = venue.gameId ? { gameId: venue.gameId } : { campaignId: record.id };
  update.posts.push({ lane: update.lane, body: { kind: 'ask', askId: id, ...owner } });
}

/** The option that is listed first wins a tie, and stands if nobody votes. */
function verdictOn({ options, votes }: Choice): string {
  const counts = options.map((_, place) => Object.values(votes).filter((vote) => vote === place).length);
  const [most, cast] = [Math.max(...counts), Object.keys(votes).length];
  const how =
    cast === 0 ? 'Nobody chose, so the first stands' : `The party chooses, by ${most} of ${counted(cast, 'vote')}`;
  return `${how}: **${options[counts.indexOf(most)]}**`;
}

/** Gives what came of it. */
async function settle(sitting: Sitting, telling: Telling, one: Ask): Promise<string> {
  const { update, record } = sitting;
  telling.asks = telling.asks.filter((other) => other !== one);
  const narrate = (words: string | undefined) => {
    const speech = words && newSpeech(sitting.venue, telling, NARRATOR, words);
    if (speech) keepSpeech(update, speech, record.home);
  };
  if (one.kind === 'choice') {
    narrate(`${one.question}\n${verdictOn(one)}`);
    return 'Everyone has chosen: see the new post.';
  }
  const { passed, spans } = await sitting.roll(one);
  narrate(passed ? one.pass : one.fail);
  return plain(spans);
}

/** `option` is the place of the one chosen. */
export async function answerAsk(sitting: Sitting, userId: string, id: string, option: number): Promise<string> {
  const { telling } = sitting.record;
  const one = telling?.asks.find((other) => other.id === id);
  if (!telling || !one) throw new Refusal('That has been settled already.');
  if (one.kind === 'test') {
    if (one.userId !== userId) throw new Refusal(`That test is for ${one.figure}.`);
    return settle(sitting, telling, one);
  }
  const playing = sitting.players.map((player) => player.userId);
  if (!playing.includes(userId) || one.options[option] === undefined)
    throw new Refusal('Only the players have a say in that.');
  one.votes[userId] = option;
  const isAwaited = one.voters.some((voter) => playing.includes(voter) && !(voter in one.votes));
  if (isAwaited) return `You chose “${one.options[option]}”. You can change it until everyone has chosen.`;
  return settle(sitting, telling, one);
}

export async function settleOverdueAsks(sitting: Sitting): Promise<void> {
  const { record } = sitting;
  for (const one of record.telling?.asks.filter(({ deadline }) => deadline <= Date.now()) ?? []) {
    // Nobody may have seen it yet, and nothing resolves in a pause.
    if (record.trouble || ('phase' in record && record.phase === 'paused'))
      one.deadline = campDeadline(record, Date.now());
    else if (record.telling?.asks.includes(one)) await settle(sitting, record.telling, one);
  }
}
