import { Camp } from '../../campaign/camp.js';
import { storytellerOf } from '../../store/telling-record.js';
import { Position } from '../../table/position.js';
import { type Names, namesAt, namesOn } from '../../table/storyteller/names.js';
import type { Context } from '../context.js';
import type { Company } from '../speaking.js';

/** What the asker may know of, on the table or else at camp. */
export async function namesHere({ db, userId }: Context, { game, campaign }: Company): Promise<Names> {
  if (game?.step) {
    const position = await Position.load(db, game);
    return namesOn(position, position.audienceFor(userId));
  }
  return campaign && storytellerOf(campaign) === userId ? namesAt(new Camp(campaign)) : {};
}
