pack: escape
name: Escape
ruleset: cards

missions:
  escape:
    order: 2
    goal: Get at least half of you along the river to the safe zone.
    risk: A long road
    reward: Supplies
    aims:
      - { reach: exit, count: half }
    lastTurn: 16
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: riverside, width: 25, height: 80 }
    zombies: 20
    stragglers: 1
    pressure:
      easy: [0.28, 0.818, 1.55]
      normal: [0.474, 1.01, 1.85]
      hard: [0.663, 1.34, 2.35]
