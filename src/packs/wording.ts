// What is said of a file that cannot be played.
import type { ErrorCode } from 'yaml';

const QUOTE_IT = 'Put text that has a colon, or starts with a sign, in quotation marks';
const LINE_UP = `Line it up with the lines around it, and close every bracket. ${QUOTE_IT}`;
const YAML_FAULTS: Partial<Record<ErrorCode, string>> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs',
  DUPLICATE_KEY: 'That key has been given already',
  MULTIPLE_DOCS: 'A file holds one pack, so take out the ---',
  MISSING_CHAR: 'A colon, comma, bracket or closing quotation mark is missing',
  BAD_DQ_ESCAPE: 'Inside double quotation marks, write a backslash twice',
  BAD_ALIAS: 'A * refers to nothing marked with &. Put text that starts with * in quotation marks',
  BAD_SCALAR_START: QUOTE_IT,
  NON_STRING_KEY: QUOTE_IT,
};

export const SAYS = {
  tooLarge: (kilobytes: number) => `That file is too large: a pack may have up to ${kilobytes} KB.`,
  tooDeep: (most: number) => `That file nests more than ${most} deep, or refers to itself.`,
  tooFull: (most: number) => `That file holds over ${most} values, far more than a pack needs.`,
  tooHeavy: (most: number) =>
    `That pack's missions hold over ${most} keys, counting in each the scenes, items and people that it can use.`,
  tooMany: (most: number) => `A pack may have up to ${most} of these`,
  tooRepetitive: 'That file repeats itself too often through aliases.',
  notYaml: (fault: ErrorCode, line?: number) =>
    `That file is not valid YAML${line ? ` (line ${line})` : ''}. ${YAML_FAULTS[fault] ?? LINE_UP}.`,
  endless: 'Endless',
  noGoal: 'Stay alive, for as long as you care to play.',
  notPack: 'A pack begins with "pack", "name" and "ruleset"',
  mistakes: (first: readonly string[], count: number, most: number) =>
    count === 1
      ? `That file has a mistake. ${first[0]}`
      : [`That file has ${count < most ? count : 'many'} mistakes.`, ...first].join('\n• '),
  fault: (place: string, line: number | undefined, message: string) =>
    `${place || 'the file'}${line ? ` (line ${line})` : ''}: ${message}`,
  otherRuleset: (theirs: string, ours: string) => `This pack is for ${theirs}, and the game is ${ours}`,
  noMission: 'This pack has no mission to play',
  misplaced: (key: string) => (key === 'id' ? 'Its key is its id' : `"${key}" belongs at the top of the pack`),
  noScenario: (id: string, known: readonly string[]) =>
    `There is no scenario "${id}". Choose from ${known.join(', ')}.`,
};
