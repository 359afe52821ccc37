pack: rescue
name: Rescue
ruleset: cards

missions:
  rescue:
    order: 3
    goal: Reach the trapped doctor, and lead her back to the safe zone alive.
    risk: Her door will not hold
    reward: Supplies
    briefing: >-
      Doctor Vale has been calling on the radio for three days, from a back room in the high street. Her door will
      hold for **seven more rounds**, she thinks. Stop next to her and she will follow you. She has no weapon, so keep
      the dead off her on the way home.
    won: She asks who is hurt before she has sat down.
    lost: The radio stays on, and says nothing.
    aims:
      - { escort: bystander, name: Doctor Vale }
      - { id: finds, work: counters, count: 3, optional: true, book: false }
    events:
      - when: { aim: finds }
        book: false
        do:
          - tell: Bandages, iodine and a clean sheet. It is nearly a surgery.
          - give: { item: health pack }
          - give: { item: medicine }
    nightfall: 10
    shelter: 7
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: high-street, width: 25, height: 40 }
    zombies: 16
    pressure:
      easy: [0.272, 0.713, 1.05, 1.58, 1.96, 2.37]
      normal: [0.41, 0.833, 1.3, 1.97, 2.94, 3.34]
      hard: [0.705, 1.27, 1.84, 2.79, 3.79, 4.73]
