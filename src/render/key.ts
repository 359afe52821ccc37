// The key to the pictures, in words. `key-page.ts` draws a sample of each entry.

const PAGES = [
  {
    id: 'figures',
    title: 'Figures',
    entries: [
      ['One of the living', 'A bust in a white ring, in its player’s colour or with their portrait.'],
      ['Hurt', 'The ring turns red as health is lost. The numbers are under the map.'],
      ['Rival', 'An amber label marks the other side.'],
      ['Bystander', 'A grey label marks someone whom nobody plays.'],
      ['A face-down token', 'It may stand for enemies, or for nobody. Whoever knows sees badges on it.'],
      ['The dead', 'A dark figure on a warning sign. 7 is Z7 in orders, or ZZ7 on a map with a column Z.'],
      ['Their classes', 'Diamond: runner. Circle: walker. Square: stumbler. Dome: crawler.'],
      ['Last seen', 'A pale figure in a broken ring: one of the dead was here, and is out of sight now.'],
      ['A pack', 'Five or more together, with their count. The closest zoom of /map numbers them all.'],
      ['A squad', 'Figures that are joined act together.'],
    ],
  },
  {
    id: 'badges',
    title: 'Badges',
    entries: [
      ['A badge', 'It stands beside a figure’s head, and is named under the map.'],
      ['Harm', 'Bitten, wounded, burning, held by one of the dead.'],
      ['Nerve', 'Routing, frozen, shaken, pinned.'],
      ['Footing', 'Winded, tripped, down, trapped.'],
      ['What one has', 'Carrying or laden, a key, mounted, an officer’s rank.'],
      ['What the dead do', 'Feeding, lurking, climbing, distracted.'],
      ['Among the dead', 'The head of a horde, and the marked quarry.'],
      ['Hiding', 'A faded figure with a shut eye.'],
      ['A letter', 'Any other state goes by its initial.'],
    ],
  },
  {
    id: 'turn',
    title: 'What happened, and what may',
    entries: [
      ['Threat', 'Red spikes, or red ground in a pack: it can reach you next turn. Arrows show the nearest.'],
      ['A move', 'A pale line leads to where a friend now stands, and a dark one to an enemy.'],
      ['A hit', 'A solid amber line is a shot that hit.'],
      ['A miss', 'A dotted amber line is a shot that missed.'],
      ['A blow', 'A burst between two figures: red if it landed, pale if not.'],
      ['A fall', 'A cross on blood.'],
      ['A blast', 'An amber patch, as far as it reached.'],
      ['An order', 'A letter stands where that order ends. Sights of its colour mark its target.'],
      ['A risky order', 'Red spikes round a letter: an enemy can reach that cell next turn.'],
    ],
  },
  {
    id: 'ground',
    title: 'Light and ground',
    entries: [
      ['Seen', 'Lit, and in colour.'],
      ['Remembered', 'In blue shadow. Whoever stands there now is not drawn.'],
      ['Unknown', 'Dark. Only the streets and the outsides of buildings show.'],
      ['Night', 'Warm light lies round the living and round fires.'],
      ['A roof', 'Nobody is known to be inside. It comes off when someone goes in, or has a good look.'],
      ['Searched', 'A tick is sprayed on a building with nothing left to find.'],
      ['Obstacles', 'A wreck, trees and rubble. Litter, stains and rain change nothing.'],
      ['Things', 'An exit, an objective, loot, an item, an entry of the dead. The legend names those in view.'],
      ['Doors', 'Shut, open, locked and barricaded.'],
      ['Walls', 'A wall, a window, a fence and a tall fence.'],
      ['Other floors', 'Stairs, an escalator, a ladder and a lift. The arrow says up or down.'],
    ],
  },
  {
    id: 'signs',
    title: 'Signs and shading',
    entries: [
      ['A goal out of view', 'An amber sign on the rim points to it, with its distance in cells.'],
      ['Figures out of view', 'A dark sign on the rim points to them, by name or with their count.'],
      ['A warning', 'Red marks where more of the dead will come.'],
      ['Marked ground', 'Blue dots, yellow triangles, violet bars and a pale wash are named under the map.'],
      ['Danger', 'Red stripes, on /map, cover the cells that an enemy can reach.'],
      ['A meter', 'A bar above the map, such as the alarm, fills toward its limit.'],
      ['The overview', 'The whole map in small. The close-up is outlined, and goals are starred.'],
    ],
  },
] as const;

export type KeyName = (typeof PAGES)[number]['entries'][number][0];

export interface KeyPage {
  readonly id: string;
  readonly title: string;
  readonly entries: readonly { readonly name: KeyName; readonly meaning: string }[];
}

export const KEY: readonly KeyPage[] = PAGES.map(({ id, title, entries }) => ({
  id,
  title,
  entries: entries.map(([name, meaning]) => ({ name, meaning })),
}));

export function keyPage(id: string): KeyPage {
  const page = KEY.find((one) => one.id === id);
  if (!page) throw new Error(`The key has no page "${id}"`);
  return page;
}
