// M8, M16, M22–M26: close combat.
import { rollMany } from '../../../engine/dice/dice.js';
import { groupBy, sum } from '../../../engine/lists.js';
import { coverOf } from '../ground.js';
import type { Play } from '../play.js';
import type { Aimed } from '../salvo.js';
import type { Figure, Model } from '../state.js';
import { needsOf } from '../strike.js';
import { MOB_SIZE, TO_STRIKE, TO_STRIKE_SHAKEN, zombieToHit } from '../tables.js';
import { foesOf, has, isModel, packsOf, profileOf, unitOf, type View } from '../view.js';
import { attack } from './attack.js';

/** M22: those who have +1 Strength and +1 Initiative. */
function mobbed(view: View): ReadonlySet<Figure> {
  const mob = new Set<Figure>();
  for (const pack of packsOf(view))
    if (pack.length >= MOB_SIZE) for (const zombie of pack) if (has(view, zombie, 'mob')) mob.add(zombie);
  return mob;
}

/** A figure's blows, at whoever is in contact: the quarry first, and then the most hurt. */
function blowsOf(play: Play, striker: Figure, inMob: boolean): Aimed {
  const { melee, attacks, ws, traits } = profileOf(play, striker);
  const weapon = { ...melee, strength: melee.strength + Number(inMob) };
  const against = (victim: Figure) => {
    const target = profileOf(play, victim);
    const livingHit = isModel(striker) && (striker.shaken ? TO_STRIKE_SHAKEN : TO_STRIKE);
    return needsOf(weapon, target, {
      hit: livingHit || zombieToHit(ws, target.ws),
      venom: traits.includes('venom'),
      betterSave: target.traits.includes('drilled') && coverOf(play.terrain, striker.cell, victim.cell) !== 'none',
    });
  };
  const rank = (foe: Figure) => ('isQuarry' in foe ? 0 : foe.wounds);
  const length = attacks + Number(traits.includes('hero') && play.charging.has(striker));
  return {
    weapon: melee.name,
    victims: foesOf(play, striker).sort((a, b) => rank(a) - rank(b)),
    shots: Array.from({ length }, () => ({ from: striker.cell, against })),
  };
}

/** They strike at the same moment, so one who falls meanwhile still gets its blows in. */
export function strikeTogether(play: Play, strikers: readonly Figure[], rule?: string, mob = mobbed(play)): void {
  const planned = strikers.map((striker) => ({ striker, blows: blowsOf(play, striker, mob.has(striker)) }));
  const parties = groupBy(planned, ({ striker }) => (isModel(striker) ? unitOf(play, striker.unit) : striker.kind));
  for (const [party, members] of parties) {
    const unit = typeof party === 'string' ? undefined : party;
    const salvos = members.map(({ blows }) => blows);
    attack(play, unit, rule ?? (unit ? 'M8' : 'M16'), salvos, true);
  }
}

export function fightCloseCombat(play: Play): void {
  const fighters = new Set<Figure>();
  for (const model of play.models) for (const zombie of foesOf(play, model)) fighters.add(model).add(zombie);
  const mob = fighters.size > 0 ? mobbed(play) : new Set<Figure>();
  const steps = groupBy(fighters, (figure) => profileOf(play, figure).initiative + Number(mob.has(figure)));
  for (const [, strikers] of [...steps].sort(([a], [b]) => b - a)) {
    const standing = strikers.filter(({ wounds }) => wounds > 0);
    strikeTogether(play, standing, undefined, mob);
  }
  for (const fighter of fighters) play.fought.add(fighter);
  for (const model of play.models) model.shaken &&= !play.briefTerror && facesTerror(play, model);
}

export const facesTerror = (view: View, model: Model): boolean =>
  foesOf(view, model).some((foe) => has(view, foe, 'terror'));

/** M24 */
export function testNerve(play: Play, model: Model): void {
  const { leadership } = profileOf(play, model);
  const faces = rollMany(play.dice, 2, 6, 'leadership');
  const passed = sum(faces) <= leadership;
  model.shaken ||= !passed;
  play.events.push({ kind: 'tested', who: model, leadership, faces, passed });
}
