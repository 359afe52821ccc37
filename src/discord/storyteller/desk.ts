// The storyteller's private panel: the whole map, and all that they have in hand.
import { cellName } from '../../engine/board/cell-names.js';
import { formatted } from '../../engine/text/formatted.js';
import { plain } from '../../engine/text/report.js';
import { shortened } from '../../engine/text/typed-text.js';
import { turnPicture } from '../../render/map-jobs.js';
import type { Campaign } from '../../store/campaign-record.js';
import type { Game } from '../../store/game-record.js';
import { reportFor } from '../../store/logs.js';
import { type Ask, isHeld, nextMissionOf, type Telling } from '../../store/telling-record.js';
import { Position } from '../../table/position.js';
import { heldStep } from '../../table/storyteller/hold.js';
import { button, idOf, row } from '../components.js';
import type { Context } from '../context.js';
import { waitingLine } from '../layouts/status.js';
import { storyOf } from '../layouts/story.js';
import { fitted, literal, paragraphs, strong, timestamp } from '../markdown.js';
import type { Message } from '../message.js';
import { portraitsOf } from '../portraits.js';
import { ownCompany } from './access.js';

export const deskButton = () => button('Storyteller’s desk', idOf('desk'));

const narrateButton = () => button('Narrate…', idOf('narrating'));
const secretsButton = () => button('Notes and whispers', idOf('secrets', -1));

function askLine(ask: Ask): string {
  const stands =
    ask.kind === 'test' ? `for ${ask.figure}` : `${Object.keys(ask.votes).length} of ${ask.voters.length} have chosen`;
  return `- Asked: ${literal(shortened(plain(formatted(ask.question)), 60))} (${literal(stands)}), until ${timestamp(ask.deadline)}`;
}

const HOLDS = { next: '- The next turn will wait for your word.', every: '- Every turn will wait for your word.' };

function inHand({ asks, holds }: Telling, campaign: Campaign | undefined): string[] {
  const next = campaign && nextMissionOf(campaign)?.name;
  return [...asks.map(askLine), ...(holds ? [HOLDS[holds]] : []), ...(next ? [`- Next mission: ${strong(next)}`] : [])];
}

async function gameDesk(context: Context, game: Game, campaign: Campaign | undefined): Promise<Message> {
  const [position, telling] = [await Position.load(context.db, game), game.telling as Telling];
  const { ruleset } = position;
  const view = position.view('revealed');
  const { board } = ruleset.scene(view);
  const ambushes = ruleset
    .repertoire(view)
    .pieces.flatMap(({ name, holds, cell }) =>
      holds ? `- ${literal(`${name}: ${holds}`)}, at ${cellName(board, cell)}` : [],
    );
  const step = await heldStep(position);
  const foreseen = step
    ? ['**If you change nothing, the turn goes like this:**', ...storyOf([step], 'revealed', 1800)]
    : [];
  const traces = step && reportFor(step, 'revealed').traces;
  const portraits = await portraitsOf(context.db, game);
  const hold = telling.holds
    ? button('Stop holding', idOf('hold', 'none'))
    : button('Hold the next turn', idOf('hold', 'next'));
  const release = idOf('release', game.id, game.turnStep ?? 0);
  return {
    content: paragraphs(
      '### Your desk',
      waitingLine(position),
      ...fitted([...ambushes, ...inHand(telling, campaign)], 1400),
      ...foreseen,
    ),
    blocks: [],
    picture: turnPicture(ruleset, view, {
      title: `Turn ${position.turn}, with nothing hidden`,
      zoom: 'whole',
      traces,
      portraits,
    }),
    rows: [
      ...row(isHeld(game) && button('Post the turn', release, 'Success'), narrateButton(), hold),
      ...row(secretsButton(), button('Look again', idOf('desk'))),
    ],
  };
}

export async function deskMessage(context: Context): Promise<Message> {
  const { game, campaign } = await ownCompany(context);
  if (game?.step) return gameDesk(context, game, campaign);
  const stands = game ? 'The game has not started.' : `Day ${campaign?.day}. The threat is ${campaign?.story.threat}.`;
  return {
    content: paragraphs(
      '### Your desk',
      stands,
      ...fitted(inHand((game ?? campaign)?.telling as Telling, campaign), 3500),
    ),
    blocks: [],
    rows: row(narrateButton(), secretsButton()),
  };
}
