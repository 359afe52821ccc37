pack: rescue
name: Rescue
ruleset: survivors

missions:
  rescue:
    order: 4
    goal: Reach the three trapped people and lead at least two of them out by the exit.
    risk: A river, and people who cannot fight
    reward: Their medicine and supplies
    briefing: >-
      A bedsheet has hung from a window by the river for three days, with **3 ALIVE** on it in boot polish. They cannot
      fight, and will follow whoever reaches them first. **The river is no wall: the dead walk along the bottom.**
    won: One of them has brought the bedsheet. It is, after all, a perfectly good sheet.
    lost: The sheet hangs there for the rest of the winter.
    aims:
      - { escort: people, count: 2 }
      - { id: inhaler, reach: pharmacy, name: the pharmacy, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              A second sheet went up this morning. It says that the boy needs an inhaler.
      - when: { aim: inhaler }
        book: false
        do:
          - tell: Two blue inhalers have rolled under the counter, where the looters missed them.
          - give: { item: medicine, count: 2 }
    map: { style: riverside, width: 36, height: 36 }
    zombiesWade: true
    trapped: [Mrs Abara, Old Lewin, Pip]
    dog: Scout
    horse: Clover
    loot: [{ name: medicine, count: 1 }, { name: supplies, count: 3 }]
    difficulty:
      easy: { zombies: [0.237, 0.292, 0.294, 0.256, 0.26, 0.261], reinforcements: [0.237, 0.292, 0.294, 0.256, 0.26, 0.261], skill: 5, health: 6 }
      normal: { zombies: [0.531, 0.514, 0.481, 0.413, 0.349, 0.42], reinforcements: [0.531, 0.514, 0.481, 0.413, 0.349, 0.42] }
      hard: { zombies: [0.95, 0.853, 0.784, 0.636, 0.548, 0.558], reinforcements: [0.95, 0.853, 0.784, 0.636, 0.548, 0.558], skill: 7, health: 8 }
