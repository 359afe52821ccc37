pack: downtime
name: Between slaughters
ruleset: mayhem

scenes:
  ghosts:
    at: camp
    if: { count: { of: fallen, least: 2 } }
    cast: { hero: anyone }
    text: >-
      The quartermaster explains to {hero} that rations are sent for everyone who has not been reported dead, and that
      nothing obliges you to be quick about reporting. Of course their families would go on getting the weekly
      postcard that says ‘I am well’.
    choices:
      - label: Nobody has died
        do: [{ tell: "{hero} signs the postcards, in a variety of hands." }, { give: { item: supplies, count: 4 } }, { change: { who: hero, field: leadership, by: -1 } }, { later: { scene: ghosts-after, after: 1 } }]
      - label: Send in the true figures
        do: [{ tell: Command deducts what they ate on the day. }, { take: { item: supplies, count: 2 } }]

  ghosts-after:
    cast: { hero: whoever }
    text: >-
      Command is delighted with the only unit in the war to have had no casualties. It is sending {hero} a film crew,
      and taking away the next draft of spare parts, as you clearly do not need them. The crew would like a shot of
      everybody together.
    choices:
      - label: Put helmets on some of the dead
        test: 55
        pass: [{ tell: "From behind, on a rope, they look very steady. You get a bonus." }, { give: { item: salvage, count: 3 } }]
        fail: [{ tell: The director asks one of them to turn round. }, { threat: 2 }]
      - label: Show them the empty bunks
        do: [{ tell: The film is never shown. The postcards stop. }, { take: { item: salvage, count: 2 } }, { change: { who: hero, field: experience, by: 2 } }]

  tank:
    at: camp
    cast: { hero: anyone, driver: squadmate }
    text: >-
      {driver} has come back from the latrine with a tank. It was just sitting there. It has no shells and no reverse,
      and its crew are still inside, banging about. {driver} has already named it, and is looking at {hero} like a
      child with a wet dog.
    choices:
      - label: It can stay if you feed it
        do: [{ tell: "{driver} puts a blanket over it at night." }, { take: { item: supplies, count: 2 } }, { bond: { who: hero, with: driver, by: 2 } }, { later: { scene: tank-after, after: 1 } }]
      - label: Break it up for parts
        do: [{ tell: "The crew have to be let out first. {driver} keeps the name plate." }, { give: { item: salvage, count: 3 } }, { bond: { who: hero, with: driver, by: -2 } }, { threat: 1 }]

  tank-after:
    cast: { hero: whoever }
    text: >-
      The dead crew have got the tank started. It is going round Level 2, slowly, the right way, and taking a little
      off one pillar each time. {hero} could drop in through the hatch and have a word. Or somebody could lift the
      barrier, and let it be the city's problem.
    choices:
      - label: Drop in
        test: leadership
        pass: [{ tell: "It is over in four seconds, and needs a hose. The armour plate is yours." }, { give: { item: salvage, count: 4 } }, { change: { who: hero, field: leadership, by: -1 } }]
        fail: [{ tell: "{hero} lands on the accelerator." }, { wreck: any }, { threat: 1 }]
      - label: Lift the barrier
        do: [{ tell: "It takes the gate with it, and half the district follows it out of town." }, { take: { item: salvage, count: 2 } }, { threat: -2 }]

  update:
    at: camp
    cast: { hero: anyone }
    decides: hero
    text: >-
      {hero}'s armour has announced an update. It promises faster reflexes and fixes an issue where the wearer could
      refuse orders. It will ask again every ten minutes, aloud, day and night, at a volume meant for battlefields.
    choices:
      - label: Accept
        do: [{ tell: "It restarts twice. Afterwards {hero} salutes a fire door." }, { change: { who: hero, field: attacks, by: 1 } }, { change: { who: hero, field: leadership, by: -2 } }, { later: { scene: update-after, after: 1 } }]
      - label: Remind me later
        do: [{ tell: "By the third night the dead outside have learnt the tune." }, { threat: 1 }]

  update-after:
    cast: { hero: anyone }
    decides: hero
    text: >-
      {hero} wakes at four in the morning, two miles from bed, up to the elbows in a bus queue. The armour has been
      going out at night by itself, with {hero} asleep inside. It is getting through a remarkable number. It has not
      yet been asked to tell the dead from the living, since it has met none.
    choices:
      - label: Leave it to its hobby
        do: [{ tell: "{hero} takes to sleeping with the visor taped over." }, { threat: -2 }, { change: { who: hero, field: leadership, by: -2 } }]
      - label: Take a drill to the new chip
        do: [{ tell: "It says that it is sorry to see you go, and asks for a rating." }, { change: { who: hero, field: attacks, by: -1 } }, { give: { item: salvage, count: 2 } }]

  sweepstake:
    at: camp
    if: { count: { of: fallen, least: 6 } }
    cast: { hero: anyone, favourite: squadmate }
    text: >-
      The veterans run a book on who is next, and it has been right six times running. {favourite} is at two to one on,
      and has started giving things away. {hero} has just been offered a pair of boots, still warm.
    choices:
      - label: Bet the rations on survival
        if: { has: { item: supplies, count: 2 } }
        do: [{ tell: "{favourite} asks for the boots back." }, { take: { item: supplies, count: 2 } }, { bond: { who: hero, with: favourite, by: 2 } }, { later: { scene: sweepstake-after, after: 1 } }]
      - label: Issue the spare breastplate
        if: { has: { item: salvage, count: 2 } }
        do: [{ tell: "It has one hole in it already. The odds lengthen, on the grounds that lightning does not." }, { take: { item: salvage, count: 2 } }, { grant: { who: favourite, trait: car-door } }]
      - label: Take the boots
        do: [{ tell: "They are a very good fit. {favourite} says that that is nice." }, { give: { item: salvage } }, { change: { who: favourite, field: leadership, by: -2 } }]

  sweepstake-after:
    cast: { hero: anyone, favourite: squadmate }
    text: >-
      {favourite} is alive, and the book is ruined. {hero} is owed every tin in the company. They have been stacked on
      Level 4 without a word, and the veterans are sitting round the stack, boiling a belt.
    choices:
      - label: A bet is a bet
        do: [{ tell: "{hero} dines alone, and is watched through every mouthful." }, { give: { item: supplies, count: 6 } }, { change: { who: hero, field: leadership, by: -2 } }]
      - label: Throw a party with it
        do: [{ tell: It can be heard in three districts. }, { threat: 1 }, { grant: { who: favourite, trait: stubborn } }]

  general:
    at: camp
    cast: { host: anyone }
    text: >-
      A general is flying in to shoot one, for his memoirs. He would like it large, but not moving much. His helicopter
      is full of things that you have been requesting for weeks, which he uses as a seat. He tells {host} that he will
      be bringing a band.
    choices:
      - label: Nail one to a chair for him
        do: [{ tell: He gets it with the ninth shot. The band plays. }, { give: { item: salvage, count: 3 } }, { threat: 2 }]
      - label: Let him have a real one
        test: 50
        pass: [{ tell: "He comes back grey, signs everything, and asks your names." }, { give: { item: salvage, count: 2 } }, { give: { item: supplies, count: 2 } }]
        fail: [{ tell: The helicopter leaves without him. He is still out there giving orders. }, { threat: 2 }]
      - label: Report fog
        do: [{ tell: "Command believes you, and cancels the ration flight too." }, { take: { item: supplies, count: 2 } }]

  heap:
    at: camp
    cast: { hero: anyone }
    text: >-
      The heap outside has reached Level 3. You made it, a few hundred at a time, and now the fresh ones are walking
      up it. {hero} has been given three estimates, none of them by anyone sober.
    choices:
      - label: Burn it with the cooking oil
        if: { has: { item: supplies, count: 3 } }
        do: [{ tell: "It burns for three days, and makes everybody hungry, and nobody says so." }, { take: { item: supplies, count: 3 } }, { threat: -2 }]
      - label: Blow it up
        do: [{ tell: "It is no longer in one place. It rains belt buckles for a minute." }, { give: { item: salvage, count: 2 } }, { threat: 1 }]
      - label: Shovels
        do: [{ tell: It is the first time that anyone has looked at the faces. }, { threat: -1 }, { change: { who: party, field: leadership, by: -1 } }]

  fifteen:
    at: camp
    cast: { hero: anyone, recruit: squadmate }
    text: >-
      A cake has arrived for {recruit}, with candles, and {hero} has counted them. The papers say twenty-four. They are
      a brother's papers. {recruit} is the best loader in the squad, has nowhere else to be, and says that it is a
      very small cake and the rest would not fit.
    choices:
      - label: On the next helicopter out
        do: [{ tell: "{recruit} swears at {hero} until the door shuts, and takes the cake." }, { leave: recruit }, { change: { who: hero, field: experience, by: 2 } }]
      - label: It is a very small cake
        do: [{ tell: "Everyone sings. {hero} moves {recruit} to the back of the squad, and gives no reason." }, { bond: { who: hero, with: recruit, by: 3 } }, { change: { who: hero, field: leadership, by: -1 } }]

  quiet:
    at: camp
    cast: { hero: anyone }
    text: >-
      Nothing has attacked for nine hours. Nobody can sleep. Two veterans have had a conversation, and one has
      remembered where he used to live. They have come to {hero} in a body, to ask for permission to go and shoot
      something before it spreads.
    choices:
      - label: Granted
        do: [{ tell: "They come back at dawn, hoarse and much better." }, { threat: 2 }, { change: { who: party, field: experience, by: 2 } }]
      - label: Sit down, and let it spread
        test: leadership
        pass: [{ tell: It goes on until dawn. Nobody is fit for foraging. }, { take: { item: supplies } }, { threat: -1 }]
        fail: [{ tell: "It reaches {hero}." }, { change: { who: hero, field: leadership, by: -3 } }]
