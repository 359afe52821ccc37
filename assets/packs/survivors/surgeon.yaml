pack: surgeon
name: The surgeon
ruleset: survivors

people:
  surgeon: { name: Dr Okafor, about: The only surgeon for fifty miles. }

missions:
  surgeon:
    order: 9
    goal: Take Dr Okafor to the hospital for her instruments, and then out by the exit, alive.
    risk: She is slow, and they smell her blood
    reward: A surgeon's stores
    briefing: >-
      There is a man at the haven who will die without an operation, and Dr Okafor can do it once she has her
      instruments from the hospital. She went through a window getting to you. **She cannot keep up with a run, and the
      dead will go for her first.**
    won: She scrubs her hands for a full five minutes, and they are quite steady.
    lost: At the haven they keep the water boiling until well after dark.
    aims:
      - { id: instruments, reach: hospital, name: the hospital }
      - { escort: people, name: Dr Okafor, after: instruments }
      - { id: school, reach: school, name: the school, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              Dr Okafor's daughter was at the school. She has not asked you to look.
      - when: { aim: instruments }
        do:
          - say: { as: surgeon, text: 'Green roll, second shelf. Do not look in the day room. Now get me out of here.' }
      - when: { aim: school }
        book: false
        do:
          - tell: The register is open on a desk. Her daughter's name has a tick by it, and the words ‘on the second bus’.
          - say: { as: surgeon, text: 'The second bus got through. Here: I was keeping these for myself.' }
          - change: { who: party, field: grit, by: 1 }
          - give: { item: medicine, count: 2 }
    map: { style: high-street, width: 32, height: 32 }
    escorted: [Dr Okafor]
    loot: [{ name: medicine, count: 3 }]
    difficulty:
      easy: { zombies: [0.323, 0.293, 0.308, 0.303, 0.266, 0.295], reinforcements: [0.323, 0.293, 0.308, 0.303, 0.266, 0.295], skill: 5, health: 6 }
      normal: { zombies: [0.519, 0.459, 0.45, 0.461, 0.384, 0.411], reinforcements: [0.519, 0.459, 0.45, 0.461, 0.384, 0.411] }
      hard: { zombies: [0.998, 0.761, 0.721, 0.79, 0.648, 0.616], reinforcements: [0.998, 0.761, 0.721, 0.79, 0.648, 0.616], skill: 7, health: 8 }
