// An attack is told twice: what came of it for the post, and each of its dice for the Dice button.

import {
  allOf,
  bold,
  detail,
  headline,
  joined,
  type Line,
  type Span,
  story,
  text,
  who,
} from '../../../engine/text/report.js';
import type { Event, Shot } from '../events.js';
import { WEAPONS } from '../tables.js';
import { crowdName } from './labels.js';
import { called } from './names.js';

type Harm = Shot['harms'][number];

const VERBS: Record<string, string> = { knife: 'knifes', grenade: 'throws a grenade at', flamethrower: 'flames' };
export const attackVerb = (weapon: string): string => VERBS[weapon] ?? 'shoots';

const damageDie = ({ roll, plus }: Harm): Span[] => text`${bold(roll)}${plus > 0 ? `+${plus}` : ''}`;

function diceOf({ roll, needs, harms }: Shot): Span[] {
  const damage = harms.map((harm) => text`, damage to ${called(harm.who)} ${damageDie(harm)}, ${harm.effect}`);
  return text`${bold(roll)} needing ${needs}+, ${harms.length > 0 ? 'hit' : 'miss'}${damage.flat()}`;
}

function resultOf({ weapon, shots }: Extract<Event, { kind: 'attack' }>): Span[] {
  const harms = shots.flatMap((shot) => shot.harms);
  const killed = harms.filter(({ effect }) => effect === 'killed');
  const [kill] = killed;
  if (harms.length === 0) return ['missed'];
  if (kill && WEAPONS[weapon].radius)
    return text`${allOf(killed.map((harm) => called(harm.who)))} ${bold('destroyed')}`;
  if (kill) return text`${bold('destroyed')} on ${damageDie(kill)}`;
  if (WEAPONS[weapon].burns) return [bold('burning')];
  return [harms.some(({ effect }) => effect === 'wounded') ? 'wounded and pinned' : 'pinned'];
}

export function attackLines(event: Extract<Event, { kind: 'attack' }>): Line[] {
  const { who: by, target, weapon, ambush, shots, pool } = event;
  const rule = weapon === 'knife' ? 'B14' : 'B4';
  const noise = WEAPONS[weapon].silent ? '' : ` Pool ${pool}.`;
  return [
    story(
      text`${called(by)} ${ambush ? 'ambushes' : attackVerb(weapon)} ${called(target)}: ${resultOf(event)}.${noise}`,
      rule,
    ),
    detail(text`${called(by)}'s ${weapon}: ${joined(shots.map(diceOf), '; ')}.`, rule),
  ];
}

export function biteLine({ who: by, target, crowd, shot }: Extract<Event, { kind: 'bite' }>): Line {
  const [harm] = shot.harms;
  const lead = text`${called(by)}${crowd > 1 ? `, in ${crowdName(crowd)},` : ''} attacks ${called(target)}: ${bold(shot.roll)} needing ${shot.needs}+`;
  const rule = crowd > 1 ? 'B12' : 'B14';
  if (!harm) return detail(text`${lead}, a miss.`, rule);
  const damage = text`${lead}, damage ${damageDie(harm)}`;
  if (harm.effect === 'pinned') return story(text`${damage}, pinned.`, rule);
  return headline(
    text`${damage}. ${bold(who(target.name))}${bold(harm.effect === 'killed' ? ' is killed' : ' is bitten')}.`,
    rule,
  );
}
