pack: salvage
name: Salvage
ruleset: survivors

missions:
  salvage:
    order: 3
    goal: Search two of the marked buildings and carry the goods out by the exit.
    risk: Searching indoors while the street fills
    reward: Medicine, guns or food
    aims:
      - { carry: loads, count: 2 }
    lastTurn: 20
    map: { style: high-street, width: 36, height: 36 }
    sites:
      - { building: hospital, goods: [{ name: medicine, count: 2 }] }
      - building: gun-shop
        goods: [{ name: rifle, count: 1 }, { name: reloads, count: 4 }, { name: grenade, count: 1 }]
      - { building: supermarket, goods: [{ name: supplies, count: 4 }] }
      - { building: fuel-station, goods: [{ name: supplies, count: 2 }] }
    vehicle: the van
    loot: [{ name: supplies, count: 1 }]
    difficulty:
      easy: { zombies: [0.0995, 0.202, 0.252], reinforcements: [0.0995, 0.202, 0.252], skill: 5, health: 6, extraTurns: 8 }
      normal: { zombies: [0.174, 0.246, 0.26], reinforcements: [0.174, 0.246, 0.26], extraTurns: -4 }
      hard: { zombies: [0.428, 0.421, 0.374], reinforcements: [0.428, 0.421, 0.374], skill: 7, health: 8, extraTurns: -4 }
