// Catch me up: what the reader's own figures did and suffered, what else mattered, and how things stand.
import { chaptersOf, linesOf, saidIn } from '../../archive/chapters.js';
import { countOf, type Played, totalKills } from '../../engine/contract/character.js';
import type { Audience } from '../../engine/contract/rules.js';
import { formatted, linesIn } from '../../engine/text/formatted.js';
import { counted, type Line, listed } from '../../engine/text/report.js';
import { creditOf } from '../../keepsakes/speech.js';
import { passageOf } from '../../kit/telling/passage.js';
import type { Seat } from '../../store/game-record.js';
import type { Step } from '../../store/logs.js';
import type { Said } from '../../store/speeches.js';
import type { Position } from '../../table/position.js';
import { literal, markdown, strong } from '../markdown.js';
import { waitingLine } from './status.js';
import { passageLines } from './story.js';

const FATES = { playing: 'is in play', safe: 'is safe', dead: 'is dead', turned: 'has turned' };

function changesIn(was: Played, now: Played): string[] {
  if (now.fate !== was.fate && now.fate !== 'safe') return [FATES[now.fate]];
  const stats = Object.entries(now.current).flatMap(([stat, value]) =>
    value === was.current[stat] ? [] : `${stat} ${was.current[stat] ?? 0} → ${value}`,
  );
  const gear = [...new Set([...was.gear, ...now.gear].map(({ name }) => name))].flatMap((item) => {
    const [had, has] = [countOf(was.gear, item), countOf(now.gear, item)];
    return had === has ? [] : `${item} ${had} → ${has}`;
  });
  const wounds = now.wounds.slice(was.wounds.length).map(({ place }) => place);
  const kills = totalKills(now.kills) - totalKills(was.kills);
  return [
    ...(now.fate === was.fate ? [] : [FATES[now.fate]]),
    ...(wounds.length > 0 ? [`${counted(wounds.length, 'new wound')} (${listed([...new Set(wounds)])})`] : []),
    ...stats,
    ...(kills > 0 ? [counted(kills, 'more kill')] : []),
    ...gear,
  ];
}

function changeLines(then: Position, now: Position, audience: Audience, { id }: Seat): string[] {
  const figuresIn = (position: Position) =>
    position.ruleset.characters(position.view(audience)).filter(({ seat }) => seat === id);
  const earlier = figuresIn(then);
  return figuresIn(now).flatMap((figure) => {
    const was = earlier.find(({ key }) => key === figure.key);
    const changes = was ? changesIn(was, figure) : [];
    return changes.length > 0 ? `${strong(figure.name)}: ${literal(changes.join(' · '))}` : [];
  });
}

/** Even with every sign escaped, a line so long fits a page. */
const LONGEST_LINE = 600;

/** The words are quoted, so that none can pass for a line of the story. */
const speechLines = (speech: Said): string[] => [
  markdown(creditOf(speech)) + (speech.picture ? ', with a picture' : ''),
  ...linesIn(formatted(speech.words), LONGEST_LINE).flatMap((line) => (line.length > 0 ? `> ${markdown(line)}` : [])),
];

/** What has been said in the game, and at the camp before it. */
export interface Talk {
  readonly camp: readonly Said[];
  readonly game: readonly Said[];
}

/** `then` is the game as it was before `steps`, or at the first of them. */
export function recapLines(
  then: Position,
  now: Position,
  steps: readonly Step[],
  userId: string,
  { camp, game }: Talk,
): string[] {
  const [audience, seat] = [now.audienceFor(userId), now.seatOf(userId)];
  const isOwn = (line: Line) =>
    seat !== undefined &&
    (line.seat === seat.id ||
      line.spans.some((span) => typeof span === 'object' && 'name' in span && seat.names.includes(span.name)));
  const chapters = chaptersOf(steps);
  const story = [
    ...(camp.length > 0 ? ['\n__At camp__', ...camp.flatMap(speechLines)] : []),
    ...chapters.flatMap(({ title, steps: own }, index) => {
      const passage = passageOf(linesOf(own, audience), index === chapters.length - 1 ? 'whole' : 'brief', isOwn);
      const [heading = `\n__${title}__`, ...told] = passageLines({ title, ...passage });
      const lines = [...saidIn(chapters, index, game).flatMap(speechLines), ...told];
      return lines.length > 0 ? [heading, ...lines] : [];
    }),
  ];
  const latest = saidIn(chapters, chapters.length, game).flatMap(speechLines);
  if (latest.length > 0) story.push('\n__Said since__', ...latest);
  const changes = seat ? changeLines(then, now, audience, seat) : [];
  const { goal, figures } = now.ruleset.status(now.view(audience));
  return [
    ...(changes.length > 0 ? ['**What changed for you**', ...changes] : []),
    ...(story.length > 0 ? story : ['Nothing has happened since.']),
    '\n**Now**',
    ...[goal, ...figures].map(literal),
    waitingLine(now),
  ];
}
