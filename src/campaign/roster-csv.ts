import { stringify } from 'csv-stringify/sync';
import { totalKills } from '../engine/contract/character.js';
import type { Campaign } from '../store/campaign-record.js';
import { playerOf } from './camp.js';
import { describeItems } from './stash.js';

export function rosterCsv(campaign: Campaign): string {
  const { survivors } = campaign;
  const stats = [...new Set(survivors.flatMap((survivor) => Object.keys(survivor.stats)))];
  const rows = survivors.map((survivor) => [
    survivor.name,
    playerOf(campaign, survivor),
    survivor.status,
    ...stats.map((stat) => survivor.stats[stat]),
    survivor.games,
    totalKills(survivor.kills),
    survivor.wounds.map(({ place }) => place).join(', '),
    survivor.wounds[0]?.healsOn,
    survivor.infection?.feverEndsOn,
    describeItems(survivor.gear),
  ]);
  const header = [
    'name',
    'player',
    'status',
    ...stats,
    'games',
    'kills',
    'wounds',
    'heals on day',
    'fever until day',
    'gear',
  ];
  return stringify([header, ...rows], { bom: true, escape_formulas: true, record_delimiter: 'windows' });
}
