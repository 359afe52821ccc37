pack: caretaker
name: The caretaker
ruleset: survivors

units:
  caretaker: { name: the Caretaker, like: runner, skill: 10, health: 13 }

missions:
  caretaker:
    order: 10
    goal: Go into the school, destroy the Caretaker, and get at least half of the party to the exit.
    risk: One of them is fast, and hard to kill
    reward: The school's kitchen stores
    briefing: >-
      Three foragers have gone into the school, and the one who came back talked about a tall man in a brown coat who
      **runs**. He keeps to the building until somebody sets foot in it. **Most hits will only slow him**, so have
      everyone's sights on the door before you knock.
    won: His keys open every door in the school. There is a label on each, in very neat writing.
    lost: He goes back inside, and shuts the door behind him.
    aims:
      - { id: lair, reach: school, name: the school }
      - { destroy: caretaker, after: lair }
      - { reach: exit, count: half, after: destroy }
      - { id: packs, reach: gun-shop, name: the gun shop, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The foragers left their packs at the gun shop.
      - when: { aim: lair }
        do:
          - tell: At the far end of the corridor, a mop falls over.
          - spawn: { unit: caretaker, at: school }
      - when: { falls: caretaker }
        do:
          - tell: He falls against the fire bell, and its battery is still good. Time to go.
          - alarm: 6
      - when: { aim: packs }
        book: false
        do:
          - tell: Three packs in a row. They had meant to be ten minutes.
          - change: { who: party, field: reloads, by: 1 }
          - give: { item: rifle }
          - give: { item: supplies, count: 2 }
    map: { style: suburb, width: 24, height: 24 }
    loot: [{ name: supplies, count: 5 }]
    difficulty:
      easy: { zombies: [0.0568, 0.129, 0.167, 0.183, 0.191, 0.2], reinforcements: [0.0568, 0.129, 0.167, 0.183, 0.191, 0.2], skill: 5, health: 6 }
      normal: { zombies: [0.123, 0.22, 0.218, 0.276, 0.28, 0.272], reinforcements: [0.123, 0.22, 0.218, 0.276, 0.28, 0.272] }
      hard: { zombies: [0.199, 0.328, 0.349, 0.361, 0.385, 0.352], reinforcements: [0.199, 0.328, 0.349, 0.361, 0.385, 0.352], skill: 7, health: 8 }
