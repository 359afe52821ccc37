import { chaptersOf } from '../../archive/chapters.js';
import { seedsOf } from '../../archive/seeds.js';
import type { Audience } from '../../engine/contract/rules.js';
import { listed } from '../../engine/text/report.js';
import type { Portraits } from '../../render/jobs.js';
import { turnPicture } from '../../render/map-jobs.js';
import { describeScene } from '../../render/words.js';
import { reportFor, type Step } from '../../store/logs.js';
import type { Position } from '../../table/position.js';
import { button, idOf, row } from '../components.js';
import { fitted, literal, mention, paragraphs } from '../markdown.js';
import { LAID_OUT_LENGTH, type Message } from '../message.js';
import { ordersButton, recapButton, resumeButton, returnButton, waitingLine, watchButton } from './status.js';
import { resultHeading, storyOf } from './story.js';

export interface Telling {
  /** The game as the last of `steps` left it. */
  readonly position: Position;
  readonly steps: readonly Step[];
  readonly audience: Audience;
  readonly ping: readonly string[];
  readonly portraits: Portraits;
  /** Why there is no picture, where the position must be told in words. */
  readonly inWords?: string;
}

function titleOf({ steps, position }: Telling): string {
  const turns = [...new Set(steps.filter(({ kind }) => kind === 'orders').map(({ turn }) => turn))];
  if (steps[0]?.kind === 'start') return 'The game begins';
  const soFar = turns.at(-1) === position.turn && position.game.phase !== 'over' ? ' so far' : '';
  if (turns.length > 1) return `Turns ${turns[0]}–${turns.at(-1)}${soFar}`;
  if (turns.length === 0) return `Turn ${position.turn}: ${steps.at(-1)?.kind === 'end' ? 'called off' : 'a change'}`;
  return `Turn ${turns[0]}${soFar}`;
}

export function turnMessage(telling: Telling): Message {
  const { position, steps, audience, ping, portraits, inWords } = telling;
  const { game, ruleset } = position;
  const [first, last] = [steps[0] as Step, steps.at(-1) as Step];
  const isLatest = last.number >= game.step - (game.telling?.unseenSteps ?? 0);
  const isEnd = isLatest && game.phase === 'over';
  const view = position.view(audience);
  const { goal, hint } = ruleset.status(view);
  const title = titleOf(telling);
  const seeds = seedsOf(game);

  const head = paragraphs(`### ${title}`, first.kind === 'start' && literal(goal));
  const foot = paragraphs(
    isEnd && resultHeading(position),
    isLatest && !isEnd && hint !== undefined && `> ${literal(hint)}`,
    isLatest && waitingLine(position),
    isEnd && ping.length > 0 && ping.map(mention).join(' '),
    first.kind === 'start' && `-# The dice are sealed. Their seed's SHA-256 is \`${seeds[0].commitment}\``,
    isEnd &&
      `-# ${seeds.length > 1 ? 'The last seeds were' : 'The seed was'} ${listed(seeds.slice(-3).map(({ seed }) => `\`${seed}\``))}. Check every die with \`/game export\` and \`deadletter verify\`.`,
    inWords && `-# ${inWords}`,
  );
  const room = LAID_OUT_LENGTH - head.length - foot.length - 4;
  const words = inWords ? fitted(describeScene(ruleset.scene(view)).map(literal), Math.floor(room * 0.55)) : [];
  const story = storyOf(steps, audience, room - words.join('\n').length);
  const latestPlay = chaptersOf(steps).findLast((chapter) => chapter.steps.some(({ kind }) => kind === 'orders'));
  const traces = (latestPlay?.steps ?? steps).flatMap((step) => reportFor(step, audience).traces);
  const dice = button('Dice', idOf('dice', game.id, first.number, last.number, 0));
  const ending = [
    button('Replay', idOf('replay', game.id)),
    button('Export', idOf('export', game.id)),
    !game.campaignId && button('Rematch', idOf('rematch', game.id), 'Primary'),
    !game.campaignId && button('Found a campaign', idOf('found', game.id)),
  ];
  return {
    content: paragraphs(head, ...story, ...words, foot),
    blocks: [],
    rows: isEnd
      ? row(dice, ...ending)
      : [
          ...row(
            ordersButton({ ...game, turn: position.turn }),
            dice,
            recapButton(game),
            isLatest && game.phase === 'paused' && resumeButton(game),
          ),
          ...(isLatest && position.awaitsReturns ? row(returnButton(game), watchButton(game)) : []),
        ],
    picture: inWords ? undefined : turnPicture(ruleset, view, { title, traces, portraits }),
    ping,
  };
}
