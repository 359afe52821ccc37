// Names and short phrases: for the listing, the picture, the alarms and a scenario file's faults.

export const LISTING = {
  name: 'Mayhem',
  blurb:
    'Slaughter by the handful of d6: a hero and a squad each, a horde that runs itself, and kills that buy explosions.',
};
export const SIDE_NAME = 'The party';
export const OWN_TALLIES = { id: 'own-tallies', name: 'Each player keeps a Tally of their own' };

export const LABELS = {
  entry: 'entry point',
  explosive: 'explosive',
  zone: (number: number) => `zone ${number}`,
  exit: 'exit',
  blast: 'blast',
};

export const ZONES = {
  held: 'zone held',
  unheld: 'zone not held',
  wayOut: 'way out',
  move: 'move',
  advance: 'advance, with luck',
  near: 'may be attacked twice',
  far: 'may well be charged',
};

export const ALARMS = {
  inCombat: (name: string) => `the dead are on ${name}`,
  quarry: 'the quarry has come',
  explosive: 'there is an explosive worth setting off',
  exposed: (name: string) => `the dead can charge ${name}`,
  arrived: 'you have arrived',
};

export const ADVICE = {
  whole: (least: number, most: number) => `Give a whole number from ${least} to ${most}`,
  phrase: (most: number) => `Give text of 1 to ${most} characters, on one line`,
  id: 'Use up to 24 small letters, digits and hyphens',
  damage: 'Give 1 to 6, "d3" or "d6"',
};
