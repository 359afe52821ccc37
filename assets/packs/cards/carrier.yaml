pack: carrier
name: Carrier
ruleset: cards

missions:
  carrier:
    order: 7
    goal: One of the marked zombies has the serum. Get it, and bring it to the safe zone.
    risk: Two of the three are decoys
    reward: Medicine
    briefing: >-
      Three couriers left the hospital, and only one was carrying **the serum**. All three are now wandering the high
      street with their satchels on. Destroy one, then stop on what it drops to see if you guessed right. Bring the
      serum back to where you began.
    won: It is a very small bottle, for so much trouble.
    lost: The serum goes on walking round the high street.
    aims:
      - { carry: hidden-object, name: the serum }
      - { id: finds, work: counters, count: 4, optional: true, book: false }
    events:
      - when: { aim: finds }
        book: false
        do:
          - tell: No serum in this lot, but the couriers did not travel unarmed.
          - give: { item: submachine gun }
    nightfall: 9
    loot: [{ name: medicine, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: high-street, width: 25, height: 32 }
    zombies: 16
    pressure:
      easy: [0.25, 0.855, 1.33, 1.99, 2.9, 3.46]
      normal: [0.448, 1.12, 1.79, 2.58, 3.85, 4.63]
      hard: [0.689, 1.5, 2.28, 3.34, 4.65, 6.01]
