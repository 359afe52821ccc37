pack: bunker
name: The bunker
ruleset: lab-raid

missions:
  bunker:
    order: 1
    goal: Genepeace must take a key from a scientist and destroy every zombie in the vaults; Klebercom wins if one is left.
    briefing: >-
      Upstairs, Klebercom makes bubble gum. Downstairs it keeps **three of the dead** in vaults, in the hope of a
      soldier who cannot die, and the money may be the government's. Genepeace has bought the floor plan and five
      specialists, and has not paid for their return. When time is up, the owner seals the bunker and collects any
      subject that is left.
    risk: Any door may hide a squad
    reward: A point in the series
    aims:
      - { destroy: all }
      - { id: files, reach: Control, name: the control room, count: 2, optional: true, book: false }
    events:
      - when: { aim: files }
        book: false
        do:
          - tell: The research fits on one drive, and Genepeace will have its front page. Behind the desk hang the night watch's **vests**.
          - change: { who: party, field: armour, by: 1 }
    lastTurn: 22
    difficulty:
      easy: { raider: 4 }
      normal: { raider: 1 }
      hard: { trooper: 3 }

scenes:
  the-owner:
    at: mission
    cast: { raider: anyone }
    text: >-
      A wall telephone rings, and {raider} picks it up. It is the owner, from a golf course. He would like to know what
      Genepeace is paying, as he expects that he can double it.
    choices:
      - label: Haggle until he lets something slip
        do: [{ change: { who: raider, field: points, by: -4 } }]
        test: 20
        pass: [{ tell: A spare key is taped under the telephone. }, { change: { who: raider, field: keys, by: 1 } }]
        fail: [{ tell: He was only keeping you on the line. }, { alarm: 1 }]
      - label: Tear the telephone off the wall
        do: [{ alarm: 1 }, { change: { who: raider, field: points, by: -1 } }]
