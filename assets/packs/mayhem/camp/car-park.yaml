pack: car-park
name: The multi-storey
ruleset: mayhem

haven: { name: the multi-storey, at: [10, 50], attack: car-park-attacked, marks: [3] }

missions:
  car-park-attacked:
    like: hold-the-zones
    name: No vacancies
    goal: Outnumber the dead in two of the three zones when turn 9 ends. A lone player needs one.
    risk: Lose, and they wreck what you have built
    reward: Your parking space
    briefing: >-
      The sign at the entrance has been counting them in, and has just changed to **FULL**. Everything that you own is
      upstairs. Get down to the yards, stand where the ramps begin, and explain that there is no room.
    won: The barrier comes down on the last one, twice.
    lost: They go all the way up to the roof, and all the way down again.
    aims: [{ hold: zones, count: 2 }]
    lastTurn: 9

backgrounds:
  demolitions: { name: Demolitions, about: Starts every mission with 10 more Tally., knacks: [head start] }
  drill-sergeant: { name: Drill sergeant, about: Your veterans' rifles have +1 Strength., knacks: [fire drill] }
  butcher: { name: Butcher, about: Your blade has AP −2., knacks: [cleaver] }
  test-subject: { name: Test subject, about: Shrugs off each wound on 5+. Nobody will say why., knacks: [shrug] }

# Only a hero has a BS of 5. Veterans draw from the rest.
perks:
  belt-feed: { name: Belt feed, about: "Your gun fires one more shot, or two within half range.", knacks: [belt feed], if: &hero { stat: { name: bs, least: 5 } } }
  hot-loads: { name: Hot loads, about: Your gun has +1 Strength., knacks: [hot loads], if: *hero }
  big-bangs: { name: Home-made grenades, about: Your veterans' grenades have +2 Strength., knacks: [big bangs], if: *hero }
  detonators: { name: Pockets of detonators, about: Starts every mission with 10 more Tally., knacks: [head start], if: { all: [*hero, { not: { trait: demolitions } }] } }
  stubborn: { name: Too stupid to die, about: +1 Wound., stats: { wounds: 1 } }
  car-door: { name: Car-door armour, about: A save that is 1 better., stats: { save: -1 } }
  both-hands: { name: One in each hand, about: +1 Attack and +1 Initiative., stats: { attacks: 1, initiative: 1 } }
  scar-tissue: { name: Mostly scar, about: +1 Toughness., stats: { toughness: 1 } }

facilities:
  burger-van:
    name: Burger van
    about: Gives 2 supplies at every camp. Do not ask.
    cost: 3
    art: haven-kitchen
    each: [{ give: { item: supplies, count: 2 } }]
  bomb-shop:
    name: Bomb shop
    about: Everyone gets 5 Tally on turn 2 of each mission.
    cost: 4
    art: haven-workshop
    events: [{ when: { turn: 2 }, do: [{ give: { item: Tally, count: 5 } }] }]
  pirate-radio:
    name: Pirate radio
    about: On turn 5 of each mission, two listeners turn up with rifles and join the thinnest squad.
    cost: 5
    art: haven-radio
    events: [{ when: { turn: 5 }, do: [{ tell: Two long-time listeners have come to help. }, { give: { item: veteran, count: 2 } }] }]
  car-wall:
    name: Wall of hatchbacks
    about: When the multi-storey is attacked, over a third fewer of the dead get through.
    cost: 3
    art: haven-walls
    camp: { walls: 3 }

letters:
  discharge:
    to: Private Oduya
    about: It is a discharge, three years late.
    text: >-
      Private Oduya has been holding a roundabout, alone, since the first week. He reads that he has been a civilian
      throughout. He asks {bearer} to hold the machine gun for a moment, and walks off, and that is how you come to
      have it.
    do: [{ give: { item: salvage, count: 3 } }]
  condolence:
    to: Mrs Dace
    about: Command regrets something.
    text: >-
      It regrets that her son has been killed. Mrs Dace says that she knows, he is in the conservatory. She has kept
      all the others too, one for each time that Command has counted him. Each came with a hamper, and {bearer} may as
      well have them.
    do: [{ give: { item: supplies, count: 4 } }]
  warranty:
    to: the inventor of your armour
    about: It is a complaint, signed by a whole regiment.
    text: >-
      She reads all nine pages, and says that it was meant for loading dishwashers. Then she gets a screwdriver, opens
      a panel in {bearer}'s back that nobody knew about, and moves a switch from ‘Demo’.
    do: [{ change: { who: bearer, field: attacks, by: 1 } }]
  call-up:
    to: the occupier
    about: It is a call-up paper. Any occupier will do.
    text: >-
      The occupier has killed two hundred of them with a lawnmower, and has been worried about getting into trouble.
      On learning from {bearer} that it is now compulsory, the occupier weeps, and goes to fetch the extension lead.
    do: [{ join: stranger }]

epilogues:
  - { about: end, if: { all: [{ fate: alive }, { trait: demolitions }] }, text: "{who} is offered work in reconstruction, and lasts one morning." }
  - { about: end, if: { all: [{ fate: alive }, { trait: drill-sergeant }] }, text: "{who} calls the roll every dawn, all of it, and leaves the gaps." }
  - { about: end, if: { all: [{ fate: alive }, { trait: butcher }] }, text: "{who} opens a greengrocer's." }
  - { about: end, if: { all: [{ fate: alive }, { trait: test-subject }] }, text: "{who} is asked to return to the laboratory, and does, briefly, with a vehicle." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} is decorated for the whole affair, through a filing error, and wears it." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} stays on at the multi-storey. Somebody may yet come back for a car." }
  - { about: end, if: { fate: alive }, text: "{who} is statistically dead, and has stopped paying tax." }
  - { about: end, if: { fate: alive }, text: "{who} gets a quiet job, and cannot hear it." }
  - { about: end, if: { fate: alive }, text: "{who} is billed for the ammunition." }
  - { about: end, if: { fate: alive }, text: "{who} keeps bees. They move as one and feel nothing, and it is restful to be on their side." }
  - { about: end, if: { fate: alive }, text: "{who} sleeps for a week, and then asks where everyone is." }
  - { about: end, if: { fate: alive }, text: "{who} goes back to a real name, and does not turn round when it is called." }
  - { about: end, if: { fate: alive }, text: "{who} drives the bulldozer for two years, and gets down each time that there is a uniform." }
  - { about: end, if: { fate: alive }, text: "{who} re-enlists, having tried a supermarket." }
  - { about: end, if: { fate: left }, text: "{who} is listed as equipment, mislaid." }
  - { about: end, if: { fate: dead }, text: "A bay on the roof is painted with {who}'s name. Nobody parks there." }
  - { about: end, if: { fate: dead }, text: "They never find {who}, only the middle of a very large ring of the others." }
  - { about: end, if: { fate: dead }, text: "Command spells {who} wrong on the monument. Somebody corrects it with a rifle." }
  - { about: end, if: { fate: dead }, text: "{who} still owes everybody money, and they will not hear of its being written off." }
  - { about: end, if: { fate: dead }, text: "{who}'s armour is hosed out and reissued. The next wearer finds a photograph in the lid, and leaves it there." }
  - { about: end, if: { fate: dead }, text: "{who}'s last words were a grid reference, and it was correct." }
  - { about: end, if: { fate: dead }, text: "A medal is posted to {who}, with a form for saying if it did not arrive." }
  - { about: end, if: { fate: dead }, text: "Somebody goes on charging {who}'s radio." }
  - { about: tally, if: { stat: { name: kills, least: 150 } }, text: "Command queries the number of kills, as the form has only two boxes." }
  - { about: friend, if: { all: [{ fate: alive }, { bond: friend }] }, text: "The tattoo says {friend}, and was done with a bayonet." }
