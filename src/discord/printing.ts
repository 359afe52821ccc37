import { jobsIn } from '../background/job.js';
import { inBackground } from '../background/pool.js';
import { cellName } from '../engine/board/cell-names.js';
import type { Ruleset } from '../engine/contract/ruleset.js';
import { Refusal, refuseIf } from '../engine/refusal.js';
import { listed } from '../engine/text/report.js';
import type { Wanted } from '../print/index.js';
import { PARTS, PRINTABLE, usualFor } from '../print/parts.js';
import { rulesetById, scenarioOf } from '../rulesets/index.js';
import type { Game } from '../store/game-record.js';
import { Position } from '../table/position.js';
import { type Slash, type Typing, typedIn } from './command.js';
import { literal } from './markdown.js';
import type { Message } from './message.js';
import { limitRate } from './rate.js';
import { sheetsHere } from './sheets.js';

const printing = jobsIn<typeof import('../print/index.js')>('print/index');

const partIn = ({ interaction }: Slash | Typing) =>
  PARTS.find((part) => part === interaction.options.getString('what')) ?? 'everything';

/** The ruleset that the options ask for. */
export function askedToPrint(context: Slash | Typing): Ruleset {
  const id = context.interaction.options.getString('ruleset');
  return id ? rulesetById(id) : usualFor(partIn(context), typedIn(context, 'scenario'));
}

/** The answer is public, so it holds what the public knows (G7): the ground, and the figures in sight. */
async function asItStands({ db }: Slash, game: Game): Promise<Wanted['game']> {
  refuseIf(game.step === 0 && 'This game has no map until it starts. Start it, or name a scenario to print.');
  const position = await Position.load(db, game);
  const view = position.view('public');
  const { fog: _, tokens, ...scene } = position.ruleset.scene(view);
  const custom = game.custom as { name: string } | undefined;
  const name = custom?.name ?? scenarioOf(position.ruleset, game.scenario).name;
  const places = tokens.map(({ name, kind, cell }) => `${name} (${kind}) on ${cellName(scene.board, cell)}`);
  return {
    name,
    scene: { ...scene, tokens: [] },
    position: `${name}, at turn ${position.turn}. ${position.ruleset.status(view).goal} In sight: ${listed(places) || 'nobody'}.`,
  };
}

/** In a game's or campaign's thread, its own map and sheets, unless the options ask for something else. */
export async function printMessage(context: Slash): Promise<Message> {
  const { interaction, userId } = context;
  limitRate('heavy', userId);
  const [part, asked] = [partIn(context), typedIn(context, 'scenario')];
  const looksHere =
    !asked &&
    !interaction.options.getString('ruleset') &&
    (interaction.channel?.isThread() !== false || part === 'sheets');
  const game = looksHere ? await context.gameHere() : undefined;
  const here = game ?? (looksHere ? await context.campaignHere() : undefined);
  const ruleset = here ? rulesetById(here.rulesetId) : askedToPrint(context);
  if (!ruleset.printable)
    throw new Refusal(
      `${ruleset.name} cannot be printed. ${listed(PRINTABLE.map(({ name }) => name))} can: name one as the ruleset.`,
    );
  const { id, name } = scenarioOf(ruleset, game && !game.custom ? game.scenario : asked);
  const wanted: Wanted = {
    part,
    filled: (here ? await sheetsHere(context) : [])
      .filter(({ character: { fate } }) => fate !== 'dead' && fate !== 'turned')
      .map(({ character, player }) => ({ character, player })),
    game: game && part === 'everything' ? await asItStands(context, game) : undefined,
  };
  const paper = interaction.options.getString('paper') === 'letter' ? 'letter' : 'a4';
  const data = await inBackground(userId, printing('printKitOf', ruleset.id, paper, id, wanted));
  const sheets = part === 'sheets' && wanted.filled?.length ? 'Record sheets' : 'Blank record sheets';
  const [subject, file] =
    part === 'everything'
      ? [wanted.game?.name ?? name, game ? 'game' : id]
      : [part === 'rules' ? `The rules of ${ruleset.name}` : sheets, part];
  return {
    content: `${literal(subject)}, for a real table. Print it at 100%, not "fit to page".`,
    files: [{ name: `${ruleset.id}-${file}-${paper}.pdf`, data }],
  };
}
