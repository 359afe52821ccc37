import { listed } from '../../../engine/text/report.js';
import type { Hidden } from '../tables.js';
import { squadName } from './labels.js';

const nounFor = (squad: Hidden): string =>
  squad === 'zombies' ? 'a zombie' : squad === 'robot' ? 'the robot' : squadName(squad).replace('Squad', 'squad');

export const contentsOf = (holds: readonly Hidden[], none = 'decoy'): string => listed(holds.map(nounFor)) || none;
