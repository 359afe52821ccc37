import { type APIComponentInLabel, type APILabelComponent, ComponentType, TextInputStyle } from 'discord.js';
import { DIFFICULTIES } from '../../engine/contract/rules.js';
import { shortened } from '../../engine/text/typed-text.js';
import { rulesets } from '../../rulesets/index.js';
import type { KeptPack } from '../../store/packs.js';
import type { Position } from '../../table/position.js';
import { describePeriod } from '../../table/time.js';
import { idOf, MENU_SIZE } from '../components.js';
import type { Modal } from '../message.js';

/** The values of options that are no scenario or variant. */
export const [OWN_SCENARIO, OWN_MAP, WEEKENDS_OFF] = ['=scenario', '=map', '=weekends'];

const MOST_CHECKBOXES = 10;

const LEVELS = {
  easy: 'A smaller horde, for a first game',
  normal: 'More often won than lost',
  hard: 'More often lost than won',
  book: 'The tabletop rules as written',
};

const field = (label: string, component: APIComponentInLabel, description?: string): APILabelComponent => ({
  type: ComponentType.Label,
  label,
  description,
  component,
});

const option = (label: string, value: string, isDefault: boolean, hint?: string) => ({
  label: shortened(label, 100),
  value,
  default: isDefault,
  description: hint && shortened(hint, 100),
});

/** Each value is a ruleset's id and a scenario's. A menu cannot hold every ruleset's, so the others offer their first. */
function missions({ game, ruleset }: Position, packs: readonly KeptPack[]) {
  const isOwn = game.custom !== undefined;
  const own = [
    ...(isOwn ? [option('Your own scenario', idOf(ruleset.id, OWN_SCENARIO), true)] : []),
    ...ruleset.scenarios.map(({ id, name, goal }) =>
      option(name, idOf(ruleset.id, id), !isOwn && id === game.scenario, goal),
    ),
    ...packs
      .filter(({ rulesetId }) => rulesetId === ruleset.id)
      .flatMap((pack) =>
        pack.missions.map(({ id, name, goal }) =>
          option(name, idOf(ruleset.id, `${pack.id}/${id}`), false, `This server’s: ${goal}`),
        ),
      ),
  ];
  const others = rulesets
    .filter(({ id }) => id !== ruleset.id)
    .map(({ id, name, blurb, scenarios }) => option(`Another game: ${name}`, idOf(id, scenarios[0].id), false, blurb));
  return [...own.slice(0, MENU_SIZE - others.length), ...others];
}

function extras({ game, ruleset }: Position) {
  const variants = ruleset.variants.map(({ id, name }) => {
    const [label = '', hint] = name.split(': ');
    return option(label, id, game.variants.includes(id), hint);
  });
  return [
    option(
      'Weekends off',
      WEEKENDS_OFF,
      game.pace.skipWeekends,
      'The clock stops on Saturday and Sunday, in your time zone',
    ),
    ...(game.boardId ? [option('Keep your own map', OWN_MAP, true)] : []),
    ...variants,
  ].slice(0, MOST_CHECKBOXES);
}

/** What `/game new` takes as options, filled in as the lobby stands. */
export function settingsModal(position: Position, packs: readonly KeptPack[]): Modal {
  const { id, difficulty, pace } = position.game;
  const levels = DIFFICULTIES.map((level) => option(level, level, level === difficulty, LEVELS[level]));
  const deadline = {
    type: ComponentType.TextInput,
    custom_id: 'deadline',
    style: TextInputStyle.Short,
    max_length: 100,
    value: pace.period === null ? 'off' : describePeriod(pace.period),
  } as const;
  const optional = { required: false, min_values: 0 };
  return {
    custom_id: idOf('replan', id),
    title: `Settings: ${position.ruleset.name}`,
    components: [
      field('Mission', { type: ComponentType.StringSelect, custom_id: 'mission', options: missions(position, packs) }),
      field('Difficulty', { type: ComponentType.RadioGroup, custom_id: 'difficulty', options: levels }),
      field('Time for each turn', deadline, 'Like 12h, 2 days or off'),
      field('Options', {
        type: ComponentType.CheckboxGroup,
        custom_id: 'extras',
        ...optional,
        options: extras(position),
      }),
      field(
        'Your own map',
        { type: ComponentType.FileUpload, custom_id: 'map', ...optional },
        'Universal VTT, Tiled or text. To stay under 10 MB, export at 50 px a cell. Empty changes nothing',
      ),
    ],
  };
}
