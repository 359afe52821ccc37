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
    lastTurn: 16
    robot: true
