import { withKill } from '../../../engine/contract/character.js';
import { extended } from '../../../engine/extended.js';
import { noteFall } from '../../../kit/missions/mission.js';
import { chanceToHarm, type Needs, strikeWith } from '../combat.js';
import { isZombie } from '../crews.js';
import type { Play } from '../play.js';
import type { Model, State } from '../state.js';
import { namesIn, profileOf, QUALITIES, type Weapon, woundsOf } from '../tables.js';

/** Takes a model off the table. Its keys drop (L8), unless it will rise with them. */
export function takeOff(play: Play, model: Model, fate: State['gone'][number]['fate']): void {
  const { name, cell, keys } = model;
  play.models = play.models.filter((other) => other !== model);
  play.gone.push(extended(model, { fate }));
  if (isZombie(model)) noteFall(play, model.profile ?? 'zombie');
  if (fate === 'turned') play.bodies.push({ name, cell, keys, rises: play.turn + 1 });
  else if (keys > 0) {
    play.keys.push(...Array(keys).fill(cell));
    play.events.push({ kind: 'key', how: 'dropped', who: name, cell });
  }
}

function kill(play: Play, victim: Model, killer: Model, weapon: Weapon): void {
  const { squad, sealed, leads, kind } = profileOf(victim);
  const rises = weapon === 'bite' && !sealed;
  killer.kills = withKill(killer.kills, kind);
  play.events.push({ kind: 'fell', who: victim.name, cell: victim.cell, by: killer.name, rises });
  takeOff(play, victim, rises ? 'turned' : 'dead');
  const left = play.models.filter((model) => profileOf(model).squad === squad).length;
  if (kind !== 'zombie' && (leads || left === Math.floor(namesIn(squad).length / 2))) play.shaken.add(squad);
}

/** One shot, blow or bite. */
export function strike(play: Play, attacker: Model, weapon: Weapon, target: Model, needs: Needs): void {
  const result = strikeWith(play.dice, needs);
  const ends = { who: attacker.name, from: attacker.cell, whom: target.name, to: target.cell };
  play.events.push({ kind: 'struck', ...ends, weapon, chance: chanceToHarm(needs), strike: result });
  if (!result.harms) return;
  const left = woundsOf(target) - ++target.hurt;
  if (left > 0) play.events.push({ kind: 'damaged', who: target.name, left });
  else kill(play, target, attacker, weapon);
}

/** L4. A squad tests once for all that it lost to one order. */
export function testNerves(play: Play): void {
  for (const squad of play.shaken) {
    const members = play.models.filter((model) => profileOf(model).squad === squad && !model.routing);
    if (!members[0]) continue;
    const roll = { die: play.dice.roll(6, 'nerve'), needs: QUALITIES[profileOf(members[0]).quality].holds };
    play.events.push({ kind: 'nerve', squad, roll });
    for (const member of members) member.routing = roll.die < roll.needs;
  }
  play.shaken.clear();
}
