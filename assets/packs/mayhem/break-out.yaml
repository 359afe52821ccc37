pack: break-out
name: Break out
ruleset: mayhem

units:
  warden: { name: the Traffic Warden, like: plague, wounds: 3, traits: [shrug, relentless] }

missions:
  break-out:
    order: 2
    goal: Get at least half of your units to the exit before the waves swamp you.
    risk: a long street, and no rest
    reward: a way out
    briefing: >-
      The line has broken and nobody thought to tell you. The last convoy is idling at **the far end of the high
      street**, with a whole town's shoppers in between. More come with every shot, and after a while more come
      anyway. Keep walking, and kill as you go.
    won: The tailgate slams. Behind you the high street goes on burning.
    lost: The convoy waits as long as it dares, and then a little less.
    aims:
      - { reach: exit, count: half }
      - { id: guns, reach: gun-shop, optional: true, book: false }
      - { destroy: warden, optional: true, hidden: true, book: false }
    events:
      - when: { aim: guns }
        book: false
        do:
          - tell: The racks are bare, because the customers are still here, and they would like a lift.
          - give: { item: veteran, count: 3 }
      - when: { turn: 4 }
        book: false
        do:
          - tell: Something in a yellow jacket has noticed where you parked.
          - spawn: { unit: warden, at: entry }
          - aim: destroy
      - when: { aim: destroy }
        book: false
        do:
          - tell: A cheer goes down the line. Some of them had been waiting years.
          - give: { item: Tally, count: 10 }
    lastTurn: 300
    swellsAfter: 8
    map: { style: high-street, width: 28, height: 90 }
    explosives: 30
    tally: 5
    horde: [{ unit: zombie, count: 18 }]
    fortunes:
      - { name: Rain comes down in sheets, aim: -1 }
      - { name: A shop alarm rings itself out }
      - { name: The traffic lights change for nobody }
      - { name: A flare hangs over the street, aim: 1 }
      - { name: The convoy counts your kills on the air, tally: 3 }
      - { name: A chemist's shelves are not quite bare, mend: 1 }
    threats:
      - { name: Gas bottles roll out of a wreck, spawn: [{ unit: zombie, count: 3 }], explosives: 3 }
      - { name: Shop windows burst, spawn: [{ unit: zombie, count: 5 }] }
      - { name: The clinic empties, spawn: [{ unit: zombie, count: 2 }, { unit: plague, count: 2 }] }
      - { name: The street lamps die, spawn: [{ unit: zombie, count: 4 }], gloom: true }
      - { name: They have your scent, spawn: [{ unit: zombie, count: 4 }], surge: 3 }
      - { name: A crowd turns the corner, spawn: [{ unit: zombie, count: 7 }] }
    difficulty:
      easy: [0.732, 1.38, 2.32, 2.8, 3.66, 4.64]
      normal: [0.706, 1.66, 2.37, 3.27, 4.44, 5.73]
      hard: [1.15, 2.26, 3.74, 4.39, 6.06, 7.79]
