pack: last-stand
name: Last stand
ruleset: commandos

missions:
  last-stand:
    order: 3
    goal: Hold the wireless post against super zombies until the relief column comes.
    briefing: >-
      London does not believe your report, but is sending a column anyway. It will steer by your wireless, so the set
      must stay on the air. The farm people have fetched their rabbit guns. They say that some of the grey men in the
      woods are **bigger than they were in life**, and that one lifted a cart. Their children are still in the farmhouse.
    risk: Wave after wave, with super zombies among them
    reward: Medicine from the relief column
    won: The relief column comes.
    lost: The wireless goes quiet.
    aims:
      - { hold: post }
      - { id: children, reach: Farmhouse, name: the farmhouse, by: 6, optional: true, book: false }
    events:
      - when: { sees: veteran-super }
        do: [{ tell: "One of them is a head taller than the rest, and does not stumble." }]
      - when: { aim: children }
        book: false
        do:
          - tell: The children are got up into the loft, and the ladder pulled after them. Their father hands out his stump-blasting powder.
          - change: { who: party, field: grenade, by: 1 }
          - give: { item: supplies, count: 2 }
    lastTurn: 12
    map: farm
    zombies: { dice: 1, plus: 0 }
    wave: 0.75
    supers: { every: 3, grade: veteran }
    squad:
      - { gun: submachine gun, stores: { flamethrower: 4 } }
      - { gun: light machine gun, stores: { grenade: 2 } }
      - { grade: inexperienced, gun: rifle, stores: { grenade: 1 }, skills: [medic] }
    loot: [{ name: medicine, count: 2 }, { name: supplies, count: 1 }]
    difficulty:
      easy: [0.658, 0.718, 0.698, 0.598, 0.618, 0.576]
      normal: [1.11, 0.992, 0.866, 0.827, 0.763, 0.75]
      hard: [1.39, 1.25, 1.16, 0.959, 1, 0.921]

scenes:
  the-bomber:
    at: mission
    cast: { leader: anyone }
    text: >-
      A bomber on its way home has picked up your call sign, and has one bomb hung up in the bay. The pilot asks {leader}
      whether you would like it. He cannot promise where.
    choices:
      - label: Call it down close
        hint: every zombie hears it
        do: [{ alarm: 6 }]
        test: 70
        pass: [{ hurt: { who: any, at: leader, within: 14, by: 2 } }]
        fail: [{ hurt: { who: leader } }]
      - label: Have him drop it in the woods
        hint: it stirs them up
        do: [{ alarm: 3 }]
