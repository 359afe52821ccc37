pack: first-night
name: First night
ruleset: cards

missions:
  first-night:
    order: 9
    goal: "A guided game for one: destroy the zombies in the lane."
    risk: Hardly any
    reward: Knowing how to play
    briefing: >-
      There are **zombies in Lantern Lane**, between you and your own front door. They are slow, and you have a rifle.
      Destroy them all. Nothing here is timed, so take as long as you like.
    won: You let yourself in, and lock the door.
    aims:
      - { destroy: all }
      - { id: finds, work: counters, count: 1, optional: true, book: false }
    events:
      - when: { aim: finds }
        book: false
        do:
          - tell: Looking under things pays. You find a spare bandage, too.
          - give: { item: health pack }
    encounters: 1
    loot: [{ name: supplies, count: 3 }]
    counters: { health: 1, loot: 2 }
    map: cards-lane.txt
    zombies: 10
    teaches: true
    leaveOut: [leader, ambush, swarm, rise, fog, hunger, grasp, burning, brute]
    pressure:
      easy: [0.4, 1, 1.6]
      normal: [0.6, 1.4, 2.2]
      hard: [0.9, 2, 3]
