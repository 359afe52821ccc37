pack: break-out
name: Break out
ruleset: mayhem

missions:
  break-out:
    order: 2
    goal: Get at least half of your units to the exit by the end of turn 18.
    risk: a long street, and no rest
    reward: a way out
    aims:
      - { reach: exit, count: half }
    lastTurn: 18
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
      easy: [0.536, 1.78, 3.96]
      normal: [0.658, 2.29, 5.26]
      hard: [0.928, 3.1, 6.91]
