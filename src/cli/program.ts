import { Command } from 'commander';

const FILES: Record<string, () => Promise<(program: Command) => void>> = {
  start: async () => (await import('./start.js')).addStart,
  simulate: async () => (await import('./simulate.js')).addSimulate,
  roll: async () => (await import('./roll.js')).addRoll,
  map: async () => (await import('./map.js')).addMap,
  pack: async () => (await import('./pack.js')).addPack,
  verify: async () => (await import('./verify.js')).addVerify,
  print: async () => (await import('./print.js')).addPrint,
  doctor: async () => (await import('./doctor.js')).addDoctor,
  backup: async () => (await import('./backup.js')).addBackup,
};

/** So that a small command starts quickly, a `word` that names a file loads only that one, which imports the rest as it runs. */
export async function programFor(word = ''): Promise<Command> {
  const program = new Command('deadletter')
    .description('A Discord bot that runs play-by-post zombie games')
    .showSuggestionAfterError(false);
  const named = Object.entries(FILES).find(([name]) => name === word)?.[1];
  for (const load of named ? [named] : Object.values(FILES)) (await load())(program);
  return program;
}
