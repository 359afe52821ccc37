// What a master's commands can name: on a table as they see it, or at camp. Suggestions and reading use the same lists.
import type { Camp } from '../../campaign/camp.js';
import { SALVAGE, SUPPLIES } from '../../campaign/stash.js';
import { nameIn } from '../../campaign/story.js';
import { cellName } from '../../engine/board/cell-names.js';
import type { Named } from '../../engine/contract/direction.js';
import type { Audience } from '../../engine/contract/rules.js';
import { present } from '../../engine/lists.js';
import { Refusal } from '../../engine/refusal.js';
import { eitherOf } from '../../engine/text/report.js';
import { folded } from '../../engine/text/typed-text.js';
import { isTold } from '../../kit/effects/direction.js';
import type { Position } from '../position.js';

export type Kind =
  | ('figure' | 'place' | 'unit' | 'field' | 'person' | 'item' | 'scene' | 'aim')
  | ('stat' | 'trait' | 'facility' | 'site');

export interface Entry extends Named {
  readonly hint?: string;
}

export type Names = Readonly<Partial<Record<Kind, readonly Entry[]>>>;

const MOST_LISTED = 20;

const bare = (id: string, hint?: string): Entry => ({ id, name: id, hint });
const once = (entries: readonly Entry[]) =>
  entries.filter((one, index) => index === entries.findIndex(({ id }) => id === one.id));
const STORES = [SUPPLIES, 'medicine', SALVAGE].map((id) => bare(id, 'for the stash'));

/** In a game that has a storyteller, the mission's own units and people are theirs to know, as are any that they made. */
export function namesOn(position: Position, audience: Audience): Names {
  const { ruleset, game } = position;
  const view = position.view(audience);
  const { board, tokens } = ruleset.scene(view);
  const { units, people, items, scenes, aims, pieces } = ruleset.repertoire(view);
  const seesAll = audience === 'revealed';
  const isOpen = (one: Named) => (game.telling ? ruleset.spawnable.includes(one.id) : !isTold(one));
  const known = (all: readonly Named[]) => all.filter((one) => seesAll || isOpen(one));
  const figure = [...(seesAll ? pieces : []), ...tokens].map((one) =>
    bare(one.name, present('kind' in one ? one.kind : one.holds, cellName(board, one.cell)).join(', ')),
  );
  const areas = [...board.buildings, ...board.rooms].flatMap(({ name }) => (name ? bare(name) : []));
  const marks = [bare('entry', 'where the dead come in'), bare('exit', 'the way out')];
  // A horde would push every building off the list.
  const landmarks = figure.filter(({ id }) => !tokens.some(({ name, role }) => name === id && role === 'dead'));
  return {
    ...{
      figure,
      place: once([...landmarks, ...marks, ...areas, ...figure]),
      unit: known(units),
      person: known(people),
      aim: aims,
    },
    field: ruleset.editable.map((field) => bare(field)),
    item: once([...items, ...(game.campaignId ? STORES : [])]),
    scene: scenes.map(({ id, name }) => bare(id, name)),
  };
}

export function namesAt(camp: Camp): Names {
  const { campaign, story, living } = camp;
  const stats = [...new Set(living.flatMap(({ stats }) => Object.keys(stats))), 'experience'];
  const stash = campaign.stash.map(({ name }) => ({ id: name, name: nameIn(story, name) ?? name }));
  return {
    figure: living.map(({ number, name }) => ({ id: String(number), name })),
    person: story.people,
    item: once([...STORES, ...stash, ...story.items]),
    scene: story.scenes.map(({ id, text }) => bare(id, text)),
    stat: stats.map((stat) => bare(stat)),
    trait: [...story.backgrounds, ...story.perks, ...story.scars],
    facility: story.facilities,
    site: story.arc?.places.map(({ id }) => ({ id, name: nameIn(story, id) ?? id })) ?? [],
  };
}

export const findNamed = (entries: readonly Entry[] = [], typed: string): Entry | undefined =>
  entries.find(({ name }) => name === typed) ??
  entries.find(({ id, name }) => [id, name, `${id}s`, `${name}s`].map(folded).includes(folded(typed)));

export function oneNamed(entries: readonly Entry[] = [], typed: string, noun: string): Entry {
  const found = findNamed(entries, typed);
  if (found) return found;
  const names = entries.map(({ name }) => name);
  const advice = names.length > MOST_LISTED ? 'Choose one of the suggestions.' : `Choose ${eitherOf(names)}.`;
  throw new Refusal(`"${typed}" is not ${noun} in this game. ${names.length > 0 ? advice : 'There are none here.'}`);
}
