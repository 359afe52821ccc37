pack: kill-the-apex
name: Kill the apex
ruleset: mayhem

missions:
  kill-the-apex:
    order: 3
    goal: Stay alive until the apex comes on turn 10, and kill it by the end of turn 16. Each hero has a psychic power.
    risk: an apex for every three players
    reward: its head
    won: The hunt is over.
    aims:
      - { destroy: quarry }
    lastTurn: 16
    quarry: { unit: apex, turn: 10 }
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
      easy: [0.201, 1.74, 3.63]
      normal: [0.36, 2.11, 4.53]
      hard: [0.402, 2.65, 5.11]
