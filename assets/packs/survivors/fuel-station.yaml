pack: fuel-station
name: Last chance
ruleset: survivors

missions:
  fuel-station:
    order: 7
    goal: Hold the desert fuel station for three turns, then get a load of fuel out by the highway.
    risk: Surrounded, with no cover for miles
    reward: Fuel, and a grenade launcher
    briefing: >-
      The truck rolled in dry, and the dead came out of the desert behind it. The pumps will run once the generator has
      built up pressure: **three turns**. The roof has a ladder and a clear shot at everything, and the owner kept a
      grenade launcher under the till. A rider on the radio says that she is coming.
    won: The needle lifts off the pin. There are two hundred miles of nothing ahead, and it looks wonderful.
    lost: The generator runs on for two days, with all the lights burning.
    aims:
      - { survive: 3 }
      - { carry: loads, name: the fuel, after: survive }
      - { id: trailer, reach: The trailer, name: the trailer, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The owner lived in the trailer out back.
      - when: { aim: survive }
        do: [{ tell: 'The pumps shudder and catch. A motorbike comes through the dead flat out, and goes down sliding at the shop door.' }]
      - when: { aim: trailer }
        book: false
        do:
          - tell: He had been getting ready for this for thirty years, and then died of his heart.
          - give: { item: supplies, count: 3 }
          - change: { who: party, at: The trailer, field: grenades, by: 1 }
    encounters: 1
    map: { file: survivors-fuel-station.txt }
    besieged: true
    failedJump: fall
    sites:
      - { building: fuel-station, goods: [{ name: fuel, count: 3 }] }
      - { building: fuel-station, goods: [{ name: fuel, count: 5 }] }
    gear: [{ name: grenade launcher, count: 1 }, { name: large pack, count: 1 }, { name: small pack, count: 1 }]
    relief: [{ turn: 4, at: start }]
    vehicle: the truck
    loot: [{ name: supplies, count: 1 }]
    difficulty:
      easy: { zombies: [0.37, 0.398, 0.399, 0.395, 0.344, 0.37], reinforcements: [0.37, 0.398, 0.399, 0.395, 0.344, 0.37], skill: 5, health: 6 }
      normal: { zombies: [0.596, 0.512, 0.521, 0.51, 0.425, 0.433], reinforcements: [0.596, 0.512, 0.521, 0.51, 0.425, 0.433] }
      hard: { zombies: [0.915, 0.73, 0.776, 0.696, 0.571, 0.536], reinforcements: [0.915, 0.73, 0.776, 0.696, 0.571, 0.536], skill: 7, health: 8 }

scenes:
  generator-belt:
    at: mission
    cast: { mechanic: anyone }
    text: >-
      The generator's belt has begun to slip, with a scream that must carry for miles over flat ground. {mechanic} can
      see the tensioner. It is two inches from the flywheel, and stopping the engine would mean starting again.
    choices:
      - label: Tighten it as it runs
        test: skill
        pass: [{ tell: The scream drops to a hum. }, { alarm: -4 }]
        fail: [{ tell: "The flywheel takes {mechanic}'s sleeve." }, { hurt: { who: mechanic } }]
      - label: Wedge it with a magazine
        do: [{ tell: 'It fits, and it is not coming out again.' }, { change: { who: mechanic, field: reloads, by: -1 } }]
      - label: Let it scream
        do: [{ alarm: 6 }]
