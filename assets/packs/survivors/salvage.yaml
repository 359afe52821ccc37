pack: salvage
name: Salvage
ruleset: survivors

missions:
  salvage:
    order: 3
    goal: Search two of the marked buildings and carry the goods out by the exit.
    risk: Searching indoors while the street fills
    reward: Medicine, guns, food or fuel
    briefing: >-
      The shelves at home are bare, and the van has fuel for one trip. Four places on the high street have not been
      stripped, and two loads will do.
    won: The van sits low on its springs all the way home.
    lost: There will be half rations tomorrow, and fewer to share them.
    aims:
      - { carry: loads, count: 2 }
      - { id: food-bank, reach: church, name: the church, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              **Each load that you drag out tells the street where you are.** The church ran a food bank, if anyone can
              be spared to look.
      - when: { searches: true }
        repeat: true
        book: false
        do: [{ tell: Tins roll and glass breaks. Heads turn all down the street. }, { alarm: 4 }]
      - when: { aim: food-bank }
        book: false
        do:
          - tell: The parcels are still in the porch, each with a family's name on it.
          - give: { item: supplies, count: 3 }
    map: { style: high-street, width: 32, height: 32 }
    sites:
      - { building: hospital, goods: [{ name: medicine, count: 2 }] }
      - building: gun-shop
        goods: [{ name: rifle, count: 1 }, { name: reloads, count: 4 }, { name: grenade, count: 1 }]
      - { building: supermarket, goods: [{ name: supplies, count: 4 }] }
      - { building: fuel-station, goods: [{ name: fuel, count: 2 }] }
    vehicle: the van
    loot: [{ name: supplies, count: 1 }]
    difficulty:
      easy: { zombies: [0.082, 0.12, 0.161, 0.156, 0.181, 0.175], reinforcements: [0.082, 0.12, 0.161, 0.156, 0.181, 0.175], skill: 5, health: 6 }
      normal: { zombies: [0.155, 0.222, 0.246, 0.252, 0.272, 0.262], reinforcements: [0.155, 0.222, 0.246, 0.252, 0.272, 0.262] }
      hard: { zombies: [0.367, 0.356, 0.378, 0.34, 0.352, 0.322], reinforcements: [0.367, 0.356, 0.378, 0.34, 0.352, 0.322], skill: 7, health: 8 }
