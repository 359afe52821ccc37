// What a server has whatever its games' rules: its lists, settings and packs.
import { starterFor } from '../../src/authoring/starter.js';
import { rulesets } from '../../src/rulesets/index.js';
import type { Rig } from './rig.js';
import type { Size, Stopwatch } from './tour.js';
import { Visitor } from './visitor.js';

/** The starter pack, with more scenes. */
export function packWith(scenes: number): string {
  const scene = (_: unknown, index: number) => `
  door-${index}:
    at: mission
    cast: { finder: anyone }
    text: "{finder} hears something behind door ${index}."
    choices:
      - { label: Open it, do: [{ tell: Nothing is there. }] }
      - { label: Leave it, do: [{ tell: It stops. }] }`;
  return `${starterFor(rulesets[0]).trimEnd()}${Array.from({ length: scenes }, scene).join('')}\n`;
}

/** As the host of the server that holds the stored games. */
export async function tourServer(rig: Rig, { steps }: Size, { once, repeated }: Stopwatch): Promise<void> {
  const { players, guilds } = rig.playground.world;
  const host = new Visitor(rig, { userId: players[0]?.id ?? '', channelId: guilds[0]?.generalId ?? '' });
  const member = players[1]?.id ?? '';
  await repeated(host.command('games'));
  await repeated(host.command('me', {}, 'with many games'));
  await repeated(host.command('server games'));
  await repeated(host.command('server fame'), /fame/i);
  await once(host.command('server settings', { 'lobby-days': 3 }), /Saved/);
  await once(host.command('server bar', { member }), /is barred/);
  await once(host.command('server unbar', { member }), /can play/);
  await repeated(host.command('server record'), /barred/);
  await once(host.command('roll', { dice: '2d6+1', save: 'shotgun' }, 'save'), /shotgun/);

  const file = { name: 'pack.yaml', data: Buffer.from(packWith(steps / 3)) };
  await once(host.command('pack add', { file }), /Added/);
  await repeated(host.command('pack list'), /my-pack/);
  await repeated(host.typing('pack get', 'pack'));
  await repeated(host.command('pack get', { pack: 'my-pack' }));
  await once(host.command('game new', { scenario: 'my-pack/first' }, 'from a pack'), /<#\d+>/);
  await once(host.command('game new', { scenario: 'my-pack/first', name: 'Again' }, 'from that pack again'), /<#\d+>/);
  await once(host.command('pack remove', { pack: 'my-pack' }), /Removed/);
}
