import { NAME_LENGTH } from '../campaign/names.js';

export const LIMITS = {
  openGamesInServer: 500,
  openGamesOfUser: 50,
  campaignsInServer: 100,
  /** What a server can list in its settings. */
  gameChannels: 25,
  barred: 1000,
  /** People waiting to be let into one game or campaign. */
  requests: 10,
  invitations: 100,
  /** Characters in a figure's or a player's name, a title, a line of speech and an order. */
  name: NAME_LENGTH,
  title: 80,
  /** Discord's 4,000, less a speech's name and author. */
  speech: 3800,
  order: 300,
  spawnAtOnce: 100,
  figuresInView: 1000,
} as const;
