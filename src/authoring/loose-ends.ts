// What lets a pack play, but not as its author can have meant.
import { GROUNDS } from '../engine/board/board.js';
import { nearestWord, sameWord } from '../engine/text/spelling.js';
import { type Mistake, mistakeIf } from '../kit/missions/check.js';
import { goodsKnownTo, goodsNamedIn } from '../packs/goods.js';
import { type Field, fieldsIn, type Pack, scenesOf, wordsUnder } from '../packs/read.js';
import { shippedPacks } from '../packs/shipped.js';
import type { Arc } from '../packs/story-schema.js';
import { LANDMARKS } from '../packs/towns.js';
import { SAYS } from './wording.js';

export const PLACES = ['start', 'entry', 'exit', 'objective', 'loot', 'aside', ...LANDMARKS];
const SURROUNDINGS = ['indoors', 'outdoors', 'building', ...Object.keys(GROUNDS), ...LANDMARKS];

export const placesNamedBy = ({ missions, scenes, items }: Pack): Field[] =>
  fieldsIn({ missions, scenes, items }).filter(
    ({ key, path }) => ['at', 'to', 'reach', 'reaches', 'hold'].includes(key) && path.length > 3,
  );

/** The ruleset's own packs, which a story plays among. */
const neighboursOf = ({ ruleset }: Pack) => [...shippedPacks(ruleset), ...shippedPacks(`${ruleset}/camp`)];

function uncalledScenes(pack: Pack): Mistake[] {
  const { missions, items, arc, letters, facilities } = pack;
  const called = {
    ...scenesOf(pack, 'mission', [missions, items, facilities]),
    ...scenesOf(pack, 'camp', [arc, letters, facilities]),
  };
  return Object.keys(pack.scenes).flatMap((id) => mistakeIf(!Object.hasOwn(called, id) && SAYS.uncalled, 'scenes', id));
}

function unsetFlags(pack: Pack): Mistake[] {
  const own = wordsUnder(pack, 'set');
  const unset = fieldsIn(pack).filter(({ key, value }) => key === 'flag' && !sameWord(String(value), own));
  const others = unset.length > 0 ? wordsUnder(neighboursOf(pack), 'set') : [];
  return unset.flatMap(({ value, path }) =>
    mistakeIf(!others.includes(String(value)) && SAYS.unset(String(value), own), ...path),
  );
}

function inArc(pack: Pack, { start, places, endings }: Arc): Mistake[] {
  const elsewhere = { ...pack, arc: { ...Object(pack.arc), places: undefined } };
  const reached = new Set([...start, ...wordsUnder(elsewhere, 'open')]);
  for (const id of reached) {
    const place = places.find((one) => one.id === id);
    for (const next of wordsUnder(place, 'opens', 'detour', 'open')) reached.add(next);
  }
  return [
    ...places.flatMap(({ id }) => mistakeIf(!reached.has(id) && SAYS.unreached, 'arc', 'places', id)),
    ...endings.slice(0, -1).flatMap((ending, index) => mistakeIf(!ending.if && SAYS.untold, 'arc', 'endings', index)),
  ];
}

/** Where any word may be given, one that is very nearly a known one is a slip. */
const nearMisses = (fields: readonly Field[], known: readonly string[]): Mistake[] =>
  fields.flatMap(({ value, path }) =>
    [value].flat().flatMap((word) => {
      const written = String(word);
      const meant = !sameWord(written, known) && nearestWord(written, known, Math.floor((written.length - 1) / 4));
      return mistakeIf(meant && SAYS.nearly(written, meant), ...path);
    }),
  );

/** `labels` are the names of places on the pack's own maps. */
export function looseEndsIn(pack: Pack, arc: Arc | undefined, labels: readonly string[]): Mistake[] {
  const roles = Object.values(pack.scenes).flatMap(({ cast }) => Object.keys(Object(cast)));
  const wheres = fieldsIn({ scenes: pack.scenes }).filter(({ key }) => key === 'where');
  return [
    ...uncalledScenes(pack),
    ...unsetFlags(pack),
    ...(arc ? inArc(pack, arc) : []),
    ...nearMisses(goodsNamedIn(pack), goodsKnownTo(pack)),
    ...nearMisses(placesNamedBy(pack), [...PLACES, ...roles, ...labels]),
    ...nearMisses(wheres, [...SURROUNDINGS, ...labels]),
  ];
}
