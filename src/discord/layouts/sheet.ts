import { describeItems } from '../../campaign/stash.js';
import { totalKills } from '../../engine/contract/character.js';
import { counted } from '../../engine/text/report.js';
import type { SheetJob } from '../../render/jobs.js';
import type { Survivor } from '../../store/campaign-record.js';
import { literal, paragraphs, strong } from '../markdown.js';
import type { Message } from '../message.js';
import { conditionOf } from './roster.js';

export function sheetMessage(picture: SheetJob, survivor?: Survivor): Message {
  const { character, parts = [] } = picture;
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
  return {
    content: paragraphs(
      `${strong(name)} · ${literal([...values, ...record].join(' · '))}`,
      survivor &&
        character.seat === undefined &&
        `${literal(conditionOf(survivor))} · ${counted(survivor.games, 'game')} survived`,
      ...parts.map(
        ({ heading, entries }) => `-# ${heading}: ${literal(entries.map((entry) => entry.name).join(', '))}`,
      ),
      `-# Carries ${literal(describeItems(gear))}`,
    ),
    picture,
  };
}
