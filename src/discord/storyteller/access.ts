// Runs a storyteller's command against the game here, or else the camp.

import type { Telling } from '../../store/telling-record.js';
import { campSitting, gameSitting, mustTell, type Sitting } from '../../table/storyteller/sitting.js';
import type { Context } from '../context.js';
import { type Company, companyHere, recordOf } from '../speaking.js';

/** Throws a Refusal for anyone but the storyteller. */
export async function ownCompany(context: Context): Promise<Company> {
  const company = await companyHere(context);
  mustTell(recordOf(company), context.userId);
  return company;
}

/** A change to a game, or else to a campaign. */
export async function inSitting<T>(
  context: Context,
  { gameId, campaignId }: { gameId?: string | null | undefined; campaignId?: string | null | undefined },
  act: (sitting: Sitting) => T | Promise<T>,
): Promise<T> {
  if (gameId)
    return context.change(gameId, (update) => {
      update.mustBeOpen();
      return act(gameSitting(update));
    });
  const { id } = await context.campaign(campaignId ?? '');
  return context.changeCamp(id, (update) => act(campSitting(update)));
}

export async function asStoryteller<T>(
  context: Context,
  act: (sitting: Sitting, telling: Telling) => T | Promise<T>,
): Promise<T> {
  const { venue } = await companyHere(context);
  return inSitting(context, venue, (sitting) => act(sitting, mustTell(sitting.record, context.userId)));
}
