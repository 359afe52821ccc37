// Every command and button, in an order in which each has something to do.

import { exportCampaign, importCampaign } from '../../src/campaign/file.js';
import type { Ruleset } from '../../src/engine/contract/ruleset.js';
import { writeTextMap } from '../../src/maps/text.js';
import { generateTown } from '../../src/maps/town/index.js';
import { wordsIn } from '../../src/playground/component-tree.js';
import type { Answer } from '../../src/playground/interactions.js';
import type { OpenModal } from '../../src/playground/model.js';
import type { MessagePayload } from '../../src/playground/payloads.js';
import type { OptionValues } from '../../src/playground/users/commands.js';
import { rulesetById, rulesets } from '../../src/rulesets/index.js';
import type { Entry } from '../../src/store/campaign-record.js';
import { gameInThread } from '../../src/store/games.js';
import { placesIn } from './games.js';
import { idsOn, type Rig } from './rig.js';
import { type Deed, outboxEmptied, Visitor } from './visitor.js';

export interface Size {
  readonly steps: number;
  /** Hundreds of added figures. */
  readonly crowds: number;
  /** The side of an uploaded town, or 0 for the scenario's own map. */
  readonly side: number;
}

export interface Stopwatch {
  /** For a deed that changes something. An answer that does not match `success` is a refusal, and is not counted. */
  once(deed: Deed, success: RegExp): Promise<Answer>;
  repeated(deed: Deed, success?: RegExp): Promise<Answer>;
}

interface Tour extends Stopwatch {
  readonly rig: Rig;
  readonly ruleset: Ruleset;
  readonly size: Size;
  readonly friends: readonly [string, string];
}

const DONE = /Done, and announced/;
const THREAD = /<#\d+>/;
const SAVED = /Order saved|Careful/;

async function gameOf({ rig }: Tour, { place }: Visitor) {
  const game = await gameInThread(rig.store.db, place.channelId);
  if (!game) throw new Error('The tour has lost its game');
  return game;
}

/** The options of `/game new`. */
function planOf({ ruleset, size }: Tour, seed: string) {
  const town =
    size.side > 0 &&
    ruleset.rivals.length === 0 &&
    generateTown({ seed, style: 'suburb', width: size.side, height: size.side });
  return { ruleset: ruleset.id, ...(town && { map: { name: 'town.txt', data: Buffer.from(writeTextMap(town)) } }) };
}

async function lobby(tour: Tour, outside: Visitor, seed: string): Promise<Visitor> {
  const { once, friends } = tour;
  const open = async (detail = '') => {
    const master = outside.following(await once(outside.command('game new', planOf(tour, seed), detail), THREAD));
    return { master, friend: master.as(friends[0]), id: (await gameOf(tour, master)).id };
  };

  const byButtons = await open();
  await once(byButtons.friend.button(`join:${byButtons.id}`), /You are in/);
  await once(byButtons.friend.button(`leave:${byButtons.id}`), /You have left/);
  await once(byButtons.master.button(`bots:${byButtons.id}`), /more seats/);
  const { modal } = (await tour.repeated(byButtons.master.button(`settings:${byButtons.id}`))) as { modal: OpenModal };
  const act = () => tour.rig.playground.actions.submit(byButtons.master.place.userId, modal, { deadline: '2 days' });
  await once({ name: 'button replan', act }, /Saved/);
  await once(byButtons.master.button(`start:${byButtons.id}`), /has started/);
  await byButtons.master.command('game end').act();

  const { master, friend } = await open('again');
  await once(friend.command('game join'), /You are in/);
  await once(master.command('game start'), /has started/);
  return master;
}

type Figures = Awaited<ReturnType<typeof grow>>;

/** Adds the zombies and history that bring a game to size. Gives two of its figures, with their cells. */
async function grow({ rig, ruleset, size, repeated }: Tour, master: Visitor) {
  const choices = async (typed: string) =>
    ((await repeated(master.typing('map', 'at', typed))) as { choices: { name: string; value: string }[] }).choices;
  const seen = [...(await choices('Player')), ...(await choices(''))];
  const placed = (choice: (typeof seen)[number] | undefined) => ({
    figure: choice?.value ?? '',
    at: /, (\S+)›/.exec(choice?.name ?? '')?.[1] ?? 'A1',
  });
  const own = placed(seen[0]);
  for (let step = 0; step < size.steps; step++)
    await master.command('gm heal', { figure: own.figure, by: (step % 10) + 1 }).act();
  for (let crowd = 0; crowd < size.crowds; crowd++)
    await master.command('gm spawn', { kind: ruleset.spawnable[0] ?? '', at: own.at, count: 100 - crowd }).act();
  await outboxEmptied(rig);
  return [own, placed((await choices('')).findLast(({ value }) => value !== own.figure))] as const;
}

async function reading(tour: Tour, master: Visitor): Promise<void> {
  const { repeated } = tour;
  const { id, step } = await gameOf(tour, master);
  await repeated(master.button(`dice:${id}:${step}:${step}`), /Every die/);
  await repeated(master.button(`recap:${id}`));
  await repeated(master.button(`words:${id}:::0`), /\\n/);
  await repeated(master.button('rule', 'G1'), /G1/);
  await repeated(master.button('rulebook'), /Rules/);
  await repeated(master.button('key:figures'), /Key/);
  await repeated(master.button('me:0'), /Time zone/);
  await repeated(master.command('map'));
  await repeated(master.command('map', { overlay: 'threat' }, 'overlay'));
  await repeated(master.command('map', { text: true }, 'text'), /\\n/);
  await repeated(master.command('game status'));
  await repeated(master.command('game export'));
  await repeated(master.command('sheet'));
  await repeated(master.command('rules', { search: 'move' }));
  await repeated(master.command('roll', { dice: '4d6kh3' }), /4d6/);
  await tour.once(master.command('say', { text: 'Stay *close*.' }), /Said as/);
  await repeated(master.command('me'), /Time zone/);
  await repeated(master.command('help'));
}

async function ordering(tour: Tour, master: Visitor): Promise<void> {
  const { rig, once, repeated } = tour;
  let [player, step] = [master, 0];
  const nextUp = async () => {
    const game = await gameOf(tour, master);
    // Changing an order leaves the turn open, so the game stays as it is wherever that can be done.
    if (game.step !== step) [player, step] = [master.as(placesIn(game)[0]?.userId ?? master.place.userId), game.step];
    const opened = await repeated(player.button(`orders:${game.id}:${game.turn}`));
    // A waiting scene comes before the orders.
    const [first = ''] = idsOn(opened);
    const panel = first.startsWith('panel:') ? await repeated(player.button(first)) : opened;
    const find = (action: string) => idsOn(panel).find((id) => id.startsWith(`${action}:`)) ?? action;
    const best = find('give');
    const figure = /\*\*(.+?)\*\* · turn/.exec(wordsIn(panel as MessagePayload))?.[1] ?? '';
    return { game, panel, best, find, figure, text: best.split(':').slice(4).join(':') };
  };

  const { game, panel, find } = await nextUp();
  await repeated(player.command('order', {}, 'panel'));
  await repeated(player.typing('order', 'text'));
  await repeated(player.button(`actor:${game.id}`));
  await repeated(player.button(find('type').replace('type', 'panel')));
  await repeated(player.button(`stance:${game.id}`));
  await repeated(player.button(find('menu'), /"value":"(.*?)"/.exec(JSON.stringify(panel))?.[1] ?? ''));
  await once(player.button(`best:${game.id}:${game.step}`), SAVED);

  const tapped = await nextUp();
  await once(player.button(tapped.best), SAVED);

  const typed = await nextUp();
  await once(player.command('order', { text: typed.text, figure: typed.figure }), SAVED);

  const form = await nextUp();
  const { modal } = (await repeated(player.button(form.find('type')))) as { modal: OpenModal };
  const act = () => rig.playground.actions.submit(player.place.userId, modal, { text: form.text });
  await once({ name: 'button typed', act }, SAVED);
}

async function mastering(
  tour: Tour,
  master: Visitor,
  [{ figure, at }, { figure: other, at: otherAt }]: Figures,
): Promise<void> {
  const { once, ruleset, friends } = tour;
  const { id, seats } = await gameOf(tour, master);
  await once(master.command('gm narrate', { text: 'Time passes.' }), /Narrated/);
  await once(master.command('game pause'), /paused/);
  await once(master.command('game resume'), /goes on/);
  await master.command('game pause').act();
  await once(master.button(`resume:${id}`), /goes on/);
  await once(master.button(`back:${id}`), /You are in/);
  const seat = seats.find(({ userId }) => userId === friends[0])?.names[0] ?? '';
  await once(master.command('gm replace', { seat, with: friends[1] }), DONE);
  await tour.repeated(master.command('table show'));
  await once(master.command('table access', { joining: 'invite' }), /custom_id/);
  await once(master.command('table invite', { player: friends[0] }), /invited/);
  await once(master.command('gm handover', { to: master.place.userId }), DONE);
  await once(master.command('gm edit', { figure, field: ruleset.editable[0] ?? '', value: 2 }), DONE);
  await once(master.command('gm hurt', { figure }), DONE);
  await once(master.command('gm heal', { figure }), DONE);
  await once(master.command('gm remove', { figure: other }), DONE);
  await once(master.command('gm move', { figure, to: otherAt }), DONE);
  await once(master.command('gm spawn', { kind: ruleset.spawnable[0] ?? '', at }), DONE);
  await once(master.command('gm resolve'), DONE);
  await once(master.command('game replay'), /\.gif/);
  await once(master.button(`replay:${id}`), /\.gif/);
  await once(master.command('gm rewind', { turn: 1 }), DONE);
  await once(master.as(friends[1]).command('game leave'), /You have left/);
  await once(master.command('game end'), /called off|is over|ended/);
  await once(master.button(`found:${id}`), /founded/);
}

async function storytelling(tour: Tour, outside: Visitor, seed: string): Promise<void> {
  const { once, repeated, ruleset, size, friends } = tour;
  const teller = outside.following(await outside.command('game new', planOf(tour, seed)).act());
  for (const friend of friends) await teller.as(friend).command('game join').act();
  await once(teller.command('story begin'), /You are the storyteller/);
  await teller.command('game start').act();
  const to = (await gameOf(tour, teller)).seats.find(({ userId }) => userId === friends[0])?.names[0] ?? '';
  for (let note = 0; note < size.steps / 30; note++) await teller.command('story note', { text: `Note ${note}` }).act();
  await once(teller.command('story note', { text: 'The radio lies.' }), /Noted/);
  await once(teller.command('story whisper', { to, text: 'You have the key.' }), /Whispered/);
  await once(teller.command('say', { as: 'Dr Voss', text: 'Come in.' }, 'as another'), /Said as/);
  const changes: [string, OptionValues][] = [
    ['gm spawn', { kind: ruleset.spawnable[0] ?? '', at: to, name: 'the Butcher' }],
    ['story reveal', { at: to, within: 10 }],
    ['story give', { item: 'medicine' }],
    ['story terrain', { at: to, is: 'rubble', within: 2 }],
    ['story alarm', { by: 1 }],
  ];
  for (const [name, values] of changes)
    await once(teller.command(name, values, name === 'gm spawn' ? 'unseen' : ''), /desk/);
  await repeated(teller.typing('story reveal', 'at'));
  await once(teller.command('story test', { to, of: '60%', text: 'Pick the lock' }), /Asked/i);
  await once(teller.command('story hold'), /will wait/);
  await repeated(teller.command('story desk'));
  await repeated(teller.command('story secrets'), /radio/);
  await once(teller.command('story resign'), /still the master/);
  await teller.command('game end').act();
}

/** A campaign is brought to size through its file, since a long chronicle takes many games to earn. */
function aged(exported: Uint8Array, { steps }: Size) {
  const { saga: campaign, chronicle } = importCampaign(exported);
  const [first] = campaign.survivors;
  if (first) {
    const copies = Array.from({ length: steps / 2 }, (_, index) => ({ ...first, name: `Veteran ${index}` }));
    campaign.survivors = copies.map((one, index) => ({
      ...one,
      number: index + 1,
      status: index < 3 ? 'alive' : 'dead',
    }));
  }
  const [bitten] = campaign.survivors;
  if (bitten && rulesetById(campaign.rulesetId).campaign.infection)
    bitten.infection = { bites: 1, rolls: 0, course: 'unrolled', feverEndsOn: 0 };
  campaign.stash.push({ name: 'grenade', count: 2 });
  const entries = Array.from({ length: steps * 10 }, (): Entry => JSON.parse(chronicle[0] ?? '').at(-1));
  return {
    name: 'campaign.json',
    data: Buffer.from(exportCampaign({ ...campaign, id: 'aged', invited: {} }, entries)),
  };
}

async function camping({ rig, ruleset, size, once, repeated }: Tour, outside: Visitor): Promise<void> {
  const camp = outside.following(await once(outside.command('campaign new', { ruleset: ruleset.id }), THREAD));
  await once(camp.command('campaign recruit'), /joins/);
  const [another = ''] = idsOn(await camp.button(camp.latest('recruit')).act());
  await once(camp.button(another), /joins/);
  await once(camp.command('campaign rest', { days: 1 }), /rest|pass/);
  const id = camp.latest('next').split(':')[1];
  const { attachments } = (await camp.command('campaign export').act()) as MessagePayload;
  const upload = aged(rig.playground.world.storage.readFile(attachments[0]?.id ?? '') ?? new Uint8Array(), size);
  const old = outside.following(await once(outside.command('campaign import', { file: upload }), THREAD));
  const oldId = old.latest('next').split(':')[1];
  await repeated(old.button(`gear:${oldId}`));
  await repeated(old.button(`camp:${oldId}`));
  for (const keepsake of ['haven', 'sheets', 'fallen']) await repeated(old.button(`${keepsake}:${oldId}`), /\.png/);
  await repeated(camp.button(`region:${id}`), /\.png/);
  await once(old.button(`book:${oldId}`), /\.html/);
  await once(old.command('say', { text: 'We hold.' }, 'at camp'), /Said as/);
  await repeated(old.command('campaign export'));
  for (const [name, action] of Object.entries({ roster: 'roster', leaderboard: 'leaders', chronicle: 'chronicle' })) {
    await repeated(old.command(`campaign ${name}`), /###/);
    await repeated(old.button(`${action}:${oldId}:0`), /###/);
  }
  await once(camp.button(`next:${id}`), /vote/);
  const question = await once(old.command('campaign next'), /answer:/);
  await once(old.button(idsOn(question).find((one) => one.startsWith('answer:')) ?? 'answer'), /custom_id/);
}

export async function takeTour(rig: Rig, ruleset: Ruleset, size: Size, seed: string, watch: Stopwatch): Promise<void> {
  const { players, guilds } = rig.playground.world;
  // The stored games have filled the first server, and keep the first players busy.
  const [userId = '', friend = '', other = ''] = players
    .slice(-3 * (rulesets.indexOf(ruleset) + 1))
    .map(({ id }) => id);
  const outside = new Visitor(rig, { userId, channelId: guilds[1]?.generalId ?? '' });
  const tour: Tour = { rig, ruleset, size, friends: [friend, other], ...watch };
  const master = await lobby(tour, outside, seed);
  const figures = await grow(tour, master);
  await reading(tour, master);
  await ordering(tour, master);
  await mastering(tour, master, figures);
  await storytelling(tour, outside, seed);
  await camping(tour, outside);
  if (ruleset.scenarios.some(({ teaches }) => teaches)) await watch.once(outside.button(`learn:${ruleset.id}`), THREAD);
  if (ruleset.printable) await watch.once(outside.command('game print'), /\.pdf/);
  await watch.once(outside.button('forget'), /forgotten/);
}
