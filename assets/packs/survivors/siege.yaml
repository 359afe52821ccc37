pack: siege
name: Siege
ruleset: survivors

missions:
  siege:
    order: 5
    goal: Break out of the surrounded building by night, and get at least half of the party to the exit.
    risk: Surrounded from the first turn, in the dark
    reward: Whatever the house held
    briefing: >-
      Someone left a candle in the window. By midnight they are on every side of the house, and the doors will not last.
      **In the dark you see only 12 paces, and they do not need to see.**
    won: Behind you the candle is still burning, and they are still going in.
    lost: The candle burns down a little before dawn.
    aims:
      - { reach: exit, count: half }
      - { id: bell, reach: church, name: the church, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The church bell can be set tolling by its clock, which would give them something else to walk toward.
      - when: { aim: bell }
        book: false
        do:
          - tell: You knock the pin out of the clock and pocket the candles. The bell starts, and the streets begin to drain toward it.
          - alarm: -16
          - give: { item: supplies, count: 2 }
    night: true
    besieged: true
    map: { style: suburb, width: 40, height: 48 }
    loot: [{ name: supplies, count: 3 }, { name: reloads, count: 3 }]
    difficulty:
      easy: { zombies: [0.443, 0.514, 0.428, 0.454, 0.419, 0.414], reinforcements: [0.443, 0.514, 0.428, 0.454, 0.419, 0.414], skill: 5, health: 6 }
      normal: { zombies: [0.821, 0.752, 0.552, 0.608, 0.55, 0.476], reinforcements: [0.821, 0.752, 0.552, 0.608, 0.55, 0.476] }
      hard: { zombies: [1.62, 1.22, 0.825, 0.878, 0.711, 0.66], reinforcements: [1.62, 1.22, 0.825, 0.878, 0.711, 0.66], skill: 7, health: 8 }
