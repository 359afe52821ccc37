import { cellName } from '../../../engine/board/cell-names.js';
import type { Cell } from '../../../engine/board/cells.js';
import {
  allOf,
  bold,
  counted,
  detail,
  headline,
  type Line,
  listed,
  who as mention,
  story,
  text,
} from '../../../engine/text/report.js';
import { type Ruling, rulingLine } from '../../../kit/effects/master.js';
import type { Marked } from '../../../kit/names.js';
import type { Cause, Damage, Event, Notice, Test } from '../events.js';
import { nameOf } from '../player-cards.js';
import { isLeavingTime, subjectOf } from '../stage.js';
import { COVERED, type Counter, type View } from '../state.js';
import { ZOMBIE_CARDS } from '../zombie-cards.js';
import { counterName } from './faces.js';

const NOTICES: Record<Notice, [weight: typeof story, words: string, rule: string]> = {
  jammed: [story, ' has a jam, and must reload.', 'C3'],
  refilled: [story, ' refills from the ammunition pack.', 'C10'],
  kept: [story, ' keeps the same three cards.', 'C9'],
  waited: [story, ' waits.', 'C2'],
  fell: [headline, ' is down!', 'C4'],
  lay: [story, ' lies still, and hopes for a health pack.', 'C4'],
  joined: [headline, ' gets up again, as one of the horde.', 'C4'],
  retired: [story, ' is lost in the horde.', 'C4'],
  safe: [headline, ' reaches the safe zone.', 'C16'],
  freed: [headline, ' is free, and follows.', 'C17'],
  loosed: [headline, ' is free, and can move.', 'C17'],
  dropped: [headline, ' drops what everyone came for.', 'C18'],
  'no-loot': [story, ' finds nothing new.', 'C14'],
  entered: [detail, ' steps onto the table.', 'C4'],
};

const FINDS: Partial<Record<Counter['kind'], string>> = {
  health: ': back to full HP',
  ammunition: ': every weapon is full again',
  blank: ': nothing of use',
};

const rolled = ({ roll, difficulty }: Test) => text`rolls ${bold(roll)}, needing ${difficulty}`;
const verdict = ({ success, roll }: Test) => (success ? 'a hit' : roll === 1 ? 'a critical failure' : 'a miss');
const dealt = (dice: Damage[]) => text`${bold(dice.map(({ value }) => value).join(' + '))} damage`;

function causeOf(cause: Cause): string {
  if (typeof cause === 'string') return { fire: 'the fire', fall: 'the fall' }[cause];
  return 'card' in cause ? `the ${nameOf(cause.card)}` : cause.zombie;
}

/** C14: only the horde player learns what a cover hides. */
function underCover(ruling: Ruling): Ruling {
  const { change } = ruling;
  if (change.kind !== 'spawn' || !change.what.startsWith(COVERED)) return ruling;
  return { ...ruling, change: { ...change, what: 'covered counter' } };
}

export function lineOf(event: Marked<Event>, view: View): Line {
  const place = (cell?: Cell) => cellName(view.board, cell as Cell);
  switch (event.kind) {
    case 'ruled':
      return rulingLine(view.hand ? event : underCover(event), place);
    case 'began':
      return headline(text`${bold(view.mission.name)}. ${view.mission.goal}`);
    case 'notice': {
      const [weight, words, rule] = NOTICES[event.what];
      return weight(text`${bold(event.who)}${words}`, rule);
    }
    case 'moved':
      return story(text`${event.who} moves to ${place(event.path.at(-1))}.`, 'C2');
    case 'shambled':
      return (event.byPlayer ? story : detail)(text`${event.who} shambles to ${place(event.path.at(-1))}.`, 'C5');
    case 'climbed':
      return story(
        text`${event.who} climbs and ${rolled(event.test)}: ${event.test.success ? 'safely over' : 'a fall'}.`,
        'C2',
      );
    case 'attacked': {
      const { who, card, targets, test } = event;
      return story(
        text`${who} uses the ${nameOf(card)} on ${allOf(targets.map(mention))} and ${rolled(test)}: ${verdict(test)}.`,
        'C3',
      );
    }
    case 'strayed':
      return story(text`The ${nameOf(event.card)} may land up to ${counted(event.off, 'space')} off.`, 'C11');
    case 'burst':
      if (event.centre === undefined) return story(text`Flame covers ${counted(event.cells.length, 'space')}.`, 'C12');
      return story(
        text`The ${event.card === 'launcher' ? 'shell' : nameOf(event.card)} bursts on ${place(event.centre)}.`,
        'C10',
      );
    case 'clawed': {
      const { who, whom, test } = event;
      return story(
        text`${who} attacks ${mention(whom)} and ${rolled(test)}: ${test.success ? 'a hit' : 'a miss'}.`,
        'C5',
      );
    }
    case 'parried': {
      const { who, roll, against } = event;
      return story(
        text`${who}'s shield rolls ${bold(roll)} against ${against}: ${roll > against ? 'blocked' : 'too slow'}.`,
        'C10',
      );
    }
    case 'hurt': {
      const { who, dice, cause, soaked, left, rule } = event;
      return story(
        text`${who} takes ${dealt(dice)} from ${causeOf(cause)}${soaked > 0 ? `, less ${soaked} for armour` : ''}: ${left} HP left.`,
        rule,
      );
    }
    case 'struck':
      return story(
        text`${event.who}${event.was ? text`, once ${mention(event.was)},` : ''} takes ${dealt([event.damage])}${event.left > 0 ? `: ${event.left} HP left` : ' and is destroyed'}.`,
        'C10',
      );
    case 'healed':
      return story(text`${event.who} uses a health pack: ${bold(mention(event.whom))} is back to full HP.`, 'C10');
    case 'reloaded':
      return story(text`${event.who} reloads the ${nameOf(event.card)}.`, 'C3');
    case 'took': {
      const { who, counter } = event;
      const outcome = counter.note
        ? `, which reads “${counter.note}”`
        : `${(!counter.goods && FINDS[counter.kind]) || ''}.`;
      return (counter.kind === 'item' ? headline : story)(
        text`${who} finds ${bold(counterName(view, counter))}${outcome}`,
        'C14',
      );
    }
    case 'drew':
      return story(text`${event.who} draws the ${bold(nameOf(event.card))}.`, 'C9');
    case 'traded':
      return story(text`${event.who} trades the ${nameOf(event.gave)} for the ${bold(nameOf(event.got))}.`, 'C9');
    case 'worked':
      if (event.left > 0)
        return story(
          text`${event.who} works on ${subjectOf(view, 'work')}: ${counted(event.left, 'round')} to go.`,
          'C22',
        );
      return headline(
        text`${bold(event.who)} has disarmed ${subjectOf(view, 'work')}.${isLeavingTime(view) ? ' Now run for the safe zone!' : ''}`,
        'C22',
      );
    case 'played': {
      const { title, text: effect } = ZOMBIE_CARDS[event.card];
      return story(
        text`The horde plays ${bold(title)}${event.on ? text` on ${mention(event.on)}` : ''}. ${effect}`,
        'C8',
      );
    }
    case 'discarded':
      if (event.card)
        return story(text`${bold(ZOMBIE_CARDS[event.card].title)} is discarded, and no longer applies.`, 'C7');
      return detail(text`The horde player discards a card, face down.`, 'C7');
    case 'dealt':
      if (!view.hand) return detail(text`The horde player draws ${counted(event.cards.length, 'card')}.`, 'C7');
      return detail(text`The horde player draws ${listed(event.cards.map((card) => ZOMBIE_CARDS[card].title))}.`, 'C7');
    case 'arrived':
      return story(
        text`${counted(event.cells.length, 'zombie appears', 'zombies appear')} at ${place(event.cells[0])}.`,
        'C6',
      );
    case 'spread':
      return story(text`Fire spreads to ${place(event.cell)}.`, 'C13');
    case 'welcome':
      return story(text`The horde player ${event.on ? 'allows' : 'forbids'} new characters.`, 'C4');
    case 'possessed':
      return story(text`${event.who}'s player takes over ${bold(event.body)}.`, 'C4');
  }
}
