pack: carrier
name: Carrier
ruleset: cards

missions:
  carrier:
    order: 7
    goal: One of the marked zombies has the serum. Get it, and bring it to the safe zone.
    risk: Two of the three are decoys
    reward: Medicine
    aims:
      - { carry: hidden-object, name: the serum }
    lastTurn: 16
    loot: [{ name: medicine, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: high-street, width: 25, height: 32 }
    zombies: 16
    pressure:
      easy: [0.334, 1.37, 2.39]
      normal: [0.565, 1.83, 3.48]
      hard: [0.864, 2.31, 4.71]
