pack: vigil
name: The vigil
ruleset: survivors

people:
  verger: { name: The verger, about: Has the fever cases in the crypt. }

missions:
  vigil:
    order: 8
    goal: When dawn comes after turn 8, have more of the party than of the dead inside the church.
    risk: Nowhere to fall back to
    reward: The parish's medicine
    briefing: >-
      Eleven people lie in the crypt with an ordinary fever, and cannot be moved before morning. **Dawn comes after turn
      8. The living must outnumber the dead inside the church when it does.** Doors can be barricaded; windows cannot.
    won: Grey light comes through the east window. Downstairs, somebody asks whether there is any breakfast.
    lost: The crypt door is only pine.
    aims:
      - { hold: church, name: the church, by: 8 }
      - { id: cellar, reach: pub, name: the pub, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The pub has a cellar full of spirits, for anyone willing to cross the street.
      - when: { turn: 3 }
        book: false
        do: [{ scene: coughing }]
      - when: { turn: 5 }
        do:
          - say: { as: verger, text: 'We buried six last week, and not deep. I can hear the gravel moving.' }
      - when: { turn: 6 }
        do: [{ spawn: { unit: crawler, count: 2, at: church, away: 5 } }]
      - when: { aim: cellar }
        book: false
        do:
          - tell: Overproof rum. It will clean a wound, and steady a hand.
          - heal: { who: party, at: pub }
          - give: { item: medicine }
          - give: { item: supplies, count: 2 }
    encounters: 0
    map: { style: suburb, width: 32, height: 32 }
    night: true
    besieged: church
    loot: [{ name: medicine, count: 2 }, { name: supplies, count: 2 }]
    difficulty:
      easy: { zombies: [0.0358, 0.14, 0.268, 0.411, 0.573, 0.673], reinforcements: [0.0358, 0.14, 0.268, 0.411, 0.573, 0.673], skill: 5, health: 6 }
      normal: { zombies: [0.0873, 0.31, 0.572, 0.733, 0.985, 1.21], reinforcements: [0.0873, 0.31, 0.572, 0.733, 0.985, 1.21] }
      hard: { zombies: [0.245, 0.582, 0.88, 1.33, 1.67, 1.91], reinforcements: [0.245, 0.582, 0.88, 1.33, 1.67, 1.91], skill: 7, health: 8 }

scenes:
  coughing:
    cast: { guard: anyone }
    text: >-
      A child in the crypt has started to cough and cannot stop. It carries. The verger looks up the steps at {guard}.
      There is one bottle of linctus, and he was saving it for the journey.
    choices:
      - label: Go down and sit with her
        test: morale
        pass: [{ give: { item: medicine } }, { tell: '{guard} hums until she sleeps.' }]
        fail: [{ alarm: 8 }, { tell: 'She can feel {guard} shaking, and starts to scream.' }]
      - label: Let her cough
        do: [{ alarm: 6 }, { give: { item: medicine } }]
      - label: Use the bottle
        hint: the medicine is gone
        do: [{ tell: 'The coughing slows, and stops. The verger rinses the bottle and drinks the water.' }]
