// Carries out a storyteller's change, and says what came of it and who knows.
import type { Camp } from '../../campaign/camp.js';
import { cellName } from '../../engine/board/cell-names.js';
import { Refusal } from '../../engine/refusal.js';
import type { GameUpdate } from '../../table/game-update.js';
import { type Directed, directCamp, directGame, mustWorkAtCamp } from '../../table/storyteller/directing.js';
import { findNamed, type Names, namesAt, namesOn, oneNamed } from '../../table/storyteller/names.js';
import { mustTell } from '../../table/storyteller/sitting.js';
import { cellNamed, tokenNamed } from '../../table/tokens.js';
import { type Slash, typedIn } from '../command.js';
import { row } from '../components.js';
import { fitted, markdown, paragraphs } from '../markdown.js';
import type { Message } from '../message.js';
import { companyHere } from '../speaking.js';
import { deskButton } from './desk.js';
import { type Form, type Tool, wishFor } from './tools.js';

const formOf = (context: Slash, names: Names, place: (typed: string) => string): Form => ({
  names,
  text: (option) => typedIn(context, option)?.trim() || undefined,
  number: (option) => context.interaction.options.getInteger(option) ?? undefined,
  flag: (option) => context.interaction.options.getBoolean(option) ?? undefined,
  place: (option) => place(typedIn(context, option)?.trim() ?? ''),
});

function inGame(context: Slash, word: Tool, update: GameUpdate): Promise<Directed> {
  update.mustBeOpen();
  mustTell(update.game, context.userId);
  const { ruleset } = update;
  const view = update.view('revealed');
  const [names, scene, { pieces }] = [namesOn(update, 'revealed'), ruleset.scene(view), ruleset.repertoire(view)];
  function place(typed: string): string {
    const found = findNamed(names.place, typed);
    if (found && !findNamed(names.figure, typed)) return found.id;
    if (!found && !/\d/.test(typed))
      throw new Refusal(`No place or figure is called "${typed}". Give a cell like K12.`);
    return cellName(
      scene.board,
      pieces.find(({ name }) => name === found?.id)?.cell ?? cellNamed(scene, found?.id ?? typed),
    );
  }
  const { effect, figure: typed, other: _, ...added } = wishFor(word, formOf(context, names, place));
  const figure = typed && (findNamed(names.figure, typed)?.id ?? tokenNamed(scene, typed).name);
  return directGame(update, { ...added, figure, effects: [effect] });
}

function atCamp(context: Slash, word: Tool, camp: Camp): Directed {
  mustTell(camp.campaign, context.userId);
  mustWorkAtCamp(context.interaction.options.getString('effect') ?? word);
  const names = namesAt(camp);
  const { effect, figure, other } = wishFor(word, formOf(context, names, String));
  const survivors = [figure, other].flatMap((typed) =>
    typed ? Number(oneNamed(names.figure, typed, 'a survivor').id) : [],
  );
  return directCamp(camp, [effect], survivors);
}

export async function change(context: Slash, word: Tool): Promise<Message> {
  const { game, campaign } = await companyHere(context);
  let done: Directed | undefined;
  if (game) done = await context.change(game.id, (update) => inGame(context, word, update));
  else if (campaign)
    await context.actInCamp(campaign.id, (camp) => {
      done = atCamp(context, word, camp);
    });
  if (!done) throw new Refusal('There is no game or camp here.');

  const head = done.isSeen ? 'Done. The players are told what they witness, and not who did it.' : 'Done, unannounced.';
  const lines = done.lines.map(({ spans }) => `> ${markdown(spans)}`);
  return { content: paragraphs(head, ...fitted(lines, 1700)), rows: row(deskButton()) };
}
