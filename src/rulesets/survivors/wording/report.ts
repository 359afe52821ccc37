import { range } from '../../../engine/board/cells.js';
import { lowest } from '../../../engine/lists.js';
import { who } from '../../../engine/text/report.js';
import { deed, mood, prose, RANK, type Told } from '../../../kit/telling/beats.js';
import type { Setting, Voice } from '../../../kit/telling/index.js';
import { inWords } from '../../../kit/telling/wording.js';
import type { Event } from '../events.js';
import { healthOf, partyOf } from '../figures.js';
import { HOUSE_DOINGS } from '../house/wording/events.js';
import { MORALE } from '../tables.js';
import { seesAll, type View } from '../view.js';
import { FIGHTING } from './events/fights.js';
import { HORDE_DOINGS } from './events/horde.js';
import { NERVES } from './events/morale.js';
import { MOVING } from './events/moves.js';
import { SET_UP } from './events/set-up.js';
import { LEADS } from './leads.js';
import { tracesOf } from './traces.js';

/** With nothing better to tell, a turn is about the zombie that is nearest to anyone. */
function suspense({ view, at }: Setting<View, Event>): Told {
  const hunters = view.zombies.filter(({ cell, lurking }) => view.sight[cell] && !lurking);
  const pairs = partyOf(view).flatMap((prey) =>
    hunters.map((zombie) => ({ prey, zombie, gap: Math.round(range(view.board, prey.cell, zombie.cell)) })),
  );
  const nearest = lowest(pairs, ({ gap }) => gap);
  if (!nearest || nearest.gap < 2 || nearest.gap > MORALE.closeWithin) return [];
  const { prey, zombie, gap } = nearest;
  const words = { who: who(prey.name), foe: zombie.class, at: at(zombie.cell), gap: `${inWords(gap)} paces` };
  return mood(prose(LEADS.closing, words), RANK.small);
}

/** How the turn leaves each survivor, where no event says it. */
function standing({ view, before, events }: Setting<View, Event>): Told {
  return partyOf(view).map((survivor) => {
    const was = before?.survivors.find(({ id }) => id === survivor.id);
    const [name, health] = [who(survivor.name), healthOf(survivor)];
    const hasActed = events.some((event) => 'who' in event && event.who === survivor.name);
    return (
      was && [
        !hasActed && deed(name, 'keeps watch', { rank: RANK.filler }),
        health < healthOf(was) && deed(name, `is down to ${health} health`, { rank: RANK.major }),
        was.loaded > 0 &&
          survivor.loaded === 0 &&
          deed(name, `is left with an empty ${survivor.weapon === 'bow' ? 'quiver' : survivor.weapon}`, {
            rank: RANK.notable,
          }),
      ]
    );
  });
}

export const VOICE: Voice<View, Event> = {
  tellers: { ...SET_UP, ...MOVING, ...FIGHTING, ...HORDE_DOINGS, ...NERVES, ...HOUSE_DOINGS },
  overall: (setting) => setting.before && [standing(setting), suspense(setting)],
  quiet: LEADS.quiet,
  traces: (event, audience) => tracesOf(event, seesAll(audience)),
  seesAll,
  whyIdle(view, seat) {
    const router = partyOf(view).find((survivor) => survivor.seat === seat && survivor.nerve === 'routing');
    return router && `${router.name} has panicked and runs blindly, with a morale test each turn to rally.`;
  },
};
