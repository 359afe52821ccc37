// What is said of a file that cannot be played.
import { eitherOf } from '../engine/text/report.js';

export const SAYS = {
  tooLarge: (kilobytes: number) => `That file is too large: a pack may have up to ${kilobytes} KB.`,
  tooDeep: (most: number) => `That file nests more than ${most} deep, or refers to itself.`,
  tooRepetitive: 'That file repeats itself too often through aliases.',
  notYaml: (why: string, line?: number) =>
    `That file is not valid YAML in UTF-8${line ? ` (line ${line})` : ''}: ${why}`,
  notPack: 'A pack begins with "pack", "name" and "ruleset"',
  mistakes: (faults: readonly string[]) => `That file has a mistake. ${faults.join('; ')}`,
  fault: (place: string, line: number | undefined, message: string) =>
    `${place || 'the file'}${line ? ` (line ${line})` : ''}: ${message}`,
  otherRuleset: (theirs: string, ours: string) => `This pack is for ${theirs}, and the game is ${ours}`,
  oneMission: (count: number) => `A game takes a pack of one mission, and this has ${count}`,
  noLike: (like: string, known: readonly string[]) => `No scenario is called ${like}. Use ${eitherOf(known)}`,
  misplaced: (key: string) => (key === 'id' ? 'Its key is its id' : `"${key}" belongs at the top of the pack`),
  noScenario: (id: string, known: readonly string[]) =>
    `There is no scenario "${id}". Choose from ${known.join(', ')}.`,
};
