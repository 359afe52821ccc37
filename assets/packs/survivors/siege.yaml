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
      easy: { zombies: [0.405, 0.484, 0.423, 0.422, 0.392, 0.386], reinforcements: [0.405, 0.484, 0.423, 0.422, 0.392, 0.386], skill: 5, health: 6 }
      normal: { zombies: [0.829, 0.81, 0.629, 0.651, 0.591, 0.493], reinforcements: [0.829, 0.81, 0.629, 0.651, 0.591, 0.493] }
      hard: { zombies: [1.38, 0.979, 0.821, 0.868, 0.692, 0.608], reinforcements: [1.38, 0.979, 0.821, 0.868, 0.692, 0.608], skill: 7, health: 8 }
