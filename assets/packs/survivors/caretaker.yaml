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
      easy: { zombies: [0.0617, 0.127, 0.165, 0.204, 0.196, 0.232], reinforcements: [0.0617, 0.127, 0.165, 0.204, 0.196, 0.232], skill: 5, health: 6 }
      normal: { zombies: [0.149, 0.23, 0.248, 0.298, 0.254, 0.296], reinforcements: [0.149, 0.23, 0.248, 0.298, 0.254, 0.296] }
      hard: { zombies: [0.227, 0.335, 0.351, 0.41, 0.359, 0.374], reinforcements: [0.227, 0.335, 0.351, 0.41, 0.359, 0.374], skill: 7, health: 8 }
