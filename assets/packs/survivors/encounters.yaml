pack: encounters
name: Encounters
ruleset: survivors

# H12. Every answer has a price. The last is the cautious one, and its price is small.
scenes:
  # In the street

  car-alarm:
    at: mission
    where: [car]
    cast: { finder: anyone }
    text: >-
      {finder} brushes a wing mirror, and the car gives two warning chirps. The full alarm is ten seconds off. The bonnet
      is unlatched, and the battery lead is corroded solid.
    choices:
      - label: Rip the lead off
        test: skill
        pass: [{ tell: "It comes away. There is a flare clipped under the bonnet." }, { give: { item: flare } }]
        fail: [{ tell: "It goes off in {finder}'s face." }, { alarm: 8 }]
      - label: Shoot the horn out
        do:
          - { tell: "Two shots, and it dies with a bleat." }
          - { change: { who: finder, field: loaded, by: -2 } }
          - { alarm: 2 }
      - label: Get away from it
        do: [{ tell: "It howls for a full minute at an empty street." }, { alarm: 4 }]

  belted-in:
    at: mission
    where: [car]
    cast: { finder: anyone }
    text: >-
      A dead woman is still belted into the driver's seat, turning her head to follow {finder}. She had packed well. The
      box on the seat beside her says KITCHEN, and the only open window is hers.
    choices:
      - label: Reach across her
        test: skill
        pass: [{ tell: "Her teeth close on a sleeve." }, { give: { item: supplies, count: 3 } }]
        fail: [{ tell: "{finder} snatches the arm back through broken glass." }, { hurt: { who: finder } }]
      - label: Break the far window
        do: [{ give: { item: supplies, count: 3 } }, { alarm: 6 }]
      - label: Leave her be
        do: [{ tell: "She leans after {finder}, onto the horn." }, { alarm: 2 }]

  soldiers-radio:
    at: mission
    where: [road]
    cast: { finder: anyone }
    text: >-
      The radio on a dead soldier's chest is asking for Corporal Reyes. It is a young voice, and it has been asking for
      some time. It says that it has one mortar round left, and would like to be told where to put it.
    choices:
      - label: Give it a target
        test: 60
        pass: [{ tell: "It lands three streets off, and everything turns to look." }, { alarm: -10 }]
        fail: [{ tell: "It falls short. Slates come down all round {finder}." }, { hurt: { who: finder } }, { alarm: 4 }]
      - label: Tell him that Reyes is dead
        do:
          - { tell: "He says thank you, and where Reyes kept his spare magazines." }
          - { change: { who: finder, field: grit, by: -1 } }
          - { change: { who: finder, field: reloads, by: 1 } }
      - label: Answer in the soldier's drill
        if: { background: soldier }
        do:
          - { tell: "Given a proper grid reference, he sounds ten years older. The round lands on the far side of town." }
          - { alarm: -10 }
          - { change: { who: finder, field: grit, by: -1 } }
      - label: Walk on
        do: [{ tell: "The voice follows {finder} down the road, getting louder." }, { alarm: 2 }]

  bus-shelter:
    at: mission
    where: [road, pavement]
    cast: { finder: anyone }
    text: >-
      A boy of about fifteen is sitting on top of a bus shelter with a crawler underneath. He has been there since
      yesterday. He offers {finder} his father's rifle sight to deal with it, and he is getting shrill.
    choices:
      - label: Shoot it for him
        do:
          - { tell: "He throws the sight down and runs without a word." }
          - { change: { who: finder, field: loaded, by: -1 } }
          - { alarm: 4 }
          - { give: { item: scope } }
      - label: Call it over to you
        do:
          - { tell: "It turns round. The boy drops the sight as he goes." }
          - { spawn: { unit: crawler, at: finder, away: 1 } }
          - { give: { item: scope } }
      - label: Tell him to jump and run
        do: [{ tell: "He does, yelling the whole way." }, { alarm: 2 }]

  pram:
    at: mission
    where: [outdoors]
    cast: { finder: anyone }
    text: >-
      A pram stands in the middle of the way with its hood up, and something in it is crying. The crying is very
      regular. {finder} notices a length of fishing line running from the wheel to an upstairs window.
    choices:
      - label: Cut the line and take the speaker
        test: skill
        pass: [{ tell: "Somebody upstairs swears, and keeps their head down." }, { give: { item: radio } }]
        fail: [{ tell: "A brick comes down from the window." }, { hurt: { who: finder } }]
      - label: Shout that you have seen them
        do:
          - { tell: "A pause. A bag is lowered on a string, by way of apology." }
          - { alarm: 6 }
          - { give: { item: supplies, count: 2 } }
      - label: Go round the back, like a burglar
        if: { background: burglar }
        do:
          - { tell: "They are all at the front window, watching the pram. Their larder door creaks on the way out." }
          - { give: { item: supplies, count: 3 } }
          - { alarm: 2 }
      - label: Give it a wide berth
        do:
          - { tell: "It was bait for the living, but it works on the dead too." }
          - { spawn: { unit: stumbler, at: finder, away: 8 } }

  stray:
    at: mission
    where: [outdoors]
    cast: { finder: anyone }
    text: >-
      A thin collie has attached itself to {finder}, and barks whenever it is ignored. Somebody has taped a first-aid pouch
      to its harness, with a note: SEND HER BACK IF YOU ARE ALIVE.
    choices:
      - label: Take the pouch
        do: [{ tell: "She barks about it all the way down the street." }, { give: { item: dressing } }, { alarm: 4 }]
      - label: Send her back with a reload
        do:
          - { tell: "She goes like an arrow. Soon, far off, someone starts banging a pan to draw the dead away." }
          - { change: { who: finder, field: reloads, by: -1 } }
          - { alarm: -8 }
      - label: Throw a stone at her
        do: [{ tell: "She looks at {finder} for a while before she goes." }, { change: { who: finder, field: grit, by: -1 } }]

  manhole:
    at: mission
    where: [road]
    cast: { finder: anyone }
    text: >-
      A man's voice comes up through a drain cover. He went down to hide, and now a wheel is resting on the lid. He has
      a crowbar, but no room to swing it. He says that he is alone down there, and then says it again.
    choices:
      - label: Heave the cover up
        test: 55
        pass:
          - { tell: "He was alone. He leaves {finder} the crowbar and a week of tins." }
          - { give: { item: crowbar } }
          - { give: { item: supplies, count: 2 } }
        fail:
          - { tell: "He gets as far as his waist. What was behind him gets further." }
          - { spawn: { unit: walker, count: 2, at: finder, away: 2 } }
      - label: Have him pass the crowbar up first
        do:
          - { tell: "{finder} takes it, and does not lift the cover. He stops calling quite soon." }
          - { give: { item: crowbar } }
          - { change: { who: finder, field: grit, by: -2 } }
      - label: Tell him that you cannot
        do: [{ tell: "He hammers on the lid until you are out of earshot." }, { alarm: 4 }]

  marksman:
    at: mission
    where: [outdoors]
    cast: { finder: anyone }
    text: >-
      A bullet chips the ground at {finder}'s feet. An old woman on a roof calls down that she is nearly out, and that she
      has been keeping this street clear since October. She has a basket on a rope.
    choices:
      - label: Put a reload in the basket
        do:
          - { tell: "She works her way along the street, taking her time." }
          - { change: { who: finder, field: reloads, by: -1 } }
          - { hurt: { who: any, at: finder, within: 12, by: 2 } }
      - label: Ask what she can see
        do:
          - { tell: "She bellows directions, and lowers a bottle for the road." }
          - { alarm: 4 }
          - { give: { item: whisky } }
      - label: Keep walking
        do: [{ tell: "She spends her last round on a dustbin, to make her point." }, { alarm: 2 }]

  fresh-grave:
    at: mission
    where: [grass]
    cast: { finder: anyone }
    text: >-
      A man is digging in the grass with a roasting tin. His wife lies beside the hole in a duvet, tied with flex, and
      the duvet is moving. He asks {finder} to do what he cannot. He has nothing to give but her locket.
    choices:
      - label: Use a bullet
        do:
          - { tell: "He thanks {finder} formally, as if at a door." }
          - { change: { who: finder, field: loaded, by: -1 } }
          - { alarm: 4 }
          - { give: { item: keepsake } }
      - label: Do it quietly
        test: morale
        pass: [{ tell: "It is quick. He holds her foot through the duvet." }, { give: { item: keepsake } }]
        fail:
          - { tell: "It is not quick." }
          - { change: { who: finder, field: grit, by: -2 } }
          - { give: { item: keepsake } }
      - label: Leave them
        do: [{ tell: "Looking back, {finder} sees him untying the flex." }, { spawn: { unit: walker, at: finder, away: 9 } }]

  rubble-hand:
    at: mission
    where: [rubble]
    cast: { finder: anyone }
    text: >-
      A fireman is pinned under a fallen lintel, grey with dust and alive. He knows that he will not walk again. He
      wants the morphine from his own bag, which is just past his fingers. It is the last in town, he says.
    choices:
      - label: Give it to him
        do:
          - { tell: "He tells {finder} to take his jacket, and talks for longer than is safe." }
          - { alarm: 4 }
          - { give: { item: leathers } }
      - label: Take the bag
        do:
          - { tell: "He nods. It is what he would have advised." }
          - { change: { who: finder, field: grit, by: -2 } }
          - { give: { item: medicine, count: 2 } }
      - label: Split the dose, as a nurse would
        if: { background: nurse }
        do:
          - { tell: "Half is enough for what he needs. He does not hurry over it, and something stirs in the pile." }
          - { give: { item: medicine } }
          - { give: { item: leathers } }
          - { spawn: { unit: crawler, at: finder, away: 3 } }
      - label: Kick it within his reach
        do: [{ tell: "The scrape wakes something deeper in the pile." }, { spawn: { unit: crawler, at: finder, away: 3 } }]

  rowing-boat:
    at: mission
    where: [water]
    cast: { finder: anyone }
    text: >-
      A rowing boat is drifting by, an arm's length too far out, with a crate of tins in it. Its rope trails over the
      side, and is taut. Something on the bottom is walking along with it.
    choices:
      - label: Lean out for the crate
        test: health
        pass: [{ tell: "The rope jerks, a moment too late." }, { give: { item: supplies, count: 4 } }]
        fail: [{ tell: "{finder} goes in, and comes out with company." }, { spawn: { unit: walker, at: finder, away: 1 } }]
      - label: Haul in the rope
        do:
          - { tell: "It is good rope. The other end is round an ankle." }
          - { give: { item: rope } }
          - { give: { item: supplies, count: 2 } }
          - { spawn: { unit: stumbler, at: finder, away: 2 } }
      - label: Let it go by
        do: [{ tell: "It goes over the weir with a noise like a dropped kitchen." }, { alarm: 2 }]

  ice-cream-van:
    at: mission
    where: [car, road]
    if: { alarm: { least: 6 } }
    cast: { finder: anyone }
    text: >-
      An ice-cream van stands at the top of a slope with the key in. The chimes still have some battery. With the
      handbrake off it would play all the way to the bottom of town, if it ran straight.
    choices:
      - label: Send it off playing
        test: 65
        pass: [{ tell: "Greensleeves dwindles down the hill, and a crowd goes with it." }, { alarm: -10 }]
        fail: [{ tell: "It rolls ten yards into a wall, and plays on." }, { alarm: 8 }]
      - label: Take the gas bottle instead
        do:
          - { tell: "The man who sold the ices is in the back." }
          - { give: { item: gas-bottle } }
          - { spawn: { unit: stumbler, at: finder, away: 2 } }
      - label: Lash the wheel, as the mechanic says
        if: { background: mechanic }
        do:
          - { tell: "It runs dead straight, playing. The man who sold the ices falls out of the back as it goes." }
          - { alarm: -10 }
          - { spawn: { unit: stumbler, at: finder, away: 4 } }
      - label: Leave it alone
        do: [{ tell: "It plays three notes by itself as {finder} passes." }, { alarm: 2 }]

  # At a door

  voice-behind-door:
    at: mission
    where: [house]
    cast: { finder: anyone }
    text: >-
      A woman speaks through a letterbox. She will not open up, but she has a suture kit and no way to defend herself,
      and she will post one through for a reload. Behind her, someone is walking into a wall, over and over.
    choices:
      - label: Trade
        do:
          - { tell: "The flap snaps shut. A little later there is one shot." }
          - { change: { who: finder, field: reloads, by: -1 } }
          - { give: { item: suture-kit } }
      - label: Talk her into letting him out
        test: morale
        pass:
          - { tell: "She lets him out at the back, and gives {finder} the kit for nothing." }
          - { give: { item: suture-kit } }
          - { spawn: { unit: stumbler, at: finder, away: 8 } }
        fail: [{ tell: "She screams that he is only ill." }, { alarm: 6 }]
      - label: Say no
        do: [{ tell: "She rattles the flap until you are gone." }, { alarm: 2 }]

  telephone:
    at: mission
    where: [building]
    cast: { finder: anyone }
    text: >-
      A telephone is ringing just inside a broken window. No telephone has rung for months. It can be heard the length
      of the street, and whoever is calling shows no sign of giving up.
    choices:
      - label: Answer it
        do:
          - { tell: "A girl at the exchange is trying every number in the book. {finder} is her first. She cries, and it takes a while to ring off." }
          - { change: { who: finder, field: grit, by: 1 } }
          - { spawn: { unit: stumbler, count: 2, at: finder, away: 6 } }
      - label: Reach in and pull the cord
        test: skill
        pass: [{ tell: "The quiet is enormous." }, { alarm: -2 }]
        fail: [{ tell: "There is glass left in the frame." }, { hurt: { who: finder } }]
      - label: Let it ring
        do: [{ alarm: 4 }]

  painted-door:
    at: mission
    where: [grass, tree]
    cast: { finder: anyone }
    text: >-
      Someone has painted DEAD INSIDE on a shed, and someone else has added NO THERE AREN'T, THAT'S WHERE HE KEEPS THE
      FOOD. {finder} listens, and hears nothing. The padlock is hanging open.
    choices:
      - label: Open it
        test: 50
        pass: [{ tell: "The second writer was right." }, { give: { item: supplies, count: 4 } }]
        fail:
          - { tell: "They were both right." }
          - { give: { item: supplies, count: 2 } }
          - { spawn: { unit: walker, count: 2, at: finder, away: 2 } }
      - label: Snap the padlock shut
        do: [{ tell: "At the click, something inside starts throwing itself at the door." }, { alarm: 2 }]

  bitten-stranger:
    at: mission
    where: [building]
    cast: { finder: anyone }
    text: >-
      A man in a motorcycle jacket is sitting on a step, holding his forearm. He has perhaps an hour. He would like to
      spend it being useful, and asks {finder} for something that will make a noise.
    choices:
      - label: Give him a reload
        do:
          - { tell: "He walks off the other way, firing at the sky and singing. He leaves the jacket." }
          - { change: { who: finder, field: reloads, by: -1 } }
          - { alarm: -6 }
          - { give: { item: leathers } }
      - label: Stay until it is over
        do:
          - { tell: "It is less than an hour. {finder} takes the jacket, afterwards." }
          - { change: { who: finder, field: grit, by: -1 } }
          - { give: { item: leathers } }
      - label: Wish him luck
        do: [{ tell: "He was wrong about the hour." }, { spawn: { unit: walker, at: finder, away: 9 } }]

  quarantine:
    at: mission
    where: [hospital, pharmacy]
    cast: { finder: anyone }
    text: >-
      A nurse holds a card up to a wired-glass door: FRIDGE KEY FOR A WAY OUT. There are two patients in the corridor
      between her and the fire exit. If {finder} opens it from this side, they will come out first.
    choices:
      - label: Open the fire exit
        do:
          - { tell: "She is out behind them like a hare, and drops a bag as she passes." }
          - { spawn: { unit: stumbler, count: 2, at: finder, away: 3 } }
          - { give: { item: medicine, count: 2 } }
      - label: Shoot out the glass
        do:
          - { tell: "She climbs through, and empties her pockets." }
          - { change: { who: finder, field: loaded, by: -2 } }
          - { alarm: 4 }
          - { give: { item: adrenaline } }
      - label: Shake your head
        do:
          - { tell: "She turns the card over. The other side says PLEASE." }
          - { change: { who: finder, field: grit, by: -1 } }

  cells:
    at: mission
    where: [police, gun-shop]
    cast: { finder: anyone }
    text: >-
      A man behind a barred window says that he was locked in for looting, and that the people with the keys are dead.
      He knows where they hid a silencer. He will say once {finder} has shot the lock off, and not before.
    choices:
      - label: Shoot the lock
        test: 70
        do: [{ alarm: 4 }]
        pass: [{ tell: "It is where he said." }, { give: { item: silencer } }]
        fail:
          - { tell: "He is over the back wall before the echo dies." }
          - { change: { who: finder, field: loaded, by: -1 } }
      - label: Work the hinges loose
        test: skill
        pass: [{ tell: "He keeps his word, and seems surprised at himself." }, { give: { item: silencer } }]
        fail: [{ tell: "The grille comes down on {finder}'s shoulder." }, { hurt: { who: finder } }]
      - label: Try the locksmith's trick
        if: { background: locksmith }
        do:
          - { tell: "It opens to a hairpin, with a shriek of hinges. He is a little offended, but pays." }
          - { alarm: 1 }
          - { give: { item: silencer } }
      - label: Leave him there
        do: [{ tell: "He runs a tin cup along the bars." }, { alarm: 4 }]

  choir:
    at: mission
    where: [church]
    cast: { finder: anyone }
    text: >-
      A dozen people are singing behind the vestry wall, not well. They have decided to go out together at the end of
      the hymn, with the doors open. One of them, at the window, does not look decided.
    choices:
      - label: Argue with them
        test: morale
        pass:
          - { tell: "The singing thins, and stops. The one at the window passes something out." }
          - { give: { item: keepsake } }
          - { change: { who: finder, field: grit, by: 1 } }
        fail: [{ tell: "They sing louder, to drown {finder} out." }, { alarm: 6 }]
      - label: Pull her out of the window
        do:
          - { tell: "She gives {finder} the bell rope that she had meant to use. The others open the doors." }
          - { give: { item: rope } }
          - { spawn: { unit: walker, count: 3, at: entry } }
      - label: Give out another hymn, like a chaplain
        if: { background: chaplain }
        do:
          - { tell: "It has nineteen verses, and by the end nobody has the heart. They sing it very well." }
          - { alarm: 2 }
          - { give: { item: keepsake } }
          - { change: { who: finder, field: grit, by: 1 } }
      - label: Be gone before the last verse
        do: [{ tell: "{finder} knows the hymn, and cannot help counting." }, { change: { who: finder, field: grit, by: -1 } }]

  pump-hose:
    at: mission
    where: [fuel-station, garage]
    cast: { finder: anyone }
    text: >-
      A hose has split, and petrol is spreading across the concrete toward the drain. {finder} could fill a few bottles, at
      the price of standing in it. Or it could be left to run under the street, and lit.
    choices:
      - label: Fill what you can
        test: health
        pass: [{ give: { item: firebomb } }, { give: { item: fuel, count: 2 } }]
        fail:
          - { tell: "The fumes get in. {finder} comes away retching, with one bottle." }
          - { give: { item: firebomb } }
          - { change: { who: finder, field: grit, by: -1 } }
      - label: Light it
        do:
          - { tell: "Drain covers go up one after another." }
          - { hurt: { who: any, at: finder, within: 10, by: 2 } }
          - { alarm: 8 }
      - label: Step round it
        do:
          - { tell: "{finder} leaves a trail of wet prints, and something follows the smell." }
          - { spawn: { unit: stumbler, at: finder, away: 8 } }

  landlord:
    at: mission
    where: [pub, cafe, shop]
    cast: { finder: anyone }
    text: >-
      The owner is sweeping his step, in an apron. He says that he is open as usual, and that prices have gone up. He
      does not seem to see the bodies. He would be glad of a customer, and has a bell that he rings for last orders.
    choices:
      - label: Pay him in cartridges
        do:
          - { tell: "He counts them into the till, and wraps the bottle." }
          - { change: { who: finder, field: loaded, by: -3 } }
          - { give: { item: whisky } }
      - label: Tell him what has happened
        test: morale
        pass:
          - { tell: "He takes off the apron, and says to have whatever is left." }
          - { give: { item: supplies, count: 3 } }
        fail: [{ tell: "He rings the bell, and goes on ringing it." }, { alarm: 8 }]
      - label: Say that you will call again
        do: [{ tell: "He calls a cheerful goodbye down the whole length of the street." }, { alarm: 2 }]

  school-bell:
    at: mission
    where: [school]
    cast: { finder: anyone }
    text: >-
      Children's faces line an upstairs window, and they are living faces. A teacher lowers a note. They are leaving by
      the back in one minute, whatever happens, and it would help if the dead were looking the other way.
    choices:
      - label: Make a noise at the front
        do:
          - { tell: "Nineteen of them cross the field in pairs. The teacher drops {finder} what she confiscated last term." }
          - { alarm: 6 }
          - { give: { item: firecrackers } }
          - { change: { who: finder, field: grit, by: 1 } }
      - label: Go and hold the gate
        do:
          - { tell: "They all get through. So does what was behind the bins." }
          - { spawn: { unit: walker, at: finder, away: 2 } }
          - { change: { who: finder, field: grit, by: 2 } }
      - label: You have your own people
        do:
          - { tell: "{finder} does not look back, and so will never know." }
          - { change: { who: finder, field: grit, by: -1 } }

  # Indoors

  ceiling:
    at: mission
    where: [indoors]
    cast: { finder: anyone }
    text: >-
      Plaster sifts onto {finder}'s shoulder. The ceiling is sagging under something that drags itself back and forth. The
      strap of a rucksack hangs through the crack, with a machete buckled to it.
    choices:
      - label: Pull the strap
        do:
          - { tell: "It all comes down together." }
          - { give: { item: machete } }
          - { spawn: { unit: crawler, count: 2, at: finder, away: 1 } }
      - label: Unbuckle it gently
        test: skill
        pass: [{ give: { item: machete } }]
        fail: [{ tell: "A joist lands first." }, { hurt: { who: finder } }, { spawn: { unit: crawler, at: finder, away: 1 } }]
      - label: Get out from under
        do: [{ tell: "It falls in behind {finder}, loudly." }, { alarm: 4 }]

  tripwire:
    at: mission
    where: [indoors]
    cast: { finder: anyone }
    text: >-
      {finder} feels a wire against one shin, and stops. It runs to a grenade taped inside a tin. The pin is most of the
      way out. Whoever set it is in the corner, and has no more use for it.
    choices:
      - label: Push the pin back in
        test: skill
        pass: [{ tell: "It goes in with a small, dry click." }, { change: { who: finder, field: grenades, by: 1 } }]
        fail: [{ tell: "{finder} gets most of the way behind a cupboard." }, { hurt: { who: finder } }, { alarm: 6 }]
      - label: Back off and trip it with a chair
        do: [{ tell: "It takes the windows out." }, { alarm: 4 }]

  generator:
    at: mission
    where: [indoors]
    cast: { finder: anyone }
    text: >-
      A generator is thudding in a back room, and has been calling the dead here for days. It runs one thing: a small
      fridge. The note on the door says BACK THURSDAY, DO NOT SWITCH OFF, IT IS MY SON'S.
    choices:
      - label: Switch it off and empty the fridge
        do:
          - { tell: "{finder} does not know what day it is." }
          - { alarm: -6 }
          - { give: { item: medicine } }
          - { change: { who: finder, field: grit, by: -2 } }
      - label: Top up the tank
        do:
          - { tell: "It runs sweeter, and louder. {finder} feels better than for weeks." }
          - { alarm: 6 }
          - { change: { who: finder, field: grit, by: 2 } }
      - label: Touch nothing
        do: [{ tell: "Another one has heard it." }, { spawn: { unit: stumbler, at: finder, away: 7 } }]

  wardrobe:
    at: mission
    where: [furniture]
    cast: { finder: anyone }
    text: >-
      A cupboard sneezes. The girl inside is about nine, and is holding a kitchen timer like a bomb. She says that her
      brother told her to stay until it rings, and that she has wound it back eleven times.
    choices:
      - label: Tell her the way to the haven
        test: morale
        pass:
          - { tell: "She repeats it twice, hands over the timer, and goes." }
          - { give: { item: alarm-clock } }
          - { change: { who: finder, field: grit, by: 1 } }
        fail: [{ tell: "She lets it ring." }, { alarm: 6 }]
      - label: Clear the way for her
        do:
          - { tell: "{finder} makes enough noise that nothing looks at a child." }
          - { spawn: { unit: stumbler, count: 2, at: finder, away: 6 } }
          - { give: { item: alarm-clock } }
          - { change: { who: finder, field: grit, by: 1 } }
      - label: Use the teacher's voice
        if: { background: teacher }
        do:
          - { tell: "She is out and standing straight before she knows it. She says the way back twice, at the top of her voice." }
          - { alarm: 2 }
          - { give: { item: alarm-clock } }
          - { change: { who: finder, field: grit, by: 1 } }
      - label: Shut the door again
        do: [{ tell: "There is the sound of winding." }, { change: { who: finder, field: grit, by: -1 } }]

  aerial:
    at: mission
    where: [roof, air]
    cast: { finder: anyone }
    text: >-
      A wind-up transmitter has been lashed to a pipe up here, with a list of names taped to it. Whoever read them out
      each night has stopped. Someone, somewhere, is still listening for them. The crank squeals.
    choices:
      - label: Read the names
        do:
          - { tell: "A voice answers to the ninth, and says where it has left a parcel for you." }
          - { alarm: 6 }
          - { give: { item: supplies, count: 3 } }
      - label: Take the set
        do: [{ tell: "The list blows away." }, { give: { item: radio } }, { change: { who: finder, field: grit, by: -1 } }]
      - label: Leave it
        do: [{ tell: "The wind turns the crank a little, all by itself." }, { alarm: 2 }]

  # Among yourselves

  known-face:
    at: mission
    cast: { finder: anyone }
    text: >-
      One of the dead, a good way off, is wearing a green coat that {finder} bought for somebody. It has not noticed anyone
      yet. There were a lot of those coats.
    choices:
      - label: Call the name
        do:
          - { tell: "It is somebody else. {finder} could weep for joy, and it is coming over." }
          - { change: { who: finder, field: grit, by: 1 } }
          - { spawn: { unit: walker, at: finder, away: 6 } }
      - label: Shoot without looking closer
        do: [{ tell: "Now it is nobody." }, { change: { who: finder, field: loaded, by: -1 } }, { alarm: 2 }]
      - label: Look away
        do: [{ tell: "{finder} will go on wondering." }, { change: { who: finder, field: grit, by: -1 } }]

  scratch:
    at: mission
    cast: { finder: anyone, friend: anyone }
    text: >-
      {friend} has seen blood on {finder}'s cuff, and wants a look. It was a nail, almost certainly. {friend} has not
      raised a weapon, but has stopped walking.
    choices:
      - label: Stop and strip the arm
        do:
          - { tell: "It was a nail. They both laugh, too loudly." }
          - { alarm: 4 }
          - { change: { who: friend, field: grit, by: 1 } }
      - label: Burn it, to settle the matter
        test: health
        pass:
          - { tell: "{finder} does not make a sound, and {friend} is ashamed." }
          - { change: { who: finder, field: grit, by: 1 } }
        fail: [{ tell: "It is a worse wound now than it was." }, { hurt: { who: finder } }]
      - label: Say that there is no time
        do: [{ tell: "{friend} walks a little behind from then on." }, { change: { who: friend, field: grit, by: -1 } }]

  shakes:
    at: mission
    if: { turn: { least: 3 } }
    cast: { finder: anyone, friend: anyone }
    text: >-
      {friend}'s hands have started to shake, and cartridges are going all over the ground. {friend} says that it is the
      cold, and asks {finder} not to tell the others.
    choices:
      - label: Hand over some of yours
        do:
          - { tell: "Nothing more is said." }
          - { change: { who: finder, field: loaded, by: -3 } }
          - { change: { who: friend, field: grit, by: 1 } }
      - label: Get down and pick them up
        do:
          - { tell: "It takes long enough for something to catch up." }
          - { spawn: { unit: stumbler, at: finder, away: 5 } }
          - { change: { who: friend, field: grit, by: 1 } }
      - label: Keep them moving
        do: [{ tell: "The cartridges stay where they fell." }, { change: { who: friend, field: loaded, by: -3 } }]

  follower:
    at: mission
    where: [outdoors]
    cast: { finder: anyone }
    text: >-
      A man with a shopping trolley has been following {finder} at forty paces, letting you clear the way. One wheel
      shrieks. He says that it is a free country, and that he is not leaving the trolley.
    choices:
      - label: Take it off him
        test: skill
        pass:
          - { tell: "He runs. It is mostly tins." }
          - { give: { item: supplies, count: 3 } }
          - { change: { who: finder, field: grit, by: -1 } }
        fail: [{ tell: "He had a hammer under the tins." }, { hurt: { who: finder } }]
      - label: Give him gun oil for the wheel
        do:
          - { tell: "The oil was in with a reload, and he keeps both. He gives {finder} a dressing." }
          - { change: { who: finder, field: reloads, by: -1 } }
          - { give: { item: dressing } }
      - label: Let him follow
        do: [{ alarm: 4 }]

  runner-coming:
    at: mission
    where: [outdoors]
    if: { turn: { least: 3 } }
    cast: { finder: anyone }
    text: >-
      A woman sprints round the corner toward {finder}, with one of the fast ones thirty yards behind her. She has a
      medic's satchel, and has not enough breath left to ask.
    choices:
      - label: Step out and draw it off
        do:
          - { tell: "She pushes something into {finder}'s hand as she goes by." }
          - { spawn: { unit: runner, at: finder, away: 9 } }
          - { give: { item: adrenaline } }
      - label: Try the shot
        test: skill
        do: [{ change: { who: finder, field: loaded, by: -1 } }, { alarm: 2 }]
        pass: [{ tell: "It goes down sliding. She leaves the satchel." }, { give: { item: medicine, count: 2 } }]
        fail: [{ tell: "It changes its mind about whom to chase." }, { spawn: { unit: runner, at: finder, away: 6 } }]
      - label: Get out of sight
        do: [{ tell: "She makes it as far as the next corner." }, { change: { who: finder, field: grit, by: -1 } }]

  herd-passing:
    at: mission
    if: { alarm: { least: 14 } }
    cast: { finder: anyone }
    text: >-
      So many are on the move now that {finder} can feel it through the ground. One lies burst open close by. They say that
      the dead lose track of anyone who smells enough like them, and that it gets into any cut.
    choices:
      - label: Smear it on
        test: health
        pass: [{ tell: "It works. It will not wash out." }, { alarm: -10 }]
        fail: [{ tell: "There was a cut." }, { hurt: { who: finder } }, { alarm: -10 }]
      - label: Drag it across your trail
        do:
          - { tell: "It comes apart on the way, and {finder} has to go back for some of it." }
          - { change: { who: finder, field: grit, by: -1 } }
          - { alarm: -4 }
      - label: Glove to the shoulder, like a vet
        if: { background: vet }
        do:
          - { tell: "Two bin bags and some tape keep it out of every cut. Nothing keeps out the smell." }
          - { alarm: -10 }
          - { change: { who: finder, field: grit, by: -1 } }
      - label: Not that
        do: [{ alarm: 2 }]
