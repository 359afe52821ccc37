// Running a server. Each of these checks who is asking, since a panel outlasts the role that opened it.
import { Refusal } from '../../engine/refusal.js';
import { actsOn, countActs, saveAct } from '../../store/acts.js';
import { allRows, countRows, findRow } from '../../store/lists.js';
import {
  barredOn,
  changeServer,
  type Settings,
  saveSettings,
  settingsOf,
  USUAL_SETTINGS,
} from '../../store/servers.js';
import { findListing } from '../../table/listing.js';
import { deleteAny, endAny } from '../../table/moderation.js';
import { NO_SUCH_GAME } from '../../table/table.js';
import { type Buttons, picked } from '../command.js';
import type { Context } from '../context.js';
import { campaignExportMessage, exportMessage } from '../exports.js';
import {
  barsMessage,
  deedsBetween,
  type Listed,
  listMessage,
  managingMessage,
  recordMessage,
  settingsMessage,
} from '../layouts/server.js';
import type { Message } from '../message.js';
import { pageOf, wantedPage } from '../paging.js';
import { sightIn } from '../visibility.js';

const [ON_PAGE, BARS_ON_PAGE] = [12, 50];

export function mustAdminister({ person }: Context): void {
  if (!person.administers) throw new Refusal('Only a member with Manage Server can do that.');
}

export async function changeSettings(context: Context, change: (before: Settings) => Settings): Promise<Message> {
  const { db, guildId, userId, interaction, services } = context;
  mustAdminister(context);
  await services.table.alone(guildId, async () => {
    const after = change(settingsOf(guildId));
    const changes = deedsBetween(settingsOf(guildId), after);
    if (changes.length === 0) return;
    await changeServer(services.store, guildId, async (within) => {
      await saveSettings(within, guildId, after);
      for (const deed of changes) await saveAct(within, { guildId, userId, deed });
    });
    context.saved = true;
  });
  const nameOf = (id: string) => `#${interaction.guild?.channels.cache.get(id)?.name ?? `deleted-${id}`}`;
  return settingsMessage(
    settingsOf(guildId),
    (await barredOn(db, guildId)).length,
    nameOf,
    context.saved ? 'Saved.' : undefined,
  );
}

export async function showBars(context: Context, wanted: number, lead?: string): Promise<Message> {
  mustAdminister(context);
  const barred = await barredOn(context.db, context.guildId);
  const page = pageOf(wanted, barred.length, BARS_ON_PAGE);
  return barsMessage(barred.slice(page.skip, page.skip + page.take), page, lead);
}

export async function recordPage({ db, guildId, person }: Context, wanted: number): Promise<Message> {
  if (!person.manages)
    throw new Refusal('Only a member with Manage Server, or with the masters’ role, can read the record.');
  const page = pageOf(wanted, await countActs(db, guildId), ON_PAGE);
  return recordMessage(await actsOn(db, guildId, page.skip, page.take), page);
}

export async function listGames(context: Context, wanted: number, lead?: string): Promise<Message> {
  const { db, guildId } = context;
  mustAdminister(context);
  const total = await countRows(db, guildId);
  const page = pageOf(wanted, total, ON_PAGE);
  const rows = await allRows(db, guildId, page.skip, page.take);
  const entries = await Promise.all(rows.map(async (one) => ({ ...one, listing: await findListing(db, one) })));
  return listMessage(entries, total, page, lead);
}

/** It is the export that anyone in the thread would get, and so holds no seed or secret that the asker could not see. */
async function exportOf(context: Context, { about, id, listing, ...place }: Listed): Promise<Message> {
  if (!listing?.players.includes(context.userId) && !sightIn(context)(place))
    throw new Refusal('You cannot see its thread, so I cannot give you its story. Export it from inside the thread.');
  return about === 'game'
    ? exportMessage(context, await context.game(id))
    : campaignExportMessage(context, await context.campaign(id));
}

async function manage(
  context: Context,
  page: number,
  [about, id = '', step]: (string | undefined)[],
): Promise<Message> {
  const { db, guildId, userId, person, services } = context;
  mustAdminister(context);
  const found = await findRow(db, guildId, about === 'game' ? about : 'campaign', id);
  if (!found) throw new Refusal(NO_SUCH_GAME);
  const entry = { ...found, listing: await findListing(db, found) };
  const record = (verb: string) =>
    services.store.write((within) =>
      saveAct(within, { guildId, userId, deed: `${verb} the ${found.about}`, threadId: found.threadId }),
    );
  if (step === 'export') {
    const files = await exportOf(context, entry);
    await record('exported');
    return { ...files, rows: managingMessage(entry, page).rows };
  }
  if (step !== 'end!' && step !== 'delete!')
    return managingMessage(entry, page, step === 'end' || step === 'delete' ? step : undefined);
  const [act, verb] = step === 'end!' ? [endAny, 'ended'] : [deleteAny, 'deleted'];
  // A copy, so that this is recorded once, in words of its own, whether or not they are its master.
  await act(services.table, guildId, { ...person }, found);
  context.saved = true;
  await record(verb);
  return listGames(context, page, `The ${found.about} is ${verb}.`);
}

export const serverButtons: Buttons = {
  'server-settings': (context) => changeSettings(context, (before) => before),
  'server-games': (context, page) => listGames(context, wantedPage(context, page)),
  'server-record': (context, page) => recordPage(context, wantedPage(context, page)),
  'server-bars': (context, page) => showBars(context, wantedPage(context, page)),
  'server-pick': (context, page) => manage(context, Number(page) || 0, picked(context).split(':', 2)),
  'server-do': (context, page, ...parts) => manage(context, Number(page) || 0, parts),
  'server-channel': (context) =>
    changeSettings(context, (before) => ({
      ...before,
      channels: before.channels.filter((id) => id !== picked(context)),
    })),
  'server-reset': (context) =>
    changeSettings(context, (before) => {
      const key = picked(context) as keyof Settings;
      return Object.hasOwn(before, key) ? { ...before, [key]: USUAL_SETTINGS[key] } : before;
    }),
};
