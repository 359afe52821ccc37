import { existsSync } from 'node:fs';
import { type APIUser, PermissionsBitField, REST, type RESTAPIPartialCurrentUserGuild, Routes } from 'discord.js';
import type { Check } from '../discord/doctor/findings.js';
import { inviteLink, lacking, NEEDED } from '../discord/permissions.js';
import { Refusal } from '../engine/refusal.js';
import { tidied } from '../engine/text/typed-text.js';
import { generateTown } from '../maps/town/index.js';
import { Painter } from '../render/painter.js';
import { makeWritable } from '../store/file.js';
import { checkDatabase } from '../store/migrate.js';
import { explainLogin } from './login.js';
import { databasePath, readSettings } from './settings.js';

const SERVERS_A_PAGE = 200;

const check = (name: string, look: () => Promise<string>, remedy = ''): Promise<Check> =>
  look().then(
    (detail) => ({ name, ok: true, detail }),
    (error: Error) => ({ name, ok: false, detail: `${error.message.split('\n')[0]} ${remedy}`.trim() }),
  );

async function checkDiscord(token: string, api: string | undefined): Promise<Check[]> {
  const rest = new REST(api ? { api } : {}).setToken(token);
  const servers: RESTAPIPartialCurrentUserGuild[] = [];
  let invite = '';
  const signIn = await check('token', async () => {
    const bot = (await rest.get(Routes.user()).catch(explainLogin)) as APIUser;
    invite = inviteLink(((await rest.get(Routes.currentApplication())) as { id: string }).id);
    for (let isFull = true; isFull; ) {
      const query = new URLSearchParams({ limit: String(SERVERS_A_PAGE), after: servers.at(-1)?.id ?? '0' });
      const page = (await rest.get(Routes.userGuilds(), { query })) as RESTAPIPartialCurrentUserGuild[];
      servers.push(...page);
      isFull = page.length === SERVERS_A_PAGE;
    }
    return `signed in as ${bot.username}${servers.length === 0 ? `, on no server yet. Invite it: ${invite}` : ''}`;
  });
  const permissions = servers.map(({ name, permissions: held }) => {
    const lack = lacking(new PermissionsBitField(BigInt(held)), NEEDED);
    const detail = lack
      ? `lacks ${lack}. Edit the bot's role, or invite it again: ${invite}`
      : 'its roles have every permission needed';
    return { name: `server ${tidied(name, 100)}`, ok: !lack, detail };
  });
  return [signIn, ...permissions];
}

async function checkStorage(path: string): Promise<string> {
  makeWritable(path);
  if (!existsSync(path)) return `${path} will be made at the first start`;
  const format = await checkDatabase(path).catch((error: Error) => {
    throw new Refusal(
      error.message + (/damaged/.test(error.message) ? ' Put a backup in its place with deadletter restore.' : ''),
    );
  });
  return `${path} is sound, in format ${format}`;
}

async function checkDrawing(): Promise<string> {
  const painter = new Painter();
  const board = generateTown({ seed: 'doctor', style: 'suburb', width: 24, height: 24 });
  const scene = { board, open: [], tokens: [], features: [] };
  const { data } = await painter
    .draw({ kind: 'map', scene, title: 'Test', zoom: 'whole' })
    .finally(() => painter.close());
  return `drew a map of ${Math.round(data.length / 1024)} KB`;
}

export async function examine(): Promise<Check[]> {
  const settings = readSettings();
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = settings;
  const noToken = {
    name: 'token',
    ok: true,
    detail: 'none, so the bot runs in the playground. Set DISCORD_TOKEN in .env to join Discord',
  };
  return [
    ...(token ? await checkDiscord(token, api) : [noToken]),
    await check('database', () => checkStorage(databasePath(settings))),
    await check('drawing', checkDrawing, 'Install deadletter again on this machine, or set DEADLETTER_CANVAS=napi.'),
  ];
}
