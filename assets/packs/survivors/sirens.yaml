pack: sirens
name: Three sirens
ruleset: survivors

missions:
  sirens:
    order: 12
    goal: Start the sirens in the police station, the church and the school, in any order.
    risk: Each siren calls the dead to whoever started it
    reward: A herd turned away from home
    briefing: >-
      A herd of thousands is a day from the haven. The town's three flood sirens could turn it, and each starts from a
      switch just inside the door. **Every one that you start brings the dead to it.** Split up and it is soon over;
      stay together and the last will be hard.
    won: Three notes, not quite in tune. Out on the plain, the dust begins to lean toward them.
    lost: It is not loud enough. The dust keeps straight on.
    aims:
      - { id: first, reach: police, name: the police station }
      - { id: second, reach: church, name: the church }
      - { id: third, reach: school, name: the school }
      - { id: cans, reach: fuel-station, name: the fuel station, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The fuel station has cans that nobody has dared to fetch.
      - when: { aim: first }
        do:
          - tell: The police siren winds up from a groan to a scream.
          - alarm: 4
          - spawn: { unit: walker, count: 2, at: police, away: 8 }
      - when: { aim: second }
        do:
          - tell: The siren on the church tower throws the rooks into the air.
          - alarm: 4
          - spawn: { unit: walker, count: 2, at: church, away: 8 }
      - when: { aim: third }
        do:
          - tell: The school's siren starts, and every window in the street begins to buzz.
          - alarm: 4
          - spawn: { unit: walker, count: 2, at: school, away: 8 }
      - when: { aim: cans }
        book: false
        do:
          - tell: Four cans, all full. Whoever filled them is still in the car.
          - give: { item: fuel, count: 4 }
    map: { style: suburb, width: 30, height: 30 }
    loot: [{ name: supplies, count: 4 }, { name: reloads, count: 2 }]
    difficulty:
      easy: { zombies: [0.0922, 0.143, 0.182, 0.166, 0.188, 0.197], reinforcements: [0.0922, 0.143, 0.182, 0.166, 0.188, 0.197], skill: 5, health: 6 }
      normal: { zombies: [0.14, 0.223, 0.236, 0.254, 0.273, 0.275], reinforcements: [0.14, 0.223, 0.236, 0.254, 0.273, 0.275] }
      hard: { zombies: [0.236, 0.337, 0.408, 0.337, 0.412, 0.4], reinforcements: [0.236, 0.337, 0.408, 0.337, 0.412, 0.4], skill: 7, health: 8 }
