pack: cross-town
name: Cross town
ruleset: survivors

missions:
  cross-town:
    order: 1
    goal: Get at least half of the party across town to the exit.
    risk: A long way through open streets
    reward: Supplies on the far side
    briefing: >-
      The house is out of water, and the radio has spoken of a camp beyond the far side of town. **There are more
      of them than you have bullets**, so shoot only what is in the way, and keep walking.
    won: The last gardens give way to fields, and nothing follows.
    lost: The camp keeps its gate open until dark, and then shuts it.
    aims:
      - { reach: exit, count: half }
      - { id: armoury, reach: police, name: the police station, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              A herd is drifting toward the same road. **Every shot brings it sooner.** The police station was locked up
              before the end, and may be worth the time that it costs.
      - when: { alarm: 16 }
        book: false
        do:
          - tell: The front of the herd turns into the road out. You hear its feet before you see it.
          - spawn: { unit: stumbler, count: 3, at: exit, away: 4 }
      - when: { aim: armoury }
        book: false
        do:
          - tell: The duty sergeant had laid it all out on the front desk, with a note. ‘For whoever is left.’
          - change: { who: party, field: reloads, by: 1 }
          - give: { item: shotgun }
          - give: { item: supplies, count: 2 }
    map: { style: suburb, width: 48, height: 48 }
    loot: [{ name: supplies, count: 3 }, { name: reloads, count: 2 }]
    difficulty:
      easy: { zombies: [0.337, 0.509, 0.451, 0.497, 0.391, 0.508], reinforcements: [0.337, 0.509, 0.451, 0.497, 0.391, 0.508], skill: 5, health: 6 }
      normal: { zombies: [0.714, 0.834, 0.531, 0.636, 0.516, 0.542], reinforcements: [0.714, 0.834, 0.531, 0.636, 0.516, 0.542] }
      hard: { zombies: [1.02, 1.19, 0.9, 0.931, 0.726, 0.782], reinforcements: [1.02, 1.19, 0.9, 0.931, 0.726, 0.782], skill: 7, health: 8 }
