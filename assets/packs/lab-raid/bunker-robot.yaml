pack: bunker-robot
name: The bunker and the robot
ruleset: lab-raid

missions:
  bunker-robot:
    order: 2
    goal: Genepeace must destroy every zombie and Klebercom keep one; a robot in one vault opens every door if it is woken.
    briefing: >-
      The gum factory's accounts show three test subjects, five vaults and a large bill for autocannons. Genepeace's
      informer thinks that Klebercom has wired **a zombie's brain into a machine**, and that nobody has got it to take
      orders twice running. Destroy the subjects before the owner seals the bunker, and mind which vault you open.
    risk: A robot that changes sides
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
    robot: true
    difficulty:
      easy: { raider: 4 }
      normal: { raider: 2 }
      hard: { trooper: 3 }

scenes:
  the-prototype:
    at: mission
    cast: { raider: anyone }
    text: >-
      Under a dust sheet is the robot's elder brother, all plate and no legs. The jar on its shoulders is not empty,
      and what floats there turns to follow {raider}.
    choices:
      - label: Unbolt its plating
        do: [{ change: { who: raider, field: points, by: -3 } }]
        test: 70
        pass: [{ change: { who: raider, field: armour, by: 2 } }]
        fail: [{ tell: It screams through a loudspeaker. }, { alarm: 1 }]
      - label: Put the sheet back and go round
        do: [{ change: { who: party, field: points, by: -1 } }]
