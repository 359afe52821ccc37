pack: days
name: Days on the farm
ruleset: cards

people:
  minibus-driver: { name: Maureen }

scenes:
  pig:
    at: camp
    cast: { holder: anyone }
    text: >-
      Sir Francis is the farm's pig. He is on the tea towels, he can count to three, and he weighs as much as a month
      of dinners. Nobody has said anything. But this morning {holder} was handed the big knife and his favourite apple,
      and everyone else has gone to look at something.
    choices:
      - label: Give him the apple first
        do: [{ tell: "He counts to three for it. Nobody uses the tea towels afterwards." }, { give: { item: supplies, count: 5 } }, { change: { who: holder, field: hp, by: -2 } }]
      - label: Put the knife back
        do: [{ tell: "Sir Francis has the apple, and then somebody's lunch." }, { take: { item: supplies, count: 2 } }, { later: { scene: pig-after, after: 1 } }]

  pig-after:
    cast: { holder: whoever }
    text: >-
      Sir Francis screams whenever one of the dead is within half a mile, and has not yet been wrong. He has saved two
      washing days already. {holder} would like to put him in the lane as a sentry, but a sentry must be kept up to
      weight, and he does the screaming at night too.
    choices:
      - label: Put him on full rations
        if: { has: { item: supplies, count: 2 } }
        do: [{ tell: "He is given a hut and a bucket, and takes it very seriously." }, { take: { item: supplies, count: 2 } }, { threat: -2 }]
      - label: Let him sleep in the dormitory
        do: [{ tell: Nobody else does. }, { threat: -1 }, { change: { who: party, field: hp, by: -1 } }]
      - label: Shut him in the cellar
        do: [{ tell: "You get some sleep, and so miss what comes up the lane." }, { threat: 1 }]

  van:
    at: camp
    cast: { driver: anyone }
    text: >-
      {driver} has found an ice-cream van with a full tank and a freezer that still works. There is one thing wrong with
      it. The chimes are wired to the engine, and it is four miles home.
    choices:
      - label: Drive it home, chiming
        do: [{ tell: "There are choc ices for a week. On the way, half the county comes out with its hand in its pocket." }, { give: { item: supplies, count: 3 } }, { give: { item: salvage, count: 2 } }, { threat: 2 }]
      - label: Send it off with a brick on the pedal
        do:
          - tell: "It goes east across the fields, with a long queue. {driver} walks home in the rain."
          - threat: -1
          - change: { who: driver, field: hp, by: -1 }
      - label: Push it
        test: hp
        pass: [{ tell: "It takes until dark, and chimes only once, on the cattle grid." }, { give: { item: salvage, count: 3 } }]
        fail: [{ tell: There is a hill. }, { change: { who: driver, field: hp, by: -2 } }]

  mother:
    at: camp
    cast: { child: anyone }
    decides: child
    text: >-
      {child}'s mother is at the bottom gate, in her gardening coat. She has walked eleven miles, and she has been dead
      for all of them. She is not trying to get in. She has a plastic box with her, the one that she always wanted
      back.
    choices:
      - label: Go down and end it
        do: [{ tell: The box is empty and very clean. }, { change: { who: child, field: hp, by: -2 } }, { change: { who: child, field: experience, by: 2 } }]
      - label: Let her stand there
        do: [{ tell: "{child} takes to going round by the top gate." }, { threat: 1 }, { later: { scene: mother-after, after: 1 } }]

  mother-after:
    cast: { child: anyone }
    decides: child
    text: >-
      {child}'s mother has always made friends easily. There are nine at the bottom gate now, and the post has begun to
      lean. They go wherever she goes, and she would go wherever {child} went.
    choices:
      - label: Walk her home, all eleven miles
        do:
          - tell: "{child} lets her in with the key from under the pot, and shuts the door on all ten."
          - threat: -2
          - change: { who: child, field: hp, by: -2 }
      - label: Build the gate higher
        if: { has: { item: salvage, count: 2 } }
        do: [{ take: { item: salvage, count: 2 } }, { tell: "{child} leaves a gap at eye level." }]
      - label: Ask the others to do it
        do: [{ tell: "It takes a lot of shooting. {child} runs the taps." }, { threat: 1 }]

  inspector:
    at: camp
    text: >-
      A man from the council has come about the food hygiene rating. He is very thin, his lanyard is clean, and he has
      not been told to stop. He has been inside every kitchen in the district since it happened, and made notes. He
      gives you two stars, and then stands looking at the soup.
    choices:
      - label: Ask him to test the soup
        if: { has: { item: supplies, count: 2 } }
        do: [{ tell: "He has to test it four times to be sure." }, { take: { item: supplies, count: 2 } }, { later: { scene: inspector-after, after: 1 } }]
      - label: Take his notes, and see him off
        do:
          - tell: He says that he will have to report this. You hear him telling the dead in the lane.
          - give: { item: supplies, count: 2 }
          - threat: 1

  inspector-after:
    cast: { carrier: anyone }
    text: >-
      The man from the council is back, with a bandage that he does not wish to discuss. He has closed down a cash and
      carry, and would like someone to remove the stock. It is in his own handwriting that the staff are still on the
      premises. He asks {carrier} if there is anything for a temperature.
    choices:
      - label: Give him medicine, and go with him
        if: { has: { item: medicine } }
        do: [{ take: { item: medicine } }, { give: { item: supplies, count: 5 } }, { tell: "He holds the door until you are out, and changes you to five stars." }]
      - label: Go by his notes
        test: 55
        pass: [{ tell: "Every aisle is where he said. When you get back, his lanyard is on the gate." }, { give: { item: supplies, count: 4 } }]
        fail: [{ tell: He had not counted the night shift. }, { change: { who: carrier, field: hp, by: -3 } }]
      - label: Sit with him instead
        do: [{ tell: He has you sign that the visit took place. }, { change: { who: carrier, field: hp, by: -1 } }]

  coach:
    at: camp
    text: >-
      A minibus from the old people's home pulls up, because it is the second Tuesday and they always come on the
      second Tuesday. The driver has kept six of them alive since June by not mentioning it. She asks quietly whether
      they could stay. One of them used to build bridges.
    choices:
      - label: Make up beds
        do: [{ tell: "The engineer looks at your barricade, and asks who was responsible for it." }, { take: { item: supplies, count: 4 } }, { join: minibus-driver }, { give: { item: salvage, count: 3 } }]
      - label: Serve the usual tea, and wave
        do: [{ tell: "They all say that it was lovely, and that they will see you next month." }, { take: { item: supplies } }, { change: { who: party, field: hp, by: -1 } }, { later: { scene: coach-after, after: 1 } }]

  coach-after:
    cast: { finder: anyone }
    text: >-
      {finder} comes on the minibus in a lay-by, out of petrol. Five of the six are inside, with their belts on, and
      cannot work the buckles any more. The driver is on the roof with the sixth, doing a crossword. The noise has
      brought company.
    choices:
      - label: Go in and get them down
        test: hp
        pass: [{ tell: The sixth had gone before you came. She had been filling in his answers. }, { join: minibus-driver }, { threat: -1 }]
        fail: [{ tell: "You get the driver down, and are a long time mending." }, { join: minibus-driver }, { change: { who: finder, field: hp, by: -3 } }]
      - label: Draw the crowd off toward the farm
        do: [{ tell: "When {finder} looks back, the roof is empty and there are two sets of footprints." }, { threat: 2 }]

  lost-property:
    at: camp
    cast: { finder: anyone, keeper: resident }
    text: >-
      {keeper} has been ringing the farm's old phone through to the loudspeakers at dusk, and reading out the names from
      the lost-children book, in case. {finder} has seen what comes to the hedge to listen. But last week a living
      girl came too.
    choices:
      - label: Let it go on
        do: [{ threat: 1 }, { bond: { who: finder, with: keeper, by: 2 } }]
        test: 50
        pass: [{ tell: On the third night somebody answers. }, { join: stranger }]
        fail: [{ tell: "{keeper} gets to the end of the book, and starts again." }]
      - label: Cut the wire
        do: [{ tell: "{keeper} goes on reading them, into a dead phone." }, { bond: { who: finder, with: keeper, by: -2 } }, { give: { item: salvage } }]

  scarecrows:
    at: camp
    cast: { maker: anyone }
    text: >-
      The dead will stand and stare at a scarecrow for days, if it smells right. {maker} has worked out that it takes
      a whole set of clothes, well worn. A dozen along the far hedge would hold a crowd. It has begun to be cold at
      night, and nobody has a spare set.
    choices:
      - label: Everybody hands over a layer
        do: [{ tell: "It works. It is odd to see yourself so popular." }, { threat: -2 }, { change: { who: party, field: hp, by: -1 } }]
      - label: Stuff them with bacon instead
        if: { has: { item: supplies, count: 2 } }
        do: [{ tell: "It holds them until the crows find out." }, { take: { item: supplies, count: 2 } }, { threat: -1 }]
      - label: Keep your coats on
        do: [{ tell: They come and stare at the farmhouse. }, { threat: 1 }]

  maze:
    at: camp
    cast: { runner: anyone }
    text: >-
      About forty of the dead have got into the maize maze, and are no better at it than anyone else. The maize is
      ripe. {runner} has the map from the back of the leaflet, and a sack. Mind you, it would also burn.
    choices:
      - label: Go in and pick
        test: 60
        pass: [{ tell: "Left, left, right. All afternoon there is someone on the other side of the hedge." }, { give: { item: supplies, count: 4 } }]
        fail: [{ tell: It is last year's leaflet. }, { change: { who: runner, field: hp, by: -3 } }, { give: { item: supplies } }]
      - label: Burn it with them inside
        do: [{ tell: The smell of popcorn lasts for a week. }, { threat: -2 }, { take: { item: supplies, count: 2 } }]
      - label: Leave them to find the way out
        do: [{ tell: "One manages it on Wednesday, and the rest follow him." }, { threat: 1 }]
