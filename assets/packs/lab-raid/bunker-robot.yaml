pack: bunker-robot
name: The bunker and the robot
ruleset: lab-raid

missions:
  bunker-robot:
    order: 2
    goal: Genepeace must destroy every zombie and Klebercom keep one; a robot in one vault opens every door if it is woken.
    risk: A robot that changes sides
    reward: A point in the series
    aims:
      - { destroy: all }
    lastTurn: 16
    robot: true
