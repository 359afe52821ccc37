import { Command } from 'commander';
import { addBackup } from './backup.js';
import { addDoctor } from './doctor.js';
import { addMap } from './map.js';
import { addPack } from './pack.js';
import { addPrint } from './print.js';
import { addRoll } from './roll.js';
import { addSimulate } from './simulate.js';
import { addStart } from './start.js';
import { addVerify } from './verify.js';

export const program = new Command('deadletter')
  .description('A Discord bot that runs play-by-post zombie games')
  .showSuggestionAfterError(false);

// Each command imports what it needs as it runs, so that a small one starts quickly.
for (const add of [addStart, addSimulate, addRoll, addMap, addPack, addVerify, addPrint, addDoctor, addBackup])
  add(program);
