pack: kill-the-leader
name: Kill the leader
ruleset: cards

missions:
  kill-the-leader:
    order: 6
    goal: One zombie drives the rest. Find it and destroy it.
    risk: It is well guarded
    reward: Supplies
    won: The horde drifts apart.
    aims:
      - { destroy: leader }
    lastTurn: 16
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: suburb, width: 25, height: 60 }
    zombies: 16
    leaderHp: 14
    pressure:
      easy: [0.375, 1.46, 3.63]
      normal: [0.605, 1.91, 4.43]
      hard: [0.849, 2.27, 5.07]
