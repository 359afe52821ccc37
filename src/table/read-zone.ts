import { rawTimeZones } from '@vvo/tzdb';
import { IANAZone } from 'luxon';
import { memoised } from '../engine/memo.js';
import { accept, type Checked, refuse } from '../engine/refusal.js';
import { eitherOf } from '../engine/text/report.js';
import { folded } from '../engine/text/typed-text.js';

const MOST_OFFERED = 4;

/** Each zone's names, the surest first. Node lists some zones only by former names, such as Kiev and Calcutta. */
const zones = memoised(() => {
  const known = new Map(rawTimeZones.map((zone) => [zone.name, zone]));
  return [...new Set(['UTC', ...known.keys(), ...Intl.supportedValuesOf('timeZone')])].map((name) => {
    const zone = known.get(name);
    const names = [
      [name, name.split('/').at(-1) ?? ''],
      zone?.mainCities ?? [],
      zone
        ? [zone.countryName, zone.alternativeName, zone.alternativeName.replace(/ Time$/, ''), zone.abbreviation]
        : [],
    ];
    return { name, names: names.map((some) => some.map(folded)) };
  });
});

export function zonesLike(text: string): string[] {
  const typed = text.trim() && folded(text);
  return zones()
    .filter(({ names }) => names.flat().some((name) => name.includes(typed)))
    .map(({ name }) => name);
}

export function readZone(text: string): Checked<string> {
  const offset = text
    .replace(/\s/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/^(utc|gmt)?(?=[+-]\d)/i, 'UTC')
    .replace(/(?<=^UTC[+-]\d\d?)(?:\.5|[.:]?([03]0|45))$/, (_, minutes = '30') => `:${minutes}`);
  if (/^UTC[+-](0?\d|1[0-4])(:[0-5]\d)?$/.test(offset)) return accept(offset);
  if (/^gmt$/i.test(offset)) return accept('UTC');
  const typed = folded(text);
  const matching = (rank: number) => zones().filter(({ names }) => names[rank]?.includes(typed));
  const found = ([0, 1, 2].map(matching).find(({ length }) => length > 0) ?? []).map(({ name }) => name);
  const [first] = found.filter((name) => IANAZone.isValidZone(name));
  // An abbreviation is never taken on trust: "IST" and "BST" each mean several zones.
  const isAbbreviation = typed.length <= 4 && matching(0).length + matching(1).length === 0 && /t$/.test(typed);
  if (first && (matching(0).length > 0 || (found.length === 1 && !isAbbreviation))) return accept(first);
  if (offset.includes('/') && IANAZone.isValidZone(offset)) return accept(offset);
  return refuse(
    found.length > 0 && found.length <= MOST_OFFERED
      ? `Do you mean ${eitherOf(found)}? Give that, or the nearest large city.`
      : `"${text}" is not one time zone that I know. Try a city, like Berlin or America/Chicago, or UTC+2.`,
  );
}
