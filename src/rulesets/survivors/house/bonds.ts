// K15: what friends do for each other's nerve, and the deeds that a campaign makes and breaks bonds by.
import { range } from '../../../engine/board/cells.js';
import type { Modifier } from '../events.js';
import { isPlaying, partyOf, survivorOf } from '../figures.js';
import { type Play, tell } from '../play.js';
import type { Position, Survivor } from '../state.js';
import { canSee } from '../targets.js';
import type { View } from '../view.js';
import { BONDS } from './tables.js';

export const isFriendOf = ({ friends }: Survivor, { key }: Survivor): boolean => friends?.includes(key) ?? false;

/** `inSight` are those of the party whom the survivor sees. */
export function bondModifiers(position: Position, survivor: Survivor, inSight: readonly Survivor[]): Modifier[] {
  const isBeside = (one: Survivor) => range(position.board, survivor.cell, one.cell) <= BONDS.besideWithin;
  const hasLost = position.survivors.some((one) => one.fate === 'dead' && isFriendOf(survivor, one));
  return [
    { why: 'bond', by: inSight.some((one) => isFriendOf(survivor, one) && isBeside(one)) ? BONDS.beside : 0 },
    { why: 'grief', by: hasLost ? BONDS.grief : 0 },
  ];
}

/** Only a campaign's figures, which all have a list of friends, keep such notes. */
export function noteDeed(by: Survivor, deed: 'saved' | 'covered' | 'abandoned', other: Survivor): void {
  const note = `${deed}:${other.key}`;
  if (by !== other && by.friends && !by.notes?.includes(note)) by.notes = [...(by.notes ?? []), note];
}

/** Those who would hold it against a survivor who left the table now: wounded, held, and near enough to have been helped. */
export const wouldAbandon = (view: View, survivor: Survivor): Survivor[] =>
  partyOf(view).filter(
    (other) =>
      other.id !== survivor.id &&
      survivor.friends &&
      other.friends &&
      other.heldBy &&
      other.wounds.length > 0 &&
      range(view.board, survivor.cell, other.cell) <= BONDS.abandonedWithin &&
      canSee(view, survivor.cell, other.cell),
  );

/** `view` is from the start of the turn, which is what the leaver was warned of. */
export function noteLeavers(play: Play, view: View): void {
  for (const before of partyOf(view)) {
    const leaver = survivorOf(play, before.id);
    if (isPlaying(leaver) || leaver.fate === 'dead') continue;
    for (const left of wouldAbandon(view, before)) {
      const other = survivorOf(play, left.id);
      if (!isPlaying(other) && other.fate !== 'dead') continue;
      noteDeed(leaver, 'abandoned', other);
      tell(play, { kind: 'abandoned', who: leaver.name, friend: other.name });
    }
  }
}
