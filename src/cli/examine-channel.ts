import { type APIApplication, type APIUser, RateLimitError, REST, Routes } from 'discord.js';
import { commands } from '../../commands/index.js';
import { checkChannel } from '../discord/doctor/check-channel.js';
import type { Findings } from '../discord/doctor/findings.js';
import { explain } from '../discord/doctor/remedies.js';
import { Refusal } from '../engine/refusal.js';
import { explainLogin } from './login.js';
import { readSettings } from './settings.js';

/** A longer rate limit is reported, rather than sat out in silence. */
const LONGEST_WAIT_MS = 15_000;

const BARE = /^(\d{17,20})$/;
const CHANNEL = [
  BARE,
  /^<#(\d{17,20})>$/,
  /^https:\/\/(?:\w+\.)?discord(?:app)?\.com\/channels\/\d+\/(\d{17,20})(?:\/\d*)?$/,
];
const MEMBER = [BARE, /^<@!?(\d{17,20})>$/];

function idIn(typed: string, forms: RegExp[], otherwise: string): string {
  const id = forms.map((form) => form.exec(typed.trim())?.[1]).find(Boolean);
  if (!id) throw new Refusal(otherwise);
  return id;
}

export async function examineChannel(channel: string, member: string | undefined): Promise<Findings> {
  const channelId = idIn(
    channel,
    CHANNEL,
    "--channel takes a channel's ID or link. Right-click it and choose Copy Link.",
  );
  const memberId =
    member === undefined
      ? undefined
      : idIn(
          member,
          MEMBER,
          "--member takes a user's ID. In Developer Mode, right-click them and choose Copy User ID.",
        );
  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = readSettings();
  if (!token) throw new Refusal('Checking a channel needs a token. Set DISCORD_TOKEN in .env.');

  const rest = new REST({ ...(api && { api }), rejectOnRateLimit: ({ retryAfter }) => retryAfter > LONGEST_WAIT_MS });
  const signedIn = (route: `/${string}`) =>
    rest.get(route).catch((error) => {
      if (error instanceof RateLimitError) throw new Refusal(explain(error));
      return explainLogin(error);
    });
  rest.setToken(token);
  const bot = (await signedIn(Routes.user())) as APIUser;
  const application = (await signedIn(Routes.currentApplication())) as APIApplication;
  return checkChannel(rest, {
    botId: bot.id,
    applicationId: application.id,
    commands: commands.map(({ definition }) => definition.name),
    channelId,
    memberId,
  });
}
