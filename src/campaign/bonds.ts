// K15: what people are to each other, and what a death does to them.
import { allOf, type Span, text } from '../engine/text/report.js';
import { foundIn } from '../kit/scenes/schema.js';
import type { Survivor } from '../store/campaign-record.js';
import { type Camp, named } from './camp.js';
import { BOND, boundTo } from './facts.js';
import { moveSpirit } from './traits.js';

const STRONGEST = 4;
const GRIEF = 2;
/** What each of a ruleset's notes of a deed does to a bond. */
export const DEEDS: Readonly<Record<string, number>> = { saved: 2, covered: 1, abandoned: -3 };

export function bind(camp: Camp, one: Survivor, other: Survivor, by: number): void {
  if (one === other) return;
  const before = one.life.bonds.find((bond) => bond.other === other.number)?.strength ?? 0;
  const strength = Math.max(-STRONGEST, Math.min(STRONGEST, before + by));
  for (const [{ life }, { number }] of [
    [one, other],
    [other, one],
  ] as const)
    life.bonds = [...life.bonds.filter((bond) => bond.other !== number), { other: number, strength }];
  const standing = (value: number) => Math.sign(Math.trunc(value / BOND));
  if (standing(strength) === standing(before) || other.status !== 'alive') return;
  const cooled = before > 0 ? 'are no longer close' : 'have made their peace';
  const now = ['are no longer on speaking terms', cooled, 'would now go back for each other'][standing(strength) + 1];
  camp.chronicle(text`${named(one)} and ${named(other)} ${now ?? ''}.`, 'K15');
}

function tellOfDeadLetters(camp: Camp, { life }: Survivor): void {
  for (const { id, is } of life.letters) {
    const letter = is === 'carried' && foundIn(id, camp.story.letters);
    if (letter) camp.chronicle(text`The letter for ${letter.to} is a dead letter now.`, 'K16');
  }
}

/** Takes a survivor from among the living, with `told` as the account of it, if it has one of its own. */
export function lose(camp: Camp, survivor: Survivor, status: 'dead' | 'turned' | 'left', told: Span[]): void {
  const { day, story } = camp.campaign;
  Object.assign(survivor, { status, diedOn: day, infection: null });
  survivor.life.fellIn = story.chapters.length;
  if (told.length > 0) camp.chronicle(told);
  if (status !== 'left') tellOfDeadLetters(camp, survivor);
  const friends = boundTo(camp, survivor, 'friend').filter((friend) => friend.status === 'alive');
  for (const friend of friends) moveSpirit(camp, friend, status === 'left' ? -1 : -GRIEF);
  if (friends.length > 0) camp.chronicle(text`It goes hardest with ${allOf(friends.map(named))}.`, 'K15');
}
