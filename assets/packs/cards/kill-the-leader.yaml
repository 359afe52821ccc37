pack: kill-the-leader
name: Kill the leader
ruleset: cards

units:
  drummer: { name: the Drummer, like: brute, hp: 4 }

missions:
  kill-the-leader:
    order: 6
    goal: One zombie drives the rest. Find it and destroy it.
    risk: It is well guarded
    reward: Supplies
    won: The horde drifts apart.
    briefing: >-
      The dead have started to keep in step, and that is new. One of them is **calling the time**, from the far side
      of the estate. It takes many hits, and those near it fight better. Get to it by daylight, and all shoot at once.
    lost: By morning they are marching.
    aims:
      - { destroy: leader }
      - { id: drummer, destroy: drummer, hidden: true, optional: true, book: false }
      - { id: finds, work: counters, count: 3, optional: true, book: false }
    events:
      - when: { turn: 2 }
        book: false
        do:
          - tell: One of them is beating on a dustbin lid, to pass the time along.
          - spawn: { unit: drummer, at: entry }
          - aim: drummer
      - when: { aim: drummer }
        book: false
        do:
          - tell: The beat stops. The lid is dented but sound.
          - give: { item: shield }
      - when: { aim: finds }
        book: false
        do:
          - tell: You stop for one minute, and share out what you have found.
          - heal: { who: party, by: 3 }
    nightfall: 8
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: suburb, width: 25, height: 60 }
    zombies: 16
    leaderHp: 14
    pressure:
      easy: [0.206, 0.702, 1.12, 2.26, 3.06, 4.3]
      normal: [0.32, 0.903, 1.4, 2.88, 3.92, 4.96]
      hard: [0.524, 1.29, 1.94, 3.73, 4.9, 6.2]
