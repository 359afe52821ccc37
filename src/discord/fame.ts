// The hall of fame: the best few of each list, or one list a page at a time.
import { counted } from '../engine/text/report.js';
import { shortened } from '../engine/text/typed-text.js';
import { bestPlayers, finishedCampaigns, type Marks, theFallen, type Window } from '../store/fame.js';
import { button, idOf, row } from './components.js';
import type { Context } from './context.js';
import { literal, mention, paragraphs, strong } from './markdown.js';
import type { Message } from './message.js';
import { pageLine, pageOf, pageRows } from './paging.js';
import { sightIn } from './visibility.js';

const [BEST_FEW, ON_PAGE] = [3, 15];

type Entry = Marks & { words: string };

const players = (by: 'kills' | 'survived', noun: string) => async (context: Context, window: Window) =>
  (await bestPlayers(context.db, by, window)).map((one) => ({
    ...one,
    words: `${mention(one.userId)}: ${counted(one.score, noun)}`,
  }));

async function campaigns(context: Context, window: Window): Promise<Entry[]> {
  const sees = sightIn(context);
  return (await finishedCampaigns(context.db, window)).map((one) => {
    const named = sees(one)
      ? `${strong(shortened(one.campaign, 50))}: ${literal(one.name)}`
      : 'A campaign that you cannot see';
    return { ...one, words: `${named}, ${one.isWon ? 'won' : 'lost'} after ${counted(one.chapters, 'mission')}` };
  });
}

const fallen = async (context: Context, window: Window): Promise<Entry[]> =>
  (await theFallen(context.db, window)).map((one) => ({
    ...one,
    words: `${strong(one.name)} (${mention(one.userId)}) ${one.hasTurned ? 'turned' : 'died'} with ${counted(one.kills, 'kill')}`,
  }));

const LISTS = [
  { id: 'kills', title: 'Kills', read: players('kills', 'kill') },
  { id: 'survived', title: 'Missions survived', read: players('survived', 'mission') },
  { id: 'campaigns', title: 'Campaigns finished', read: campaigns },
  { id: 'fallen', title: 'The fallen', read: fallen },
];

const linesOf = (entries: readonly Entry[], skip: number): string[] =>
  entries.length === 0
    ? ['-# None yet.']
    : entries.map(({ words, isAltered, isImported }, index) =>
        [`${skip + index + 1}\\. ${words}`, isAltered && '✎', isImported && '⇩'].filter(Boolean).join(' '),
      );

const keyTo = (entries: readonly Entry[]) => [
  entries.some(({ isAltered }) => isAltered) && '-# ✎ includes a game that a master changed or rewound',
  entries.some(({ isImported }) => isImported) && '-# ⇩ includes a campaign that was imported from a file',
];

async function overview(context: Context): Promise<Message> {
  const window = { guildId: context.guildId, skip: 0, take: BEST_FEW };
  const lists = await Promise.all(LISTS.map(async (list) => ({ ...list, entries: await list.read(context, window) })));
  const longer = lists.filter(({ entries }) => (entries[0]?.total ?? 0) > BEST_FEW);
  return {
    content: paragraphs(
      '## Hall of fame',
      ...lists.flatMap(({ title, entries }) => [`### ${title}`, ...linesOf(entries, 0)]),
      ...keyTo(lists.flatMap(({ entries }): Entry[] => entries)),
      '-# A game counts once it has been played to a result.',
    ),
    blocks: [],
    rows: row(...longer.map(({ id, title }) => button(title, idOf('fame', id, 0)))),
  };
}

export async function fameMessage(context: Context, listId = '', wanted = 0): Promise<Message> {
  const list = LISTS.find(({ id }) => id === listId);
  if (!list) return overview(context);
  const { guildId } = context;
  const [first] = await list.read(context, { guildId, skip: 0, take: 1 });
  const page = pageOf(wanted, first?.total ?? 0, ON_PAGE);
  const entries = await list.read(context, { guildId, ...page });
  return {
    content: paragraphs(`## ${list.title}`, ...linesOf(entries, page.skip), ...keyTo(entries), pageLine(page)),
    blocks: [],
    rows: pageRows(idOf('fame', list.id), page, button('Hall of fame', idOf('fame', 'all', 0))),
  };
}
