pack: hold-the-zones
name: Hold the zones
ruleset: mayhem

units:
  foreman: { name: the Foreman, like: plague, wounds: 4, attacks: 2 }

missions:
  hold-the-zones:
    order: 1
    goal: Outnumber the dead in two of the three zones when turn 12 ends. A lone player needs one.
    risk: waves from every side
    reward: the ground, and a tall Tally
    briefing: >-
      The gunships lift at dawn, and they need **clear ground** to set down on. Command has painted three crosses on
      the yards and wished you luck. Everything that ever worked here has heard the paint cans rattle. Stand on the
      crosses, and make the drums count.
    won: The gunships come in low over a yard that nobody will ever sweep.
    lost: The pilots circle once, look down, and turn for home.
    aims:
      - { hold: zones, count: 2 }
      - { reach: fuel-station, optional: true, by: 8, book: false }
      - { destroy: foreman, optional: true, hidden: true, book: false }
    events:
      - when: { aim: reach }
        book: false
        do:
          - tell: Three men have been living in the car wash, and they still have their rifles.
          - give: { item: veteran, count: 3 }
      - when: { turn: 5 }
        book: false
        do:
          - tell: A whistle blows for the night shift. The thing blowing it still wears its hard hat.
          - spawn: { unit: foreman, at: entry }
          - aim: destroy
      - when: { aim: destroy }
        book: false
        do:
          - tell: The whistle stops. On his belt is the key to the blasting store.
          - give: { item: Tally, count: 10 }
    lastTurn: 12
    zones: 3
    map: { style: industrial, width: 40, height: 40 }
    explosives: 33
    tally: 5
    horde: [{ unit: zombie, count: 9 }]
    upkeep: 1
    fortunes:
      - { name: Ash blows into your eyes, aim: -1 }
      - { name: The radio gives only static }
      - { name: The cranes creak in the wind }
      - { name: A floodlight stutters on, aim: 1 }
      - { name: Somebody finds the foreman's keys, explosives: 2 }
      - { name: The works nurse left her bag, mend: 1 }
    threats:
      - { name: A fuel truck has shed its load, spawn: [{ unit: zombie, count: 3 }], explosives: 3 }
      - { name: Stragglers follow the noise, spawn: [{ unit: zombie, count: 4 }] }
      - { name: The drains give up their dead, spawn: [{ unit: zombie, count: 2 }, { unit: plague, count: 2 }] }
      - { name: Smoke rolls off the yards, spawn: [{ unit: zombie, count: 4 }], gloom: true }
      - { name: A siren sets them running, spawn: [{ unit: zombie, count: 4 }], surge: 2 }
      - { name: The fence goes down, spawn: [{ unit: zombie, count: 7 }] }
    difficulty:
      easy: [0.483, 1.24, 2.03, 3.37, 4.36, 6.13]
      normal: [0.747, 1.73, 2.62, 4.23, 5.12, 7.75]
      hard: [0.977, 2.1, 3.07, 5.21, 6.28, 9.31]
