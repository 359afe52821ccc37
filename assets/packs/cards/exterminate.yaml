pack: exterminate
name: Exterminate
ruleset: cards

missions:
  exterminate:
    order: 1
    goal: "Clear the neighbourhood: destroy every zombie."
    risk: Every last one must fall
    reward: Supplies
    aims:
      - { destroy: all }
    lastTurn: 16
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: suburb, width: 25, height: 32 }
    zombies: 12
    pressure:
      easy: [0.373, 1.35, 4.12]
      normal: [0.54, 1.86, 5.06]
      hard: [0.803, 2.3, 5.94]
