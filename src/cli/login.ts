import { DiscordjsErrorCodes } from 'discord.js';
import { BAD_TOKEN, Hopeless } from '../discord/connection.js';
import { isRefusal } from '../discord/threads.js';
import { Refusal } from '../engine/refusal.js';

/** Turns a failure to reach or sign in to Discord into one line that says what to do. */
export function explainLogin(error: {
  name?: string;
  code?: string | number;
  syscall?: string;
  status?: number;
}): never {
  if (error.code === DiscordjsErrorCodes.TokenInvalid || error.status === 401) {
    throw new Hopeless(BAD_TOKEN);
  }
  if (isRefusal(error) && error.code) throw new Refusal(`Discord refused: ${error.message} (code ${error.code}).`);
  if (error.syscall || error.status || error.name === 'AbortError' || /^(UND_ERR|ECONN)/.test(String(error.code))) {
    throw new Refusal(
      `Cannot reach Discord (${error.status ?? error.code}). Check the network, and DISCORD_API_URL if it is set.`,
    );
  }
  throw error;
}
