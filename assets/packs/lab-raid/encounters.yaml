# Both sides read these, so none may depend on what lies under a token.
pack: lab-raid-encounters
name: In the bunker
ruleset: lab-raid

scenes:
  burst-pipe:
    at: mission
    cast: { raider: anyone }
    text: >-
      A pipe from the factory has burst. The floor ahead is ankle-deep in warm, pink, strawberry-flavoured gum, and
      {raider} can see one boot in it already.
    choices:
      - label: Swing across on the cable trays
        test: 65
        pass: [{ tell: The trays hold. }]
        fail: [{ tell: The trays come down with everyone on them. }, { change: { who: party, field: points, by: -3 } }]
      - label: Wade
        do: [{ change: { who: party, field: points, by: -1 } }]

  cold-drawer:
    at: mission
    cast: { raider: anyone }
    text: >-
      Something is knocking inside a cold-storage drawer marked **RETURNS**. A corner of lab coat is caught in it, and
      {raider} can hear a key ring sliding about.
    choices:
      - label: Open it and go through the coat
        test: 25
        pass: [{ tell: It is only a pump. The key is real. }, { change: { who: raider, field: keys, by: 1 } }]
        fail: [{ tell: The coat is still being worn. }, { spawn: { unit: zombie, at: raider, away: 2 } }]
      - label: Wedge it shut
        do: [{ change: { who: raider, field: points, by: -2 } }]

  camera:
    at: mission
    if: { alarm: { most: 0 } }
    cast: { raider: anyone }
    text: A camera that is not on Genepeace's floor plan swings slowly toward {raider}.
    choices:
      - label: Cut its cable
        test: 60
        pass: [{ tell: Its light goes out. }]
        fail: [{ tell: That was the tamper wire. }, { alarm: 1 }]
      - label: Crawl under it, one at a time
        do: [{ change: { who: party, field: points, by: -1 } }]

  batch-forty:
    at: mission
    cast: { raider: anyone }
    text: >-
      {raider} finds a rack of syringes, stamped with a ministry's crest. The label says that subjects given Batch 40
      went on fighting after a fatal wound. It says that this was true of **four in five**.
    choices:
      - label: Take a dose
        hint: a bad dose kills
        test: 80
        pass: [{ change: { who: raider, field: wounds, by: 1 } }]
        fail: [{ hurt: { who: raider } }]
      - label: Smash every one
        do: [{ change: { who: raider, field: points, by: -2 } }]

  head-office:
    at: mission
    cast: { raider: anyone }
    text: >-
      Genepeace comes on the radio. The donors want film of the cages, with the company's logo in shot. {raider} asks
      about the way out. Genepeace says that it is looking into that.
    choices:
      - label: Stop and film
        do:
          - change: { who: party, field: points, by: -2 }
          - tell: Pleased, they mention a riot shield behind the fire hose.
          - change: { who: raider, field: armour, by: 2 }
      - label: Tell them what you think of them
        do: [{ alarm: 1 }, { change: { who: raider, field: points, by: -1 } }]
