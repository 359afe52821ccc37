pack: bunker
name: The bunker
ruleset: lab-raid

missions:
  bunker:
    order: 1
    goal: Genepeace must take a key from a scientist and destroy every zombie in the vaults; Klebercom wins if one is left.
    risk: Any door may hide a squad
    reward: A point in the series
    aims:
      - { destroy: all }
    lastTurn: 16
