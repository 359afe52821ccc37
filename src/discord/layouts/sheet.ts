import { describeItems } from '../../campaign/stash.js';
import { totalKills } from '../../engine/contract/character.js';
import { counted } from '../../engine/text/report.js';
import { literal, paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';
import type { Sheet } from '../sheets.js';
import { conditionOf } from './roster.js';

export function sheetMessage({ character, player, survivor }: Sheet, portrait: Uint8Array | undefined): Message {
  const { name, stats, current = stats, wounds, kills, gear } = character;
  // A fever's count of bites goes when it ends, and a game's leaves out those that were brought to it.
  const bites = Math.max(
    character.bites ?? 0,
    survivor?.infection?.bites ?? 0,
    wounds.filter(({ bite }) => bite).length,
  );
  const values = Object.entries(stats).map(
    ([stat, full]) => `${stat} ${current[stat] ?? full}${(current[stat] ?? full) === full ? '' : ` of ${full}`}`,
  );
  const record = [counted(totalKills(kills), 'kill'), counted(wounds.length, 'wound'), counted(bites, 'bite')];
  const facts: [string, string][] = survivor ? [['Games survived', String(survivor.games)]] : [];
  if (survivor?.infection) facts.push(['Fever', `until day ${survivor.infection.feverEndsOn}`]);
  const [wound] = survivor?.status === 'alive' ? survivor.wounds : [];
  const healing = wound && `Healed on day ${wound.healsOn}`;
  return {
    content: paragraphs(
      `${strong(name)} · ${literal([...values, ...record].join(' · '))}`,
      survivor &&
        character.seat === undefined &&
        `${literal(conditionOf(survivor))} · ${counted(survivor.games, 'game')} survived`,
      `-# Carries ${literal(describeItems(gear))}`,
    ),
    picture: { kind: 'sheet', character, player, portrait, facts, healing },
  };
}
