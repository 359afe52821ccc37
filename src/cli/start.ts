import type { Command } from 'commander';

async function run(alwaysPlayground: boolean): Promise<void> {
  const { serve } = await import('./serve.js');
  await serve(alwaysPlayground);
}

export function addStart(program: Command): void {
  program
    .command('start')
    .description('run the bot: on Discord with DISCORD_TOKEN, or else in the playground')
    .action(() => run(false));
  program
    .command('playground')
    .description('run the bot in a local stand-in for Discord, whatever the token')
    .action(() => run(true));
}
