pack: exterminate
name: Exterminate
ruleset: cards

units:
  postman: { name: the Postman, like: brute, hp: 6 }

missions:
  exterminate:
    order: 1
    goal: "Clear the neighbourhood: destroy every zombie."
    risk: Every last one must fall
    reward: Supplies
    briefing: >-
      You grew up in these streets, and you know every one of the people shuffling about in them. Nobody can move home
      until **the last of them** is down. They are slow by day, so keep your distance and pick them off. After dark
      they run.
    won: The street is quiet. Somebody puts the bins out.
    lost: The neighbours keep the neighbourhood.
    aims:
      - { destroy: all }
      - { id: finds, work: counters, count: 3, optional: true, book: false }
      - { id: postman, destroy: postman, hidden: true, optional: true, book: false }
    events:
      - when: { aim: finds }
        book: false
        do:
          - tell: Between you, you have found the makings of a proper tea. Everybody feels better.
          - heal: { who: party, by: 3 }
      - when: { turn: 3 }
        book: false
        do:
          - tell: A gate squeaks. The postman is still doing his round, and he always was a big man.
          - spawn: { unit: postman, at: entry }
          - aim: postman
      - when: { aim: postman }
        book: false
        do:
          - tell: At the bottom of his bag is a parcel that should never have gone by post.
          - give: { item: grenade }
    nightfall: 7
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: suburb, width: 25, height: 32 }
    zombies: 12
    pressure:
      easy: [0.249, 0.734, 1.25, 2.49, 4.43, 7.19]
      normal: [0.46, 1.11, 1.74, 2.83, 4.88, 7.37]
      hard: [0.501, 1.46, 2.45, 4.13, 6.66, 10.8]
