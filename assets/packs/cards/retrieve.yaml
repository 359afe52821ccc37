pack: retrieve
name: Retrieve
ruleset: cards

units:
  watchman: { name: the Watchman, like: brute, hp: 6 }

missions:
  retrieve:
    order: 4
    goal: Fetch the radio from the far end of the works, and bring it to the safe zone.
    risk: There and back again
    reward: Supplies
    briefing: >-
      With a radio you could find out who else is alive. There is one at **the far end of the works**, where the night
      watchman left it. Stop on it to pick it up, and bring it back to where you began. If its bearer falls, somebody
      else must.
    won: It hisses, and whistles, and then somebody says hello.
    lost: Somewhere in the works a radio calls, until its battery dies.
    aims:
      - { carry: object, name: the radio }
      - { id: watchman, destroy: watchman, hidden: true, optional: true, book: false }
      - { id: finds, work: counters, count: 3, optional: true, book: false }
    events:
      - when: { turn: 3 }
        book: false
        do:
          - tell: Keys jingle among the sheds. The night watchman has not clocked off.
          - spawn: { unit: watchman, at: entry }
          - aim: watchman
      - when: { aim: watchman }
        book: false
        do:
          - tell: Under his coat is the vest that did not save him.
          - give: { item: armour }
      - when: { aim: finds }
        book: false
        do:
          - tell: The canteen tins were worth the detour.
          - heal: { who: party, by: 3 }
    nightfall: 9
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: industrial, width: 25, height: 44 }
    zombies: 18
    pressure:
      easy: [0.152, 0.67, 1.28, 1.7, 2.49, 3.35]
      normal: [0.309, 0.914, 1.62, 2.4, 3.22, 4.43]
      hard: [0.558, 1.19, 1.94, 3.04, 4.18, 5.61]
