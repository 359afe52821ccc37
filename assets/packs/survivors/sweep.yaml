pack: sweep
name: Sweep
ruleset: survivors

missions:
  sweep:
    order: 2
    goal: Seal every entry point, then destroy every zombie inside.
    risk: Nowhere to run, and a lot of shooting
    reward: A whole block's supplies and ammunition
    aims:
      - { work: entries }
      - { destroy: all, after: work }
    lastTurn: 16
    map: { style: industrial, width: 24, height: 24 }
    mostEntries: 2
    dog: Biscuit
    loot: [{ name: supplies, count: 5 }, { name: reloads, count: 4 }, { name: grenade, count: 1 }]
    difficulty:
      easy: { zombies: [0.0673, 0.181, 0.228], reinforcements: [0.0673, 0.181, 0.228], skill: 5, health: 6, extraTurns: 8 }
      normal: { zombies: [0.0716, 0.167, 0.203], reinforcements: [0.0716, 0.167, 0.203] }
      hard: { zombies: [0.13, 0.213, 0.256], reinforcements: [0.13, 0.213, 0.256], skill: 7, health: 8 }
