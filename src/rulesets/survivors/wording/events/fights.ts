import { bold, counted, detail, headline, story, text } from '../../../../engine/text/report.js';
import type { FightEvent } from '../../events.js';
import { against, hitResult, injuryResult, named, rollsInOrder, type Tellers } from '../phrases.js';

const HURTS = {
  spread: ['is caught in the spread', 'S21'],
  blast: ['is caught in the blast', 'S22'],
  fall: ['lands hard', 'S50'],
} as const;

export const FIGHTING: Tellers<FightEvent> = {
  initiative: ({ rule, order }) =>
    detail(text`${rule === 'S17' ? 'Firing order' : 'Order of blows'}: ${rollsInOrder(order)}.`, rule),
  reloaded: ({ who }) => story(text`${who} reloads.`, 'S20'),
  'held-fire': ({ who, forFriend }) =>
    forFriend
      ? story(text`${who} holds fire: a friend is in the way.`, 'S21')
      : detail(text`${who} finds nothing to shoot.`, 'S16'),
  attacked: ({ who, with: weapon, at: zombie, test, hit }) =>
    story(
      text`${who} ${weapon === 'hand' ? 'strikes' : 'shoots'} ${named(zombie)}: ${against(test)}, ${hit ? text`hit; ${hitResult(hit)}` : 'miss'}.`,
      hit ? 'S18' : weapon === 'hand' ? 'S24' : 'S17',
    ),
  sprayed: ({ who, at: zombie }) => story(text`${who} fires the shotgun at ${named(zombie)}.`, 'S21'),
  threw: ({ who, to, test, scatter }, at) =>
    headline(
      text`${who} throws a grenade: ${against(test)}, ${scatter ? text`and it strays (way ${bold(scatter[0])}, ${bold(scatter[1])} far) to` : 'dead on'} ${at(to)}.`,
      'S22',
    ),
  caught: ({ rule, zombie, hit }) =>
    story(text`${named(zombie)} ${rule === 'S47' ? 'tumbles' : 'is caught'}: ${hitResult(hit)}.`, rule),
  mauled: ({ by, who, test, injury }) =>
    (injury?.wound ? headline : injury ? story : detail)(
      text`${named(by)} goes for ${who}: ${against(test)}, ${injury ? text`hit; ${injuryResult(injury)}` : 'miss'}.`,
      injury?.wound ? 'S26' : injury ? 'S25' : 'S24',
    ),
  hurt: ({ who, by, injury }) =>
    (injury.wound ? headline : story)(text`${who} ${HURTS[by][0]}: ${injuryResult(injury)}.`, HURTS[by][1]),
  'laid-to-rest': ({ who }) => headline(text`${bold(who)} is at rest at last.`, 'S42'),
  died: ({ who, feeders }) => [
    headline(text`${bold(who)} is dead.`, 'S2'),
    ...(feeders > 0 ? [story(text`${counted(feeders, 'zombie falls', 'zombies fall')} to feeding.`, 'S27')] : []),
  ],
};
