pack: encounters
name: What happens on the way
ruleset: cards

scenes:
  glovebox:
    at: mission
    where: car
    cast: { finder: anyone }
    text: >-
      {finder} can see a green first-aid tin on the back seat of a locked car. A little red light is blinking on the
      dashboard.
    choices:
      - label: Break the window
        do: [{ tell: "The alarm is very loud." }, { give: { item: health pack } }, { spawn: { unit: zombie, count: 2, at: finder, away: 6 } }]
      - label: Work the lock with a wire
        test: 50
        pass: [{ give: { item: health pack } }]
        fail: [{ tell: "The wire slips." }, { hurt: { who: finder, by: 2 } }]
      - label: Back away
        do: [{ tell: "The driver had been lying underneath." }, { spawn: { unit: zombie, count: 1, at: finder, away: 4 } }]

  dog:
    at: mission
    where: outdoors
    cast: { finder: anyone }
    text: >-
      A small dog has decided that {finder} is its person now. It is delighted about this, and is telling everyone.
    choices:
      - label: Let it come along
        do: [{ tell: "It licks your hand, and barks all the way." }, { heal: { who: finder, by: 4 } }, { spawn: { unit: zombie, count: 2, at: finder, away: 8 } }]
      - label: Shoo it home
        test: 60
        pass: [{ tell: "It goes, and takes the nearest of the dead with it." }, { hurt: { who: any, at: finder, within: 6 } }]
        fail: [{ tell: "It has teeth." }, { hurt: { who: finder, by: 1 } }]

  shed:
    at: mission
    where: [indoors, building]
    cast: { finder: anyone }
    text: >-
      Behind a row of paint tins {finder} spots a chainsaw. It is on the top shelf, under a great many other things,
      all of them made of metal.
    choices:
      - label: Pull it down
        do: [{ tell: "Everything else comes too." }, { give: { item: chainsaw } }, { hurt: { who: finder, by: 2 } }]
      - label: Climb up carefully
        test: 60
        pass: [{ give: { item: chainsaw } }]
        fail: [{ tell: "The shelf gives way, tin by tin." }, { spawn: { unit: zombie, count: 2, at: finder, away: 6 } }]
      - label: Leave it
        do: [{ tell: "One tin falls anyway." }, { spawn: { unit: zombie, count: 1, at: finder, away: 9 } }]

  policeman:
    at: mission
    where: [road, building]
    cast: { finder: anyone }
    text: >-
      A policeman sits against the wall with his chin on his chest. His riot vest would fit {finder} nicely. He has
      not moved in all the time that you have been looking.
    choices:
      - label: Unbuckle it
        do: [{ give: { item: armour } }]
        test: 50
        pass: [{ tell: "He really was just dead." }]
        fail: [{ tell: "He was resting." }, { hurt: { who: finder, by: 3 } }]
      - label: Step round him
        do: [{ tell: "Behind you, buckles clink." }, { spawn: { unit: brute, count: 1, at: finder, away: 5 } }]

  window:
    at: mission
    where: building
    cast: { finder: anyone }
    text: >-
      An old woman leans out of an upstairs window. She will lower a flask of soup to {finder}, she says, if somebody
      will kindly deal with her husband. She can let him out now.
    choices:
      - label: Agree
        do: [{ tell: "It is very good soup." }, { heal: { who: finder, by: 5 } }, { spawn: { unit: brute, count: 1, at: finder, away: 3 } }]
      - label: Apologise, and walk on
        do: [{ tell: "She tells the whole street what she thinks of you." }, { spawn: { unit: zombie, count: 1, at: finder, away: 9 } }]

  ankle:
    at: mission
    cast: { finder: anyone, friend: anyone }
    text: >-
      {friend} has trodden on a nail, and is trying hard not to shout. {finder} could get it out, but it will not be
      quiet.
    choices:
      - label: Pull it out
        do: [{ tell: "That will have been heard." }, { spawn: { unit: zombie, count: 2, at: finder, away: 9 } }]
      - label: Ease it out slowly
        test: 50
        pass: [{ tell: "Not a sound." }]
        fail: [{ hurt: { who: friend, by: 3 } }]
      - label: Walk it off
        do: [{ hurt: { who: friend, by: 1 } }]

  fireworks:
    at: mission
    cast: { finder: anyone }
    text: >-
      Somebody never got to have their party. {finder} has found the box, and the biggest thing in it is called the
      Widowmaker. The fuse looks short.
    choices:
      - label: Aim it at the dead
        test: 60
        pass: [{ tell: "It lives up to its name." }, { hurt: { who: any, at: finder, within: 10, by: 2 } }]
        fail: [{ tell: "The fuse was short." }, { hurt: { who: finder, by: 3 } }]
      - label: Keep it for later
        do: [{ tell: "The rest of the box goes off in the rummage." }, { give: { item: fire bomb } }, { spawn: { unit: zombie, count: 2, at: finder, away: 9 } }]
      - label: Kick the box away
        do: [{ tell: "One banger, at the worst moment." }, { spawn: { unit: zombie, count: 1, at: finder, away: 9 } }]

  hedge:
    at: mission
    where: [tree, grass]
    cast: { finder: anyone }
    text: >-
      There is a rucksack deep in the brambles, with a rifle barrel sticking out of it. {finder} can see where its
      owner went in. There is no sign that he came out.
    choices:
      - label: Crawl in after it
        do: [{ tell: "The thorns take their toll." }, { give: { item: sniper rifle } }, { hurt: { who: finder, by: 2 } }]
      - label: Leave it to him
        do: [{ tell: "He comes out." }, { spawn: { unit: zombie, count: 1, at: finder, away: 4 } }]
