// A mission's words for one seat. Only the report of a game that is over has them: the table hands each to its player.
import type { SeatId } from '../../engine/contract/ids.js';
import { headline, type Line, type Span } from '../../engine/text/report.js';
import { WHISPERED } from './wording.js';

export const WHISPER = 'whisper';

export interface Whisper {
  readonly kind: typeof WHISPER;
  readonly isSecret: true;
  readonly seat: SeatId;
  readonly hearer: Span[];
  readonly words: Span[];
}

export const whisperLine = ({ seat, hearer, words }: Whisper): Line => ({
  ...headline(WHISPERED(hearer, words)),
  key: WHISPER,
  seat,
});
