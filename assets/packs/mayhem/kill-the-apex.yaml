pack: kill-the-apex
name: Kill the apex
ruleset: mayhem

units:
  herald: { name: the Herald, like: plague, wounds: 3, initiative: 3 }

missions:
  kill-the-apex:
    order: 3
    goal: Stay alive until the apex comes on turn 7, and kill it before the waves swamp you. Each hero has a psychic power.
    risk: an apex for every three players
    reward: its head
    briefing: >-
      Three platoons went into these quiet streets after **the apex**, and it sent back a boot. So you are not the
      hunters; you are the bait. Command has put a fire in each hero's head that it can smell for miles. Make a noise,
      stay alive, and save something big for when it comes.
    won: It takes a long time to stop moving. The hunt is over.
    lost: Command crosses out a fourth platoon, and sends for a fifth.
    aims:
      - { destroy: quarry }
      - { id: herald, destroy: herald, optional: true, hidden: true, book: false }
      - { reach: supermarket, optional: true, by: 6, book: false }
    events:
      - when: { turn: 3 }
        book: false
        do:
          - tell: A swollen thing stops at the end of the road and begins to scream where you are.
          - spawn: { unit: herald, at: entry }
          - aim: herald
      - when: { aim: herald }
        book: false
        do:
          - tell: The screaming stops, and you can hear yourselves think of explosives.
          - give: { item: Tally, count: 10 }
      - when: { aim: reach }
        book: false
        do:
          - tell: What is left of the last platoon is in the walk-in freezer, very cold and very willing.
          - give: { item: veteran, count: 3 }
    lastTurn: 300
    swellsAfter: 9
    quarry: { unit: apex, turn: 7 }
    map: { style: suburb, width: 40, height: 40 }
    explosives: 30
    tally: 5
    powers: [{ unit: hero, name: mindfire, cast: 6, range: 12, radius: 1, strength: 5, ap: -2 }]
    horde: [{ unit: zombie, count: 6 }, { unit: plague, count: 2 }]
    fortunes:
      - { name: Something whispers in every head, aim: -1 }
      - { name: A swing moves in an empty garden }
      - { name: Every dog has stopped barking }
      - { name: The moon comes out, aim: 1 }
      - { name: A barbecue still has its gas, explosives: 2 }
      - { name: The fire in your head knits flesh, mend: 1 }
    threats:
      - { name: A garage door sags open, spawn: [{ unit: zombie, count: 3 }], explosives: 3 }
      - { name: The neighbours come out, spawn: [{ unit: zombie, count: 5 }] }
      - { name: Its brood crawls ahead of it, spawn: [{ unit: zombie, count: 2 }, { unit: plague, count: 3 }] }
      - { name: Spores darken the air, spawn: [{ unit: zombie, count: 3 }, { unit: plague, count: 1 }], gloom: true }
      - { name: A howl drives them on, spawn: [{ unit: zombie, count: 4 }], surge: 2 }
      - { name: The whole street rises, spawn: [{ unit: zombie, count: 7 }, { unit: plague, count: 1 }] }
    difficulty:
      easy: [0.298, 1.15, 2.08, 2.5, 3.72, 5.27]
      normal: [0.502, 1.34, 2.86, 3.34, 4.81, 6.98]
      hard: [0.591, 1.87, 3.96, 4.24, 6.03, 9.46]
