pack: demolition
name: Demolition
ruleset: commandos

missions:
  demolition:
    order: 2
    goal: Plant every charge by night, then get at least half of the raiders back to the boats.
    briefing: >-
      The boats put you ashore under the harbour depot, with charges for the radar and the fuel. There are no lights
      and no challenge. Through a barracks window you see the night shift standing between their bunks, in the dark,
      **not breathing**. They have not heard you yet.
    risk: A depot full of the dead, and all of them listening
    reward: Supplies and medicine from headquarters
    won: The charges light up the sky.
    lost: The raid is lost.
    aims:
      - { work: charges, count: 3 }
      - { reach: exit, count: half, after: work }
      - { id: magazine, reach: Magazine, name: the magazine, optional: true, book: false }
    events:
      - when: { aim: magazine }
        book: false
        do:
          - tell: Stick grenades by the crate, and the quartermaster's own field dressings.
          - change: { who: party, field: grenade, by: 1 }
          - heal: { who: party }
          - give: { item: supplies, count: 2 }
    lastTurn: 20
    night: true
    map: depot
    zombies: { dice: 2, plus: 2, perSquad: false }
    garrison: 8
    squad:
      - { gun: submachine gun, stores: { grenade: 1 }, skills: [silent killer] }
      - { gun: submachine gun, stores: { smoke: 2 } }
      - { gun: pistol, stores: { grenade: 2 }, skills: [medic] }
    loot: [{ name: supplies, count: 3 }, { name: medicine, count: 1 }]
    difficulty:
      easy: [0.477, 0.559, 0.65, 0.68, 0.717, 0.738]
      normal: [0.756, 0.879, 0.89, 1.01, 0.987, 1.07]
      hard: [1.33, 1.26, 1.39, 1.32, 1.46, 1.42]

scenes:
  the-guard-dog:
    at: mission
    cast: { leader: anyone }
    text: >-
      A guard dog, alive and very thin, is still chained to its handler, who is neither. The handler has not noticed
      {leader}. The dog has, and is drawing breath.
    choices:
      - label: Creep up and slip its collar
        test: 70
        pass: [{ tell: "It bolts for the wire, dragging off a satchel that you pick up." }, { give: { item: supplies } }]
        fail: [{ tell: It bites first. }, { hurt: { who: leader } }]
      - label: Throw it your rations and back away
        hint: the handler follows
        do: [{ spawn: { unit: zombie, at: leader, away: 8 } }]
