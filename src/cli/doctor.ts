import type { Command } from 'commander';
import type { Findings } from '../discord/doctor/findings.js';
import { Refusal } from '../engine/refusal.js';

interface Options {
  channel?: string;
  member?: string;
  json?: boolean;
}

type Report = Pick<Findings, 'checks'> & Partial<Pick<Findings, 'untried' | 'left'>>;

async function reportFor({ channel, member }: Options): Promise<Report> {
  if (channel !== undefined) return (await import('./examine-channel.js')).examineChannel(channel, member);
  if (member !== undefined) throw new Refusal('--member goes with --channel.');
  return { checks: await (await import('./examine.js')).examine() };
}

const linesOf = ({ checks, untried = [], left = [] }: Report): string[] => [
  ...checks.map(({ ok, name, detail }) => `${ok ? 'ok  ' : 'FAIL'}  ${name}: ${detail}`),
  ...untried.map(({ name, why }) => `skip  ${name}: ${why}`),
  ...left.map((thing) => `left  ${thing}`),
];

export function addDoctor(program: Command): void {
  program
    .command('doctor')
    .description("check the token, each server's permissions, the database and drawing")
    .option(
      '--channel <id>',
      'instead, make each call that the bot relies on in this channel, thread or forum, and tidy up',
    )
    .option('--member <id>', 'with --channel: add this user to the test threads, which notifies them')
    .option('--json', 'print the findings as JSON')
    .action(async (options: Options) => {
      const { checks, untried, left } = await reportFor(options);
      const report = { ok: checks.every((check) => check.ok), checks, untried, left };
      console.log(options.json ? JSON.stringify(report) : linesOf(report).join('\n'));
      process.exitCode = report.ok ? 0 : 1;
    });
}
