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
      easy: { zombies: [0.192, 0.286, 0.257, 0.243, 0.245, 0.247], reinforcements: [0.192, 0.286, 0.257, 0.243, 0.245, 0.247], skill: 5, health: 6 }
      normal: { zombies: [0.492, 0.499, 0.47, 0.42, 0.352, 0.395], reinforcements: [0.492, 0.499, 0.47, 0.42, 0.352, 0.395] }
      hard: { zombies: [0.851, 0.838, 0.734, 0.681, 0.534, 0.536], reinforcements: [0.851, 0.838, 0.734, 0.681, 0.534, 0.536], skill: 7, health: 8 }
