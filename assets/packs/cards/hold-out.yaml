pack: hold-out
name: Hold out
ruleset: cards

missions:
  hold-out:
    order: 5
    goal: Hold the farm for twelve rounds, with at least half of you still standing.
    risk: They never stop coming
    reward: Supplies
    won: Help comes at last.
    aims:
      - { survive: 12, count: half }
    lastTurn: 12
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: cards-farm.txt
    zombies: 6
    arrivals: 2
    pressure:
      easy: [0.587, 1.76, 4.66]
      normal: [0.849, 2.08, 7.96]
      hard: [1.19, 3.04, 28.8]
