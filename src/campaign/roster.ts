import type { Character } from '../engine/contract/character.js';
import { countOf, withItem } from '../engine/contract/character.js';
import { Refusal } from '../engine/refusal.js';
import { bold, text, who } from '../engine/text/report.js';
import { folded } from '../engine/text/typed-text.js';
import type { Campaign, Survivor } from '../store/campaign-record.js';
import { enter, playerName } from '../store/cast.js';
import type { Camp, Member } from './camp.js';
import { figureName, isNamedAfter } from './names.js';
import { SUPPLIES } from './stash.js';

/** The dead count too, since the roster remembers them. */
export const MOST_SURVIVORS = 1000;
const MOST_LIVING_EACH = 6;
/** What one more survivor costs a player who has one fit to play. */
const RECRUIT_COST = 2;

export const keyOf = ({ number }: Pick<Survivor, 'number'>): string => `roster-${number}`;

export function characterOf(survivor: Survivor): Character {
  const { name, stats, wounds, gear, kills } = survivor;
  return { key: keyOf(survivor), name, stats, wounds: wounds.map(({ place, bite }) => ({ place, bite })), gear, kills };
}

/** Fever keeps a survivor at home. */
const isFit = ({ status, infection }: Survivor): boolean => status === 'alive' && infection === null;

export const livingOf = (campaign: Campaign, userId: string): Survivor[] =>
  campaign.survivors.filter((survivor) => survivor.userId === userId && survivor.status === 'alive');

export const turnedNames = (campaign: Campaign): string[] =>
  campaign.survivors.filter(({ status }) => status === 'turned').map(({ name }) => name);

const nextNumber = ({ survivors }: Campaign) => (survivors.at(-1)?.number ?? 0) + 1;

export function addSurvivor(
  { campaign }: Camp,
  userId: string | null,
  { name, stats, gear, kills }: Character,
  namedAfter: string | undefined,
): Survivor {
  const fresh = { status: 'alive' as const, games: 0, diedOn: null, wounds: [], infection: null };
  const unique = figureName(
    name,
    campaign.survivors.map((other) => other.name),
  );
  const survivor = { number: nextNumber(campaign), userId, name: unique, stats, gear, kills, ...fresh };
  campaign.survivors.push(survivor);
  enter(campaign.cast, { name: unique, ...(namedAfter && { userId: namedAfter }), isFigure: true });
  return survivor;
}

/** A player whom an imported file names takes their old place. */
export function acceptPlace(camp: Camp, member: Member): void {
  const { members, invited } = camp.campaign;
  if (members[member.userId]) throw new Refusal('You are in this campaign already.');
  if (!invited[member.userId]) throw new Refusal('No place is kept for you here. Join with /campaign recruit.');
  camp.welcome(member);
  camp.chronicle(text`${bold(playerName(member))} takes up their place again.`);
}

/** Brings a person into the campaign, with a new survivor where the ruleset has them. */
export function recruit(camp: Camp, member: Member, wanted = '', inGame: readonly string[] = []): Survivor | undefined {
  const { campaign, ruleset } = camp;
  const isNew = !campaign.members[member.userId];
  camp.welcome(member);
  if (!ruleset.campaign.recruit) {
    if (!isNew) throw new Refusal('You are in this campaign already.');
    camp.chronicle(text`${bold(playerName(member))} joins.`);
    return undefined;
  }
  const available = livingOf(campaign, member.userId).filter(
    (survivor) => isFit(survivor) && !inGame.includes(survivor.name),
  );
  if (campaign.survivors.length >= MOST_SURVIVORS)
    throw new Refusal(`A roster holds at most ${MOST_SURVIVORS} survivors.`);
  if (available.length >= MOST_LIVING_EACH)
    throw new Refusal(`A player can have at most ${MOST_LIVING_EACH} fit survivors.`);
  const cost = available.length > 0 ? RECRUIT_COST : 0;
  if (countOf(campaign.stash, SUPPLIES) < cost)
    throw new Refusal(`Another survivor costs ${cost} supplies, and the stash has too few.`);
  campaign.stash = withItem(campaign.stash, SUPPLIES, -cost);
  const isFirst = campaign.survivors.every(({ userId }) => userId !== member.userId);
  const name = figureName(wanted || (isFirst ? member.player : ''), [
    ...campaign.survivors.map((other) => other.name),
    ...inGame,
  ]);
  const character = ruleset.campaign.recruit(keyOf({ number: nextNumber(campaign) }), name, camp.freshDice());
  const stats = Object.entries(character.stats).map(([stat, value]) => `${stat} ${value}`);
  const facts = [...stats, ...(cost > 0 ? [`costs ${cost} supplies`] : [])].join(', ');
  const survivor = addSurvivor(
    camp,
    member.userId,
    character,
    isNamedAfter(name, member.player) ? member.userId : undefined,
  );
  camp.chronicle(text`${bold(who(name))} joins the party (played by ${playerName(member)}, ${facts}).`);
  return survivor;
}

/** Someone with a place kept for them takes it, and gets a new survivor only if they name one. */
export function recruitOrAccept(camp: Camp, member: Member, wanted = ''): void {
  const isInvited = member.userId in camp.campaign.invited;
  if (isInvited) acceptPlace(camp, member);
  if (wanted || !isInvited) recruit(camp, member, wanted);
}

/** A member's survivors for a game, one for each of `names`. An empty name is their first fit one, or a recruit. */
export function enlist(camp: Camp, member: Member, names: readonly string[], inGame: readonly string[]): Character[] {
  const { campaign } = camp;
  camp.welcome(member);
  const chosen: Survivor[] = [];
  for (const name of names) {
    const busy = [...inGame, ...chosen.map((survivor) => survivor.name)];
    const free = livingOf(campaign, member.userId).filter(
      (survivor) => isFit(survivor) && !busy.includes(survivor.name),
    );
    const known = campaign.survivors.find((survivor) => folded(survivor.name) === folded(name));
    if (known && !free.includes(known)) throw new Refusal(`${known.name} ${whyNot(known, member)}.`);
    chosen.push(known ?? (name ? undefined : free[0]) ?? (recruit(camp, member, name, busy) as Survivor));
  }
  return chosen.map(characterOf);
}

function whyNot(survivor: Survivor, member: Member): string {
  if (survivor.status !== 'alive') return 'is dead';
  if (survivor.userId !== member.userId) return 'is not yours to play';
  return survivor.infection ? `has a fever until day ${survivor.infection.feverEndsOn}` : 'is already in this game';
}
