pack: siege
name: Siege
ruleset: survivors

missions:
  siege:
    order: 5
    goal: Break out of the surrounded building by night, and get at least half of the party to the exit.
    risk: Surrounded from the first turn, in the dark
    reward: Whatever the house held
    aims:
      - { reach: exit, count: half }
    lastTurn: 22
    night: true
    besieged: true
    map: { style: suburb, width: 48, height: 60 }
    loot: [{ name: supplies, count: 3 }, { name: reloads, count: 3 }]
    difficulty:
      easy: { zombies: [0.67, 0.539, 0.465], reinforcements: [0.67, 0.539, 0.465], skill: 5, health: 6 }
      normal: { zombies: [1.11, 0.645, 0.492], reinforcements: [1.11, 0.645, 0.492], extraTurns: -6 }
      hard: { zombies: [2.09, 0.882, 0.66], reinforcements: [2.09, 0.882, 0.66], skill: 7, health: 8, extraTurns: -6 }
