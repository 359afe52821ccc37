import { LRUCache } from 'lru-cache';
import { readStory, type Story, shippedStory } from '../packs/stories.js';
import { rulesetById } from '../rulesets/index.js';
import type { Saga } from '../store/campaign-record.js';

const groupsOwn = new LRUCache<string, Story>({ max: 50 });

/** What a campaign plays by. Throws a Refusal if it came from a file with an unsound pack. */
export function storyOf({ rulesetId, story: { arc, source } }: Pick<Saga, 'rulesetId' | 'story'>): Story {
  const ruleset = rulesetById(rulesetId);
  if (source === undefined) return shippedStory(ruleset, arc);
  const story = groupsOwn.get(rulesetId + source) ?? readStory(ruleset, Buffer.from(source));
  groupsOwn.set(rulesetId + source, story);
  return story;
}

/** The missions that have been played in the present arc. */
export const chaptersOf = ({ story }: Pick<Saga, 'story'>) => story.chapters.slice(story.firstChapter);

/** What an item, person, trait, facility or place is called. */
export function nameIn(story: Story, id: string): string | undefined {
  const { items, people, backgrounds, perks, scars, facilities, arc, missions } = story;
  const place = arc?.places.find((one) => one.id === id);
  const found = [items, people, backgrounds, perks, scars, facilities].flat().find((one) => one.id === id);
  return found?.name ?? place?.name ?? missions.find(({ listed }) => listed.id === place?.mission)?.listed.name;
}
