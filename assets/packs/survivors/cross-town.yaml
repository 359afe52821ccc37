pack: cross-town
name: Cross town
ruleset: survivors

missions:
  cross-town:
    order: 1
    goal: Get at least half of the party across town to the exit.
    risk: A long way through open streets
    reward: Supplies on the far side
    aims:
      - { reach: exit, count: half }
    lastTurn: 25
    map: { style: suburb, width: 48, height: 48 }
    loot: [{ name: supplies, count: 3 }, { name: reloads, count: 2 }]
    difficulty:
      easy: { zombies: [0.608, 0.553, 0.508], reinforcements: [0.608, 0.553, 0.508], skill: 5, health: 6 }
      normal: { zombies: [1.12, 0.792, 0.57], reinforcements: [1.12, 0.792, 0.57], extraTurns: -9 }
      hard: { zombies: [2.12, 1.04, 0.742], reinforcements: [2.12, 1.04, 0.742], skill: 7, health: 8, extraTurns: -9 }
