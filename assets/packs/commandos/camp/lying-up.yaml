pack: lying-up
name: Lying up
ruleset: commandos

scenes:
  feldwebel:
    at: camp
    cast: { officer: anyone }
    text: >-
      A German sergeant walks into the yard with a pillowcase on a rake. He has eleven living men in a railway tunnel,
      and no ammunition. He does not wish to surrender. He tells {officer} that he wishes to borrow two hundred rounds,
      and will sign for them.
    choices:
      - label: Let him sign
        if: { has: { item: salvage, count: 2 } }
        do: [{ tell: "He signs in triplicate, and keeps the bottom copy." }, { take: { item: salvage, count: 2 } }, { later: { scene: feldwebel-after, after: 1 } }]
      - label: Lock him in the press house
        do: [{ tell: "He gives his name and number, and listens all night toward the tunnel." }, { take: { item: supplies } }, { change: { who: officer, field: experience, by: 1 } }]
      - label: Send him back with nothing
        do: [{ tell: There are twelve more of them by Sunday. }, { threat: 1 }]

  feldwebel-after:
    cast: { officer: whoever }
    text: >-
      The German sergeant returns sixty rounds, and the cases of the rest. He has four men now. They will go and make
      a noise on the far side of the river, he says, for as long as they last, if {officer} will put in writing that
      they were soldiers. Or they could come in.
    choices:
      - label: Write it, and let them go
        do: [{ tell: They last until a quarter past five. }, { threat: -3 }, { change: { who: officer, field: quality, by: -1 } }]
      - label: Bring them in
        do: [{ tell: "Nobody sleeps, on either side of the loft. But they can dig." }, { take: { item: supplies, count: 3 } }, { give: { item: salvage, count: 4 } }]

  specimen:
    at: camp
    cast: { officer: anyone, catcher: squadmate }
    text: >-
      London wants one. It is to be in good condition, and an aircraft will call for it. {catcher} thinks that it could
      be done with a pig net and a mailbag. {officer} has read the signal again, and it is not from the medical
      branch. It is from Weapons Development.
    choices:
      - label: Catch one
        do: [{ later: { scene: specimen-after, after: 1 } }]
        test: 65
        pass: [{ tell: "It goes into the apple loft, with a label on. {catcher} wants the net back." }, { change: { who: catcher, field: experience, by: 2 } }]
        fail: [{ tell: "It breaks two of {catcher}'s ribs on the way into the bag." }, { hurt: { who: catcher } }]
      - label: Report the signal garbled
        do: [{ tell: The next drop is smaller. }, { take: { item: supplies, count: 2 } }]

  specimen-after:
    cast: { officer: whoever }
    text: >-
      The Lysander is down in the beet field with its engine running, and has brought penicillin in exchange. The
      mailbag has worked one arm loose. The pilot, who is twenty, has been told that it is a sedated agent, and asks
      {officer} whether the chap would like a blanket.
    choices:
      - label: Strap it in behind him
        do: [{ tell: You listen to the engine for as long as you can. }, { give: { item: medicine, count: 2 } }, { change: { who: officer, field: quality, by: -1 } }]
      - label: Show him, and shoot it
        do: [{ tell: He is sick. He leaves one box by mistake. }, { give: { item: medicine } }, { threat: 2 }]

  rum:
    at: camp
    cast: { officer: anyone, private: squadmate }
    decides: officer
    text: >-
      {private} is found in the vat room, drunk, at an hour when the roster says ‘orchard gate’. It comes out that the
      same German has had to be shot on three different nights, and that on the third he had remembered where the gap
      was. {officer} has the charge sheet.
    choices:
      - label: Stand the watch yourself
        do: [{ tell: "The German comes at ten past two. {officer} sees what the trouble is." }, { bond: { who: officer, with: private, by: 2 } }, { change: { who: officer, field: quality, by: -1 } }]
      - label: Back on the gate, tonight
        do: [{ tell: "{private} salutes very correctly, and goes." }, { bond: { who: officer, with: private, by: -2 } }, { later: { scene: rum-after, after: 1 } }]

  rum-after:
    cast: { officer: anyone, private: squadmate }
    decides: officer
    text: >-
      {private} has not touched a drop, and has volunteered for the orchard gate every night since. {officer} goes down
      to see. The German is there, on the other side, and {private} is talking to him in a low voice, about football.
      He has stopped trying the gap. So have the others.
    choices:
      - label: Leave them to it
        do: [{ tell: "By the end of the week {private} is leaving pauses for him to answer." }, { threat: -2 }, { change: { who: private, field: quality, by: -2 } }]
      - label: Shoot it, properly this time
        do: [{ threat: 1 }, { tell: "{private} says thank you, some days later." }, { bond: { who: officer, with: private, by: 3 } }]

  cure:
    at: camp
    cast: { officer: anyone }
    text: >-
      The curé has buried the same parishioners twice, and will not do it a third time. He wants petrol, and men to
      hold the churchyard wall while he says the words over a fire. Until it is done, he says, nobody in the commune
      will sell you so much as an egg.
    choices:
      - label: Give him the petrol and the men
        do: [{ tell: It can be seen from the coast. }, { threat: 2 }, { give: { item: supplies, count: 4 } }]
      - label: Do it quietly, with spades
        test: quality
        pass: [{ tell: "It takes until cockcrow. There are six eggs on the step, and no note." }, { give: { item: supplies, count: 2 } }, { change: { who: officer, field: quality, by: -1 } }]
        fail: [{ tell: One of them is not ready. }, { hurt: { who: officer } }]
      - label: You are not here for this
        do: [{ tell: "He was right about the eggs." }, { take: { item: supplies, count: 2 } }]

  informer:
    at: camp
    text: >-
      The Maquis have brought the postmistress, who sold nine names to the Gestapo, and want the loan of a wall. She
      says that the exchange still works, and that she can tell where the dead are by which villages have stopped
      answering. The man holding her arm is the brother of one of the nine.
    choices:
      - label: Keep her at her switchboard
        do: [{ tell: The Maquis take their flour away with them. }, { take: { item: supplies, count: 2 } }, { threat: -1 }, { later: { scene: informer-after, after: 1 } }]
      - label: It is a French matter
        do: [{ tell: They leave you a Sten and a cheese. }, { give: { item: salvage, count: 2 } }, { change: { who: party, field: quality, by: -1 } }]

  informer-after:
    cast: { officer: anyone }
    text: >-
      The field telephone rings. The postmistress says that they are in the sorting room, and that she has about ten
      minutes. She can spend them ringing every telephone in the next valley, which will draw the dead for miles. Or
      {officer} could come and get her. She says that she mentions it only for completeness.
    choices:
      - label: Go and get her
        test: 55
        pass: [{ tell: She brings the exchange's first-aid box and its accumulators. }, { give: { item: medicine } }, { give: { item: salvage, count: 2 } }]
        fail: [{ tell: It was about six minutes. }, { hurt: { who: officer } }]
      - label: Ask her to start ringing
        do: [{ tell: "You can hear them from the mill, very small, one after another." }, { threat: -2 }, { change: { who: officer, field: quality, by: -1 } }]

  pigeon:
    at: camp
    cast: { officer: anyone, private: squadmate }
    text: >-
      There is one pigeon left, and it can carry one slip of paper. {officer} has drafted an indent for stores. The men
      have got up a paper of their own, in very small writing, with a line each for home. {private} has been chosen to
      ask, and is standing at attention to do it.
    choices:
      - label: Send the indent
        do: [{ tell: "The stores come on Friday. {private} unpacks them without a word." }, { give: { item: supplies, count: 2 } }, { give: { item: salvage, count: 2 } }, { bond: { who: officer, with: private, by: -2 } }, { change: { who: private, field: quality, by: -1 } }]
      - label: Send the men's paper
        do: [{ tell: "The whole troop turns out to watch it over the trees." }, { take: { item: supplies } }, { bond: { who: officer, with: private, by: 2 } }, { change: { who: party, field: experience, by: 1 } }]

  ampoules:
    at: camp
    cast: { volunteer: anyone }
    decides: volunteer
    text: >-
      In a wrecked staff car is a case of ampoules, marked ‘for officers only’. The leaflet has a drawing of a man
      being bitten, and smiling. It is either what keeps the doctors safe or what they gave the others. There is one
      way to learn the dose, and {volunteer} has rolled up a sleeve.
    choices:
      - label: Try a quarter of one
        test: 60
        pass: [{ tell: "A headache, and nothing else." }, { give: { item: medicine, count: 3 } }]
        fail: [{ tell: "For two days {volunteer} has no pulse to speak of, and then it comes back." }, { hurt: { who: volunteer, by: 2 } }]
      - label: Put the case in the millrace
        do: [{ tell: Nobody will drink the water now. It has to be fetched from the village. }, { threat: 1 }]

  airman:
    at: camp
    cast: { officer: anyone }
    text: >-
      An American air gunner has been passed down the escape line as far as you, and the next house has stopped
      answering. He has a broken ankle and a loud voice, and he talks in his sleep. He has also spent four days on top
      of a pylon, watching which way they walk.
    choices:
      - label: Keep him
        do: [{ tell: He draws you a very good map. }, { change: { who: party, field: experience, by: 1 } }, { threat: 1 }, { take: { item: supplies } }]
      - label: Splint him, and point him at Spain
        if: { has: { item: medicine } }
        do: [{ take: { item: medicine } }, { tell: He leaves you his parachute and his chocolate. }, { give: { item: salvage, count: 2 } }]
      - label: Pass him to the next house anyway
        do: [{ tell: "He thanks you all by name. {officer} hears him whistling for the first half mile." }, { change: { who: officer, field: quality, by: -1 } }]
