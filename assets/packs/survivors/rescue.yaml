pack: rescue
name: Rescue
ruleset: survivors

missions:
  rescue:
    order: 4
    goal: Reach the three trapped people and lead at least two of them out by the exit.
    risk: A river, and people who cannot fight
    reward: Their medicine and supplies
    aims:
      - { escort: people, count: 2 }
    lastTurn: 22
    map: { style: riverside, width: 42, height: 42 }
    zombiesWade: true
    trapped: [Mrs Abara, Old Lewin, Pip]
    dog: Scout
    horse: Clover
    loot: [{ name: medicine, count: 1 }, { name: supplies, count: 3 }]
    difficulty:
      easy: { zombies: [0.325, 0.417, 0.404], reinforcements: [0.325, 0.417, 0.404], skill: 5, health: 6 }
      normal: { zombies: [0.643, 0.602, 0.503], reinforcements: [0.643, 0.602, 0.503], extraTurns: -6 }
      hard: { zombies: [1.34, 0.938, 0.69], reinforcements: [1.34, 0.938, 0.69], skill: 7, health: 8, extraTurns: -6 }
