pack: disarm
name: Disarm
ruleset: cards

missions:
  disarm:
    order: 8
    goal: Work on the bomb in the pump house before it goes off, then get half of you back to the safe zone.
    risk: If it goes off, everyone dies
    reward: Supplies
    aims:
      - { work: device, name: the bomb, count: 6, by: 13 }
      - { reach: exit, count: half, after: work }
    lastTurn: 16
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: cards-pumps.txt
    zombies: 8
    arrivals: 1
    pressure:
      easy: [0.17, 0.984, 2.13]
      normal: [0.245, 1.26, 2.86]
      hard: [0.41, 1.56, 3.66]
