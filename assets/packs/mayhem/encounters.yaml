pack: encounters
name: What the slaughter turns up
ruleset: mayhem

scenes:
  fire-mission:
    at: mission
    cast: { finder: anyone }
    text: >-
      The radio coughs at {finder}. Forty miles off, a gunner with one shell and no map wants to know if anyone would
      like it. He sounds about twelve.
    choices:
      - label: Call it in close
        test: leadership
        pass: [{ tell: "The shell lands just where it was asked to." }, { hurt: { who: any, at: finder, within: 12 } }]
        fail: [{ tell: "He was holding the numbers upside down." }, { hurt: { who: finder, by: 1 } }]
        do: [{ take: { item: Tally, count: 3 } }]
      - label: Tell him to get some sleep
        do: [{ tell: "He leaves the channel open, and the dead follow the hiss." }, { spawn: { unit: zombie, count: 1, at: finder, away: 14 } }]

  ammo-truck:
    at: mission
    where: [car, road]
    cast: { finder: anyone }
    text: >-
      An ammunition truck lies on its side with its doors chained shut. {finder} can read the stencils from here.
      Something inside is reading them back, with its forehead.
    choices:
      - label: Shoot off the chain
        do: [{ tell: "Detonators, by the crate. Also the loading party." }, { give: { item: Tally, count: 10 } }, { spawn: { unit: zombie, count: 3, at: finder, away: 8 } }]
      - label: Reach in through the vent
        test: leadership
        pass: [{ give: { item: Tally, count: 5 } }]
        fail: [{ tell: "Something shakes hands." }, { hurt: { who: finder, by: 1 } }]
      - label: Wire the doors to blow
        do: [{ tell: "A charge well spent on nobody ever opening that." }, { take: { item: Tally, count: 2 } }]

  last-medic:
    at: mission
    cast: { finder: anyone }
    text: >-
      A medic with a grey face and a bandaged wrist has set up shop behind an upturned table. She offers {finder} the
      good needle. Her price is one charge, with a short fuse, and no questions.
    choices:
      - label: Pay her
        do: [{ take: { item: Tally, count: 5 } }, { heal: { who: finder, by: 2 } }, { tell: "You are two streets away when you hear it." }]
      - label: Take her bag, and go
        do: [{ give: { item: Tally, count: 3 } }, { tell: "She follows at a distance. Soon she stops calling out." }, { spawn: { unit: plague, count: 1, at: finder, away: 7 } }]

  bet:
    at: mission
    cast: { finder: anyone, friend: anyone }
    text: >-
      "Fifty says I drop the next one from here with my eyes shut," says {finder}. "A hundred says you wake the whole
      street," says {friend}, already counting out detonators.
    choices:
      - label: Take the bet
        test: 50
        pass: [{ tell: "Nobody saw how. Everybody pays." }, { give: { item: Tally, count: 8 } }]
        fail: [{ tell: "It goes through a fire bell." }, { spawn: { unit: zombie, count: 3, at: finder, away: 12 } }]
      - label: Back down
        do: [{ tell: "It will be mentioned for years." }, { take: { item: Tally, count: 2 } }]

  cellar:
    at: mission
    where: [indoors, building]
    cast: { finder: anyone }
    text: >-
      The floor under {finder} is warm, and it is humming. Through a gap in the boards there are faces, packed like
      eggs, all turned up to the light.
    choices:
      - label: Post a charge through the gap
        do: [{ take: { item: Tally, count: 3 } }]
        test: 70
        pass: [{ tell: "The floor jumps, and then it rains for a bit." }, { give: { item: Tally, count: 12 } }]
        fail: [{ tell: "It only makes them a door." }, { spawn: { unit: zombie, count: 4, at: finder, away: 6 } }]
      - label: Tiptoe
        do: [{ tell: "Armour was not made for tiptoeing." }, { spawn: { unit: zombie, count: 2, at: finder, away: 10 } }]

  colours:
    at: mission
    where: outdoors
    cast: { finder: anyone }
    text: >-
      A dead standard-bearer is still carrying the colours of the Ninth, round and round a lamp post. {finder} had
      friends in the Ninth. Some of them are following it.
    choices:
      - label: Bring the colours home
        test: leadership
        pass: [{ tell: "Two of the Ninth come out of hiding to follow it." }, { give: { item: veteran, count: 2 } }]
        fail: [{ hurt: { who: finder, by: 1 } }]
        do: [{ spawn: { unit: zombie, count: 2, at: finder, away: 7 } }]
      - label: Salute, and look away
        do: [{ tell: "Nobody has the heart for fireworks." }, { take: { item: Tally, count: 3 } }]

  pile:
    at: mission
    if: { turn: { least: 5 } }
    cast: { finder: anyone }
    text: >-
      The heap of the slain has grown higher than {finder}, and it has started to settle in a way that heaps do not.
    choices:
      - label: Burn it
        do: [{ tell: "It takes good explosive to light that much wet coat." }, { take: { item: Tally, count: 5 } }]
      - label: Climb it, for the view
        test: 60
        pass: [{ tell: "From the top you can see every fuel drum in the district." }, { give: { item: Tally, count: 8 } }]
        fail: [{ tell: "It has hold of a boot." }, { hurt: { who: finder, by: 1 } }, { spawn: { unit: plague, count: 1, at: finder, away: 5 } }]
      - label: Leave it be
        do: [{ spawn: { unit: plague, count: 2, at: finder, away: 8 } }]

  preacher:
    at: mission
    where: building
    cast: { finder: anyone }
    text: >-
      A man on a roof with a loudhailer is blessing every kill by name. He would like {finder} to say a few words. He
      has two armed sons, and a congregation on its way.
    choices:
      - label: Say a few words
        do: [{ tell: "They are not repeatable, and he sends down his two sons." }, { give: { item: veteran, count: 2 } }, { spawn: { unit: zombie, count: 4, at: finder, away: 13 } }]
      - label: Shoot the loudhailer
        test: leadership
        pass: [{ tell: "Peace, of a kind." }]
        fail: [{ tell: "It jams on, at one long note." }, { spawn: { unit: zombie, count: 3, at: finder, away: 13 } }]
