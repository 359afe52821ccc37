// A player's leader lives on from game to game, with every kill of the force that they led.

import type { CampaignRules, Played } from '../../engine/contract/character.js';
import type { Profile } from './profiles.js';
import { bookUnits } from './scenario.js';
import { modelsOf, profileOf, type View } from './view.js';

function statsOf({ ws, bs, strength, toughness, wounds, initiative, attacks, leadership, save }: Profile) {
  return { ws, bs, strength, toughness, wounds, initiative, attacks, leadership, save };
}

const hero = () => bookUnits().find(({ id }) => id === 'hero') as Profile;

export const campaign: CampaignRules = {
  recruit: (key, name) => ({ key, name, stats: statsOf(hero()), wounds: [], gear: [], kills: {} }),
  afterGame: (_, { key, name, stats, kills }) => ({
    character: { key, name, stats, wounds: [], gear: [], kills },
    lines: [],
  }),
};

export function charactersIn(view: View): Played[] {
  return view.leaders.flatMap((leader) => {
    const unit = view.units.find((one) => one.leader === leader.name);
    if (!unit) return [];
    const stats = statsOf(profileOf(view, unit));
    const left = modelsOf(view, unit)[0]?.wounds ?? (unit.fate === 'safe' ? stats.wounds : 0);
    return {
      ...leader,
      seat: unit.seat,
      stats,
      current: { ...stats, wounds: left },
      wounds: Array.from({ length: Math.max(0, stats.wounds - left) }, () => ({ place: 'torso', bite: false })),
      gear: [],
      bites: 0,
      fate: unit.fate,
      notes: [],
    };
  });
}
