import { isHorde } from '../figures.js';
import { POST_RADIUS } from '../tables.js';

export const LISTING = {
  name: 'Commandos',
  blurb: '1943: your three commandos find the enemy dead and still marching, and every shot draws more.',
};
export const SIDE_NAME = 'The commandos';

/** For the figures that no player has named. */
export const COMMANDOS =
  `Mercer Doyle Tulloch Pryce Haddow Ashby Lomax Garvie Nuttall Sayer Binns Kettle Ogilvy Rudd Finch
  Ibbot Welland Yeo`.split(/\s+/);
/** A campaign goes through more men than one game does. */
export const REPLACEMENTS =
  `Abbott Bowen Cottle Dunphy Eccles Farrow Gault Hobday Innes Jessop Keogh Laidlaw Mabey Noakes Orr Pardoe Quill
  Rennie Stubbs Tranter Urquhart Vokes Whalley Youens`.split(/\s+/);
export const VILLAGERS = 'Odile Gaston Colette Remy Yvette Lucien'.split(' ');

export const crowdName = (size: number): string =>
  size === 1 ? 'a lone zombie' : `a ${isHorde(size) ? 'horde' : 'group'} of ${size}`;

export const LABELS = {
  grades: { inexperienced: 'civilian', regular: 'soldier', veteran: 'commando' },
  body: (name: string) => `${name}'s body`,
  stirring: (name: string) => `${name} may rise`,
  fire: 'burning remains',
  smoke: 'smoke',
  entry: (number: number) => `entry ${number}`,
  noise: 'last noise',
  charge: 'laid charge',
  exit: 'way out',
  wireless: 'wireless',
  pool: (dice: number, raised: number) => `Spawn pool ${dice}${dice > 0 ? `, drew ${raised}` : ''}`,
};

export const OBJECTIVES = {
  charges: { name: 'the charges', verb: 'Plant' },
  post: { name: 'the post', note: () => `keep someone within ${POST_RADIUS} of the wireless` },
  exit: 'the way out',
};

export const ZONES = {
  zombie: { sight: 'it sees', move: 'its move', threat: 'its reach' },
  threat: 'within their reach',
  advance: 'advance',
  run: 'run',
};

export const ALARMS = {
  hunted: (crowd: number, name: string) => `${crowdName(crowd)} can reach ${name}`,
  pinned: (name: string) => `${name} is pinned`,
  fallen: (name: string) => `${name} has fallen`,
  noWay: 'there is no way there',
  gone: (name: string) => `${name} is gone`,
};

export const PURPOSES = {
  pressOn: 'Press on',
  regroup: 'Regroup',
  knives: 'Use knives',
  plant: 'Plant the charge',
  fight: 'Assault',
  fire: 'Fire',
  ambush: 'Ambush',
  lieLow: 'Lie low',
  fallBack: 'Fall back',
  help: (name: string) => `Help ${name}`,
  search: (place: string) => `Try ${place}`,
};
