/** The bot's sense of what matters, in inches of progress. */
export const WORTH = {
  /** Being where any zombie can reach, which risks a rout, and then each one that can. */
  contact: 0.8,
  eachAttacker: 1.1,
  /** A zombie that will be close next turn. */
  looming: 0.2,
  /** A run forces a walk next turn. */
  winded: 1.5,
  throughZombie: 6,
  nearKill: 6,
  farKill: 1.5,
  task: 14,
  exit: 50,
  fall: 120,
  /** An option that is so much worse than the best is no panel's first. */
  blunder: 8,

  /** Under the house rules: each attacker, and each pair of them, since they take hold and are worse in a crowd. */
  grabber: 1.3,
  mob: 0.8,
  /** A point on the alarm. */
  noise: 0.35,
  grit: 2.3,
  panic: 6,
  hold: 2,
  friend: 2,
  /** For the rest of the mission. */
  lostInch: 4,
  lostSkill: 1.5,
  /** Keeping one for later, and finding one. */
  item: 3,
  find: 4.5,
  searchTime: 2,
  sideAim: 6,
  letter: 24,
  /** A zombie about to make contact that goes elsewhere for a turn. */
  drawnOff: 1.1,
  /** How much better than going on a way out seems to the beaten. */
  givingUp: 7,

  /** Log-odds: below which the bot gives up, how much sooner a panel offers to, and of walking out from beside a way out. */
  leastHope: -1.4,
  misgiving: 1,
  footing: 5.5,
};
