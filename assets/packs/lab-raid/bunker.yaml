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
    lastTurn: 16
