# An `alarm` is so many dice in the next spawn pool.
pack: commandos-encounters
name: Behind the lines
ruleset: commandos

scenes:
  the-canister:
    at: mission
    where: [tree]
    cast: { leader: anyone }
    text: >-
      One of our own supply canisters hangs in a tree by its parachute. So does the man who jumped with it. He is still
      trying, very slowly, to undo his harness, and he has seen {leader}.
    choices:
      - label: Climb up and cut the canister loose
        test: 65
        pass: [{ change: { who: leader, field: grenade, by: 2 } }, { give: { item: supplies } }]
        fail: [{ tell: Wrong cord. }, { spawn: { unit: zombie, at: leader, away: 2 } }]
      - label: Shoot him, and leave it
        hint: one shot for the spawn pool
        do: [{ alarm: 1 }]

  the-cellar:
    at: mission
    where: [building]
    cast: { leader: anyone }
    text: >-
      A woman whispers to {leader} through a coal hatch. There are six of them down there, and something has been
      walking about on the floor above since Sunday. She has her late husband's medical bag.
    choices:
      - label: Draw it out of the house
        do: [{ spawn: { unit: zombie, at: leader, away: 4 } }, { heal: { who: party } }, { give: { item: medicine } }]
      - label: Tell her to keep quiet, and go
        hint: it is hard to forget
        do: [{ change: { who: leader, field: pins, by: 1 } }]

  the-field-telephone:
    at: mission
    cast: { leader: anyone }
    text: >-
      A field telephone starts ringing in the grass. Somewhere there is an enemy headquarters that still expects an
      answer, and every ring carries. {leader} has a little German.
    choices:
      - label: Bluff, and ask for the medical stores
        test: 50
        pass: [{ tell: An irritable clerk says exactly where. }, { give: { item: medicine } }]
        fail: [{ tell: He sounds the klaxon from his end. }, { alarm: 4 }]
      - label: Dive for the wire and cut it
        hint: flat in the mud
        do: [{ change: { who: leader, field: pins, by: 1 } }]

  the-major:
    at: mission
    where: [road, building]
    cast: { leader: anyone }
    text: >-
      A staff car lies on its side. The major in the back has burst the seams of his tunic, and seems to be asleep. A
      dispatch case is chained to his wrist, and {leader} knows what London would give for it.
    choices:
      - label: Pick the lock
        hint: he is a super zombie
        test: 70
        pass: [{ tell: London will pay in kind. }, { give: { item: supplies, count: 3 } }]
        fail: [{ tell: He was not asleep. }, { spawn: { unit: super, at: leader, away: 3 } }]
      - label: Put a match to the petrol
        hint: it goes up with a thump
        do: [{ alarm: 2 }]

  the-mines:
    at: mission
    where: [grass]
    cast: { leader: anyone }
    text: >-
      {leader} stops with one boot in the air. There are three little prongs in the grass, and a sign, facing the other way.
    choices:
      - label: Lift it, and keep the charge
        test: order
        pass: [{ change: { who: leader, field: grenade, by: 1 } }]
        fail: [{ hurt: { who: leader, by: 2 } }, { alarm: 3 }]
      - label: Crawl back along your own tracks
        do: [{ change: { who: leader, field: pins, by: 1 } }]

  one-of-ours:
    at: mission
    cast: { leader: anyone }
    text: >-
      The figure in the ditch wears battledress. It is Corporal Tate, who did not come back from the last raid, and
      who owes {leader} ten shillings. His legs have gone. His pouches are full.
    choices:
      - label: Use the knife, and take his kit
        test: 75
        pass: [{ change: { who: leader, field: grenade, by: 1 } }, { change: { who: leader, field: smoke, by: 1 } }]
        fail: [{ tell: He is quicker than he looks. }, { hurt: { who: leader } }]
      - label: One round, from here
        hint: one shot for the spawn pool
        do: [{ alarm: 1 }]
