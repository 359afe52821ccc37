import type { Board } from '../../../engine/board/board.js';
import { cellName } from '../../../engine/board/cell-names.js';
import type { Audience } from '../../../engine/contract/rules.js';
import { allOf, type Line, type Report, story, text } from '../../../engine/text/report.js';
import { marked } from '../../../kit/names.js';
import type { Event } from '../events.js';
import { PACES } from '../tables.js';
import { seesAll, type View } from '../view.js';
import { FIGHTING } from './events/fights.js';
import { HORDE_DOINGS } from './events/horde.js';
import { NERVES } from './events/morale.js';
import { MOVING, type Moved, moveWords } from './events/moves.js';
import { SET_UP } from './events/set-up.js';
import type { Place, Tellers } from './phrases.js';
import { tracesOf } from './traces.js';

const TELLERS: Tellers<Event> = { ...SET_UP, ...MOVING, ...FIGHTING, ...HORDE_DOINGS, ...NERVES };

const isPlainMove = (event: Event): event is Moved =>
  event.kind === 'moved' && PACES.some((pace) => pace === event.gait);

/** Plain moves share a line and so do sightings, each where the first would be, which leaves room for the fighting. */
function linesOf(events: readonly Event[], at: Place, board: Board): Line[] {
  const moves = events.filter(isPlainMove);
  const sightings = events.filter((event) => event.kind === 'spotted');
  const told = <Kind extends Event['kind']>(kind: Kind, event: Extract<Event, { kind: Kind }>) =>
    TELLERS[kind](marked(event), at, board);
  return events.flatMap((event) => {
    if (event === moves[0]) return story(text`${allOf(moves.map((move) => moveWords(marked(move), at)))}.`, 'S12');
    if (event === sightings[0])
      return told('spotted', { kind: 'spotted', zombies: sightings.flatMap(({ zombies }) => zombies) });
    return moves.some((move) => move === event) || sightings.some((one) => one === event)
      ? []
      : told(event.kind, event);
  });
}

export function reportOf(events: readonly Event[], { board }: View, audience: Audience): Report {
  const at: Place = (cell) => (cell === undefined ? 'nowhere' : cellName(board, cell));
  const known = events.filter(({ unseen }) => !unseen || seesAll(audience));
  return {
    lines: linesOf(known, at, board),
    traces: known.flatMap((event) => tracesOf(event, seesAll(audience))),
  };
}
