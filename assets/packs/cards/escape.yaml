pack: escape
name: Escape
ruleset: cards

missions:
  escape:
    order: 2
    goal: Get at least half of you along the river to the safe zone.
    risk: A long road
    reward: Supplies
    briefing: >-
      There is a boat at **the far end of the towpath**, and its owner will not wait for ever. You can outwalk the
      dead by day, so do not stop to fight more than you must. Others are drifting in behind you. After dark they all
      run.
    won: The boat slides out, and the bank fills up with people who cannot swim.
    lost: The boat leaves with room to spare.
    aims:
      - { reach: exit, count: half }
      - { id: pumps, reach: fuel-station, optional: true, book: false }
      - { id: finds, work: counters, count: 2, optional: true, book: false }
    events:
      - when: { aim: pumps }
        book: false
        do:
          - tell: One pump still gives a bottleful, and there is a rag on the hook.
          - give: { item: fire bomb }
      - when: { aim: finds }
        book: false
        do:
          - tell: Somebody came this way before you, and left what they could not carry.
          - heal: { who: party, by: 3 }
    nightfall: 9
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 2, ammunition: 1, loot: 3, blank: 2 }
    notes: [Gone north. Do not follow.]
    map: { style: riverside, width: 25, height: 80 }
    zombies: 20
    stragglers: 1
    pressure:
      easy: [0.224, 0.605, 0.819, 1.1, 1.43, 1.89]
      normal: [0.327, 0.712, 0.89, 1.28, 1.59, 2.2]
      hard: [0.493, 0.977, 1.17, 1.61, 1.97, 2.75]
