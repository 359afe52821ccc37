import type { Outcome } from '../../engine/contract/rules.js';
import { counted, text } from '../../engine/text/report.js';
import { modelsOf, zombiesLeft } from './crews.js';
import type { State } from './state.js';

export const isDecided = (state: State): boolean => zombiesLeft(state) === 0 || modelsOf(state, 'raiders').length === 0;

/** L18. */
export function outcomeOf(state: State): Outcome | undefined {
  if (state.phase !== 'over') return undefined;
  const [zombies, raiders] = [zombiesLeft(state), modelsOf(state, 'raiders').length];
  if (zombies === 0) {
    return {
      winner: 'raiders',
      summary: text`Every zombie is destroyed, with ${counted(raiders, 'raider')} left in the bunker.`,
    };
  }
  const how = raiders === 0 ? 'No raider is left in the bunker' : 'The raiders are out of time';
  return { winner: 'klebercom', summary: text`${how}, and Klebercom keeps ${counted(zombies, 'zombie')}.` };
}
