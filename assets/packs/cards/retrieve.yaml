pack: retrieve
name: Retrieve
ruleset: cards

missions:
  retrieve:
    order: 4
    goal: Fetch the radio from the far end of the works, and bring it to the safe zone.
    risk: There and back again
    reward: Supplies
    aims:
      - { carry: object, name: the radio }
    lastTurn: 16
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: industrial, width: 25, height: 44 }
    zombies: 18
    pressure:
      easy: [0.221, 1.18, 2.16]
      normal: [0.426, 1.55, 2.89]
      hard: [0.764, 1.9, 3.78]
