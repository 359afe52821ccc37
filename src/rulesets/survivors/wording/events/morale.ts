import { bold, detail, headline, type Line, type Mention, story, text } from '../../../../engine/text/report.js';
import type { Modifier, MoraleEvent, Shock } from '../../events.js';
import { against, signed, type Tellers } from '../phrases.js';

const SHOCKS: Record<Shock, string> = {
  burst: 'sees the dead burst out',
  melee: 'comes to grips with the dead',
  wounded: 'is bleeding',
  friend: 'sees a friend wounded',
  death: 'has lost a friend',
  reload: 'reloads with the dead close by',
  empty: 'is out of ammunition',
  half: 'sees the party falling apart',
};

const MODIFIERS: Record<Modifier['why'], string> = {
  wounds: 'own wounds',
  friends: 'wounded friends',
  close: 'a zombie within 8',
  exposed: 'nothing in between',
  crowd: 'zombies in sight',
  unhurt: 'unwounded',
  party: 'party unwounded',
  few: 'few in sight',
  cover: 'cover',
};

const modifierLine = (who: Mention, modifiers: readonly Modifier[]): Line =>
  detail(
    text`${who}'s morale: ${modifiers.map(({ why, by }) => `${signed(by)} ${MODIFIERS[why]}`).join(', ') || 'unmodified'}.`,
    'S29',
  );

export const NERVES: Tellers<MoraleEvent> = {
  tested: ({ who, after, test, modifiers, nerve }) => [
    (nerve === 'steady' ? story : headline)(
      text`${who} ${SHOCKS[after]}: morale ${against(test)}, ${nerve === 'steady' ? 'steady' : bold(nerve === 'frozen' ? 'frozen' : 'routs')}.`,
      'S31',
    ),
    modifierLine(who, modifiers),
  ],
  rallied: ({ who, test, modifiers }) => [
    (test.passed ? headline : story)(
      text`${who} fights the panic: morale ${against(test)}, ${test.passed ? bold('rallies') : 'still routing'}.`,
      'S33',
    ),
    modifierLine(who, modifiers),
  ],
  spooked: ({ who, test }) =>
    story(
      text`${who} smells the dead close by: morale ${against(test)}, ${test.passed ? 'and stands' : 'and panics'}.`,
      'S51',
    ),
  'dog-tested': ({ who, test, follows }) =>
    story(text`${who} is torn: morale ${against(test)}, ${follows ? 'and follows' : 'and stays to fight'}.`, 'S53'),
};
