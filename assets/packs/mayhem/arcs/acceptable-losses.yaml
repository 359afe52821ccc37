pack: acceptable-losses
name: Acceptable losses
ruleset: mayhem

haven: { keepers: [clerk, attendant] }

people:
  clerk: { name: Lieutenant Form, face: man-quire, about: Command sent him to count things. }
  attendant: { name: The Attendant, face: old-man-ramp, about: He came with the car park. }

units:
  eldest: { name: Mother's boy, like: plague, wounds: 4, attacks: 2 }

missions:
  shell:
    like: hold-the-zones
    name: One large shell
    briefing: >-
      Forty miles away is a gun the size of a church, and its only shell was delivered to the wrong depot. A crane
      helicopter will come for it at dawn if there is **clear ground** to hover over. Stand on the crosses. The shell
      is the thing that you are asked not to take cover behind.
    won: It goes off over the rooftops on a string, turning slowly, like a threat.
    lost: The helicopter leaves. The shell is signed for by nobody.
  ninth:
    like: break-out
    name: The Ninth
    briefing: >-
      The Ninth Company was written off on Monday, and has been ringing up about it ever since. They are at **the far
      end of the high street**, in a furniture showroom. Command cannot send help to men who are dead. It has no
      objection to your going shopping.
    won: They come out rested, furious, and carrying a sofa.
    lost: The ringing stops. Command is glad to have the records straight.
  firstborn:
    like: kill-the-apex
    name: The firstborn
    briefing: >-
      Mother does not hunt. She has children for that, and **the eldest** brings her a bus a day. Stand in its road
      with a fire in your head, make a noise, and save something big. If it lives, it will be there on the night, and
      it is very protective.
    won: Across the whole city, something draws in its breath.
    lost: It goes home with something of yours to show her.
  mast:
    like: hold-the-zones
    name: Dead air
    briefing: >-
      The gunships will not fly where they cannot hear themselves being praised. Three relay masts stand in the
      freight yards, and the engineers need until dawn and **a little elbow room**. The masts hum. Everything for two
      miles has turned its head.
    won: The first thing to come over the new link is a request for your fuel receipts.
    lost: The masts go on humming. It is the dead who seem to like the tune.
  stadium:
    like: break-out
    name: The stadium
    briefing: >-
      Thirty thousand people have been in the stadium since the second half. If you fail, they burn with the city,
      unless somebody opens a road first. **Go the length of the high street**, and leave nothing on it that can
      stand. They will follow when they hear the noise stop.
    won: They file out for nine hours, and both ends are singing.
    lost: The turnstiles are locked again. Somebody starts a slow handclap.
  gasworks:
    like: hold-the-zones
    name: The gasworks
    briefing: >-
      The mains run right under Mother's street. Hold **the valve yards** until dawn, and by tomorrow night every drain
      and cellar there will be a bomb. The engineer asks you not to smoke, then looks at what you are carrying, and
      sits down.
    won: The needles climb into the red, and then into a part of the dial with no paint.
    lost: The pressure drops. The city smells of eggs, among other things.
  mother:
    like: kill-the-apex
    name: Mother
    goal: Stay alive until Mother comes on turn 7, and kill her. She is the apex, and a large party meets her sisters too.
    briefing: >-
      The bombers are fuelled, and take off at six. Until then it is your city. **Mother** lives at the end of a
      cul-de-sac, in most of the houses, and she will come out if enough of her children scream. See to it.
    won: She takes eleven minutes to fall over. All over the city, the dead sit down.
    lost: At six, punctually, there is a sound of engines.
    encounters: 1
    events:
      - when: { turn: 1 }
        if: { flag: gas }
        do: [{ tell: Every drain in the street is whistling. }, { give: { item: Tally, count: 20 } }]
      - when: { turn: 3 }
        if: { not: { flag: orphaned } }
        do: [{ tell: The family has come round. }, { spawn: { unit: eldest, at: entry } }]
      - when: { turn: 5 }
        if: { flag: ninth }
        do: [{ tell: "The late Ninth Company reports for duty." }, { give: { item: veteran, count: 5 } }]
      - when: { turn: 6 }
        if: { flag: air }
        do: [{ tell: "The gunships make one pass, and mention it for years." }, { hurt: { who: plague } }]
      - when: { turn: 8 }
        if: { flag: shell }
        do: [{ tell: "Forty miles away, a church goes off. Ninety seconds later it arrives." }, { hurt: { who: apex } }, { hurt: { who: zombie } }]

arc:
  order: 1
  goal: Kill Mother before Command burns the city, with thirty thousand people still in it.
  premise: >-
    Something in the suburbs is giving birth to the rest. The troops call it Mother. Command has costed the options,
    and in two weeks it will burn the city, including the stadium, where the survivors are. You pointed out that
    somebody could just go and kill her. You have been given a car park, and the two weeks.
  acts:
    - { name: Requisitions, text: Command wishes you every success. It has already printed the other announcement. }
    - { name: Escalation, text: Mother has noticed you. The dead have begun to arrive sorted by size. }
    - { name: Close of business, text: There is time for one more job. The bomber crews have been told to get an early night. }
  begin: [{ join: clerk }, { join: attendant }, { give: { item: salvage, count: 2 } }]
  start: [shell, ninth]
  finale: mother
  longest: 4
  threat: 9
  places:
    shell:
      mission: shell
      about: There is a very large gun, and its shell is in the wrong place.
      reward: One shot at Mother
      at: [28, 24]
      art: place-rail
      act: 1
      patience: 1
      opens: [firstborn, mast]
      won: [{ set: shell }]
    ninth:
      mission: ninth
      about: A company that is officially dead would like to be fetched.
      reward: Five more veterans on the night
      at: [32, 78]
      art: place-shops
      act: 1
      patience: 1
      opens: [firstborn, mast]
      won: [{ set: ninth }]
    firstborn:
      mission: firstborn
      about: Kill her eldest now, or meet the family later.
      reward: Mother alone
      at: [54, 46]
      art: place-house
      act: 2
      patience: 1
      pressure: 1.1
      opens: [stadium, gasworks]
      won: [{ set: orphaned }]
    mast:
      mission: mast
      about: No radio, no gunships.
      reward: An air strike on the night
      at: [52, 12]
      art: place-tower
      act: 2
      patience: 1
      pressure: 1.1
      opens: [stadium, gasworks]
      won: [{ set: air }]
    stadium:
      mission: stadium
      about: Get the people out first. It will be no help at all against Mother.
      reward: Thirty thousand lives, whatever happens
      at: [66, 84]
      art: place-school
      act: 3
      patience: 1
      pressure: 1.25
      opens: [mother]
      won: [{ set: evacuated }]
      taken: [{ tell: "The road to the stadium closes. They are still in there, and now it is all on one night." }]
    gasworks:
      mission: gasworks
      about: Fill her street with gas, and bet the stadium on it.
      reward: 20 Tally each on the night
      at: [76, 22]
      art: place-fuel
      act: 3
      patience: 1
      pressure: 1.25
      opens: [mother]
      won: [{ set: gas }]
    mother: { mission: mother, about: The bombers leave at six., reward: The city, at: [90, 54], art: place-house, act: 3, pressure: 2.1 }
  endings:
    - id: home-win
      name: Home win
      if: { all: [{ won: finale }, { flag: evacuated }] }
      text: >-
        Thirty thousand people watch from the bypass as six o'clock comes and nothing happens. Then they turn round
        and walk back in. They have made up a song about you. It is forty verses long, it cannot be broadcast, and it
        is still sung at every home game.
    - id: crater
      name: Water feature
      if: { all: [{ won: finale }, { flag: gas }] }
      text: >-
        The gas goes on exploding until Thursday. The city is saved, apart from the fifth of it that is now a lake.
        Command notes that the bombers would have done slightly less damage, and names the lake after the general.
    - id: invoice
      name: Under budget
      if: { won: finale }
      text: >-
        The bombers are called back with four minutes to spare, and the stadium is let out by rows. Lieutenant Form
        adds up your dead, and reports that the figure is acceptable. Then he adds it up again, by name, aloud, on
        Command's own frequency, until they cut him off.
    - id: empty-city
      name: Nobody home
      if: { all: [{ lost: finale }, { flag: evacuated }] }
      text: >-
        The city burns for a month, with nobody in it but Mother and some of you. It is recorded as a failure. Thirty
        thousand people who are recorded as ash are living in tents along the bypass, and call their children after
        you.
    - id: acceptable
      name: Acceptable losses
      text: >-
        It all goes according to the estimate. In the spring a survey team crosses the ashes, and finds a hole at the
        end of a cul-de-sac, very deep and quite warm. It leads toward the next city. Command asks for a costing.
