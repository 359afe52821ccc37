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
      easy: [0.299, 1.16, 2.19]
      normal: [0.553, 1.53, 3.07]
      hard: [0.825, 2.05, 4.36]
