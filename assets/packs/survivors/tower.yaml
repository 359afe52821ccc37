pack: tower
name: Tower
ruleset: survivors

missions:
  tower:
    order: 6
    goal: Climb five floors and get at least half of the party to the helicopter.
    risk: Narrow stairs, shut doors and a long drop
    reward: The helicopter's stores
    briefing: >-
      A helicopter is waiting beside the roof of Ashgrove Tower, and the pilot has room for you all. The dead are slow
      on stairs, and the lift still works. **The last stretch is a jump, or a long walk round.**
    won: From the air, the streets look as if they were only busy.
    lost: The sound of the rotors takes a long time to fade.
    aims:
      - { reach: exit, count: half }
      - { id: nurse, reach: the nurse's flat, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The pilot has only so much fuel. When the turns run out **she leaves, with you or without.** A district
              nurse lived on the second floor.
      - when: { aim: nurse }
        book: false
        do:
          - tell: Her bag is by the door, packed for a round that she never made.
          - heal: { who: party, at: the nurse's flat }
          - give: { item: medicine, count: 2 }
    lastTurn: 16
    failedJump: fall
    map: { file: survivors-tower.txt }
    loot: [{ name: medicine, count: 1 }, { name: supplies, count: 2 }, { name: grenade, count: 1 }]
    difficulty:
      easy: { zombies: [0.187, 0.253, 0.212, 0.279, 0.263, 0.279], reinforcements: [0.187, 0.253, 0.212, 0.279, 0.263, 0.279], skill: 5, health: 6 }
      normal: { zombies: [0.378, 0.413, 0.337, 0.303, 0.268, 0.295], reinforcements: [0.378, 0.413, 0.337, 0.303, 0.268, 0.295] }
      hard: { zombies: [0.619, 0.64, 0.447, 0.515, 0.491, 0.432], reinforcements: [0.619, 0.64, 0.447, 0.515, 0.491, 0.432], skill: 7, health: 8 }
