// Names and short phrases: for the listing, the calls, the picture and the alarms.
import type { Intent } from '../../../engine/contract/intents.js';
import { capitalised } from '../../../engine/text/typed-text.js';
import { GUARDS, type Profile, type Side, type Squad } from '../tables.js';

export const LISTING = {
  name: 'Lab raid',
  blurb: 'Player against player: activists raid the zombie laboratory under a bubble-gum factory.',
};
export const SIDE_NAMES: Record<Side, string> = { raiders: 'Genepeace', klebercom: 'Klebercom' };
export const UMPIRE = { name: 'The umpire', aliases: ['horde', 'zombies'] };
export const GENERATED = { id: 'generated', name: 'A generated floor plan' };

export const CALLS = { setUp: 'Set-up', placing: 'Placing', tokens: 'Tokens' };
export const squadName = (squad: Squad): string =>
  GUARDS.some((guard) => guard === squad) ? `Squad ${squad}` : capitalised(squad);
/** Raiders who are dealt between several players go by their `team`. */
export const crewName = ({ squad, team }: { squad: Squad; team?: number }): string =>
  team ? `Team ${team}` : squadName(squad);

export const ROOMS = {
  bunker: 'Bunker',
  plan: 'Klebercom bunker',
  vault: 'Vault',
  entry: 'Entry',
  room: 'Room',
  gallery: 'Gallery',
  halls: ['West hall', 'East hall'],
  spare: 'Lab Control Surgery Barracks Guards Mess Stores Plant Archive Office Freezer Armoury'.split(' '),
};

export const LABELS = {
  model: ({ weapons, squad, kind }: Profile) =>
    weapons.includes('charge gun') ? 'raider, charge gun' : squad === 'C' ? 'rifle trooper' : kind,
  subject: 'test subject',
  token: (blue: boolean) => `${blue ? 'blue' : 'brown'} token`,
  exit: 'the exit',
  body: (name: string) => `${name}, about to rise`,
  key: 'a key',
};

export const ZONES = {
  token: 'token move',
  threat: 'under attack, as the doors stand',
  armed: 'move and attack',
  move: 'move only',
};

export const ALARMS = {
  setUp: 'the set-up is yours to choose',
  placing: 'you asked to place what is revealed',
  nextDoor: 'the raiders are next door to a token',
  close: (name: string) => `${name} is close`,
  revealed: 'a token has been turned up',
  arrived: (name: string) => `${name} has arrived`,
};

export const TOKEN_PURPOSES: Partial<Record<Intent, string>> = {
  fight: 'Close in',
  outwit: 'Bluff',
  hold: 'Lie still',
  'fall-back': 'Scatter',
};

export const BADGES: Record<string, string> = {
  A: 'A squad',
  B: 'B squad',
  C: 'C squad',
  Sato: 'scientist',
  Stein: 'scientist',
  zombies: 'zombie',
  robot: 'machine',
};
