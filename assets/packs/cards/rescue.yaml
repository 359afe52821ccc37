pack: rescue
name: Rescue
ruleset: cards

missions:
  rescue:
    order: 3
    goal: Reach the trapped doctor, and lead her back to the safe zone alive.
    risk: Her door will not hold
    reward: Supplies
    aims:
      - { escort: bystander, name: Doctor Vale }
    lastTurn: 16
    shelter: 7
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: high-street, width: 25, height: 40 }
    zombies: 16
    pressure:
      easy: [0.299, 1.16, 2.19]
      normal: [0.553, 1.53, 3.07]
      hard: [0.825, 2.05, 4.36]
