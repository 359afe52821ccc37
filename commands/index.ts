import type { Command } from '../src/discord/command.js';
import { campaign } from './campaign.js';
import { game } from './game.js';
import { games } from './games.js';
import { gm } from './gm.js';
import { help } from './help.js';
import { map } from './map.js';
import { me } from './me.js';
import { order } from './order.js';
import { pack } from './pack.js';
import { roll } from './roll.js';
import { rules } from './rules.js';
import { say } from './say.js';
import { server } from './server.js';
import { sheet } from './sheet.js';
import { story } from './story.js';
import { table } from './table.js';

export const commands: readonly Command[] = [
  game,
  games,
  order,
  say,
  map,
  sheet,
  roll,
  campaign,
  table,
  gm,
  story,
  pack,
  rules,
  help,
  me,
  server,
];
