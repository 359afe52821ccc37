pack: troubles
name: Keeping the place
ruleset: survivors

people:
  boatman: { name: Colin }
  poppy: { name: Poppy }
  fitter: { name: Derek }

scenes:
  dented-tins:
    at: camp
    cast: { taster: anyone }
    text: >-
      A whole case from the last trip has no labels, and the ends of the tins bulge very slightly. It is a week's
      food. {taster} has opened one. It looks like stew, and smells like stew, more or less.
    choices:
      - label: Let the cook judge
        if: { background: cook }
        do:
          - tell: "Half go down the drain, and the rest are boiled for an hour."
          - give: { item: supplies, count: 2 }
      - label: "Let {taster} try one"
        test: health
        pass:
          - tell: It is stew.
          - give: { item: supplies, count: 4 }
        fail:
          - tell: It is not.
          - hurt: { who: taster }
      - label: Bury the lot
        do:
          - tell: "You bury a good one too, to be safe."
          - take: { item: supplies, count: 1 }

  rats:
    at: camp
    cast: { catcher: anyone }
    text: >-
      There are rats in the store, and they are fat, and everyone knows what on. So far they have only been at the
      sacks. {catcher} has seen a one-eyed cat on the garages, which might be had for a price in sardines.
    choices:
      - label: Court the cat
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "It takes three tins. On the fourth night it walks in past {catcher} as if it had left something."
          - take: { item: supplies, count: 1 }
          - later: { scene: cat-after, after: 2 }
      - label: Line the store with tin
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: All night you can hear them trying the seams.
          - take: { item: salvage, count: 2 }
      - label: Put up with them
        do:
          - tell: "{catcher} sieves the flour, and does not say what stays in the sieve."
          - take: { item: supplies, count: 2 }

  cat-after:
    cast: { catcher: whoever }
    text: >-
      The cat has cleared the store, and has taken to leaving things on {catcher}'s pillow. This morning's is a
      finger, with a ring on it, still moving. So the cat has a way out to where they are, and it is a hole that
      nobody has found.
    choices:
      - label: Follow the cat
        test: skill
        pass:
          - tell: "It is behind the boiler, and so is a forgotten tool room."
          - threat: -1
          - give: { item: salvage, count: 2 }
        fail:
          - tell: "It is behind the boiler, and so is the rest of the hand."
          - hurt: { who: catcher }
      - label: Shut the cat out for good
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "It sits on the garages, where {catcher} can see it. The rats are back in a week."
          - take: { item: supplies, count: 1 }
          - change: { who: catcher, field: morale, by: -2 }
      - label: Trust that it is a small hole
        do:
          - tell: The next morning's is a whole hand.
          - threat: 2

  well:
    at: camp
    cast: { climber: anyone }
    text: >-
      The water has begun to taste sweet. {climber} lowers a lamp down the shaft, and something at the bottom turns to
      look at it. It has been there for at least a week, and everyone has been drinking the tea.
    choices:
      - label: Go down and rope it
        test: skill
        pass:
          - tell: "It comes up in one piece, mostly."
          - change: { who: climber, field: experience, by: 1 }
        fail:
          - tell: "It comes up, and so does {climber}, faster."
          - hurt: { who: climber }
      - label: Build a rain tank
        if: { has: { item: salvage, count: 3 } }
        do:
          - tell: You put a slab over the well. It still knocks, when the bucket goes by.
          - take: { item: salvage, count: 3 }
      - label: Carry water from the river
        do:
          - tell: It is four hundred yards each way, and nobody takes sugar any more.
          - threat: 1
          - later: { scene: river-after, after: 1 }

  river-after:
    cast: { carrier: anyone }
    text: >-
      Six trips a day have worn a path from the gate to the river, and the dead have begun to use it. {carrier} also
      met a man there, filling cans, who has his own path. He suggests that you both use his, and both leave yours
      baited.
    choices:
      - label: Lay the bait
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: They go up and down your old path all day, like people waiting for a shop to open.
          - take: { item: supplies, count: 2 }
          - threat: -3
      - label: Ask where his path goes
        test: morale
        pass:
          - tell: To a houseboat that is sinking. He had been working up to asking.
          - join: boatman
          - give: { item: salvage, count: 1 }
        fail:
          - tell: He does not come again.
          - threat: 1
      - label: Go on as before
        do:
          - tell: "{carrier} learns to go with one bucket, and one hand free."
          - threat: 1

  chimney:
    at: camp
    cast: { sweep: anyone }
    text: >-
      It is cold enough to see your breath in bed. There is a good stove and plenty to burn, but {sweep} has been up
      the hill and says that the smoke can be seen from three miles, standing up like a signpost.
    choices:
      - label: Light it
        do:
          - tell: Everybody takes off a coat, and you see how thin you all are.
          - threat: 2
          - change: { who: party, field: morale, by: 2 }
      - label: Duct it through the drains
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: The smoke comes up through a manhole two streets off, and the dead stand round it.
          - take: { item: salvage, count: 2 }
          - change: { who: party, field: morale, by: 1 }
      - label: Wear everything that you own
        do:
          - tell: You sleep in a heap, and take turns at being the outside.
          - change: { who: party, field: morale, by: -1 }

  airdrop:
    at: camp
    cast: { runner: anyone }
    text: >-
      An aeroplane, the first in months, goes over very high and drops one crate. The parachute catches on the
      floodlights at the football ground, and hangs there, orange. Every living person and most of the dead within
      five miles will have seen it.
    choices:
      - label: Run for it now
        test: health
        pass:
          - tell: "{runner} is there first by two minutes."
          - give: { item: supplies, count: 3 }
          - give: { item: medicine, count: 2 }
        fail:
          - tell: "{runner} is there second."
          - give: { item: supplies, count: 1 }
          - hurt: { who: runner }
      - label: "Wait, and see who gets it"
        do:
          - tell: "{runner} watches from the roof. There is some shooting, and then the orange goes down."
          - later: { scene: airdrop-after, after: 1 }
          - threat: 1
      - label: Move house quietly while they look
        do:
          - tell: All week people talk about what might have been in it.
          - threat: -1
          - change: { who: party, field: morale, by: -1 }

  airdrop-after:
    cast: { watcher: anyone }
    text: >-
      The people who got the crate are camped in the stand, and {watcher} has been watching them. There were seven. It
      was medicine, mostly, and they have nothing to eat, and are now five. They have not noticed you.
    choices:
      - label: Offer food for medicine
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: "They eat it where they stand. One of them keeps trying to give {watcher} more."
          - take: { item: supplies, count: 3 }
          - give: { item: medicine, count: 3 }
      - label: Wait another week
        do:
          - tell: "It is all still there, neatly stacked."
          - give: { item: medicine, count: 3 }
          - change: { who: party, field: morale, by: -2 }
      - label: Leave them to it
        hint: no medicine
        do:
          - tell: One morning the stand is empty.

  voice:
    at: camp
    cast: { operator: anyone }
    if: { built: radio }
    text: >-
      A child comes on the radio every evening at six and reads out a chapter of a book about rabbits. Tonight she
      stops, and asks whether anybody is there, because the batteries are nearly gone and she would like to know if it
      is worth finishing. {operator} has a hand on the switch. Others are listening too.
    choices:
      - label: Answer her
        do:
          - tell: There is a long pause. Then she says that in that case you have missed a lot, and goes back to chapter one.
          - threat: 1
          - change: { who: party, field: morale, by: 2 }
          - later: { scene: voice-after, after: 1 }
      - label: Keep silent
        do:
          - tell: She says goodnight anyway.
          - change: { who: party, field: morale, by: -2 }

  voice-after:
    cast: { operator: whoever }
    text: >-
      The girl with the rabbit book has said where she is, over the open air, before {operator} could stop her. It is
      a water tower, nine miles off. A man's voice came on directly afterward, very friendly, and said to stay just
      where she was.
    choices:
      - label: Get there first
        test: health
        pass:
          - tell: There are headlights on the road as you leave.
          - join: poppy
          - change: { who: party, field: morale, by: 2 }
        fail:
          - tell: It is a dead heat.
          - join: poppy
          - hurt: { who: operator }
          - take: { item: reloads, count: 2 }
      - label: "Tell her to run, and which way"
        test: 50
        pass:
          - tell: "She turns up on Sunday, with the book."
          - join: poppy
        fail:
          - tell: At six the next day there is only hiss.
          - change: { who: party, field: morale, by: -2 }

  blight:
    at: camp
    cast: { gardener: anyone }
    if: { built: garden }
    text: >-
      There are brown spots on the potato leaves, in one corner. {gardener} thinks that it is blight. If so, the whole
      bed should be lifted now, with the crop the size of marbles. If not, three more weeks would fill the store.
    choices:
      - label: Ask the farmer
        if: { all: [{ background: farmer }, { has: { item: salvage, count: 1 } }] }
        do:
          - tell: It is blight. Copper pipe and vinegar hold it off.
          - give: { item: supplies, count: 2 }
          - take: { item: salvage, count: 1 }
      - label: Leave it to grow
        test: 55
        pass:
          - tell: It was only frost.
          - give: { item: supplies, count: 5 }
        fail:
          - tell: It goes through the bed in two nights.
          - wreck: garden
      - label: Lift it
        do:
          - tell: The whole crop makes one supper. You will never know.
          - take: { item: supplies, count: 1 }

  ramp:
    at: camp
    cast: { mason: anyone }
    if: { built: walls }
    text: >-
      The dead that were shot at the wall have been left where they fell, and {mason} points out that the ones who
      come now are standing noticeably higher. They could be burnt, which smokes, or dragged off by hand, which means
      going down among them.
    choices:
      - label: Burn them
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: It takes all the cooking oil, and the wind changes.
          - threat: 1
          - take: { item: supplies, count: 1 }
      - label: Drag them off
        test: health
        pass:
          - tell: "It takes two days, and nobody wants supper."
          - threat: -1
        fail:
          - tell: One near the bottom was only pinned.
          - hurt: { who: mason }
      - label: Build the wall higher
        do:
          - tell: "{mason} marks the new height with chalk, and under it the date when it will need doing again."
          - take: { item: salvage, count: 2 }

  empty-bed:
    at: camp
    cast: { medic: anyone }
    if: { built: infirmary }
    text: >-
      Word has got round that you have beds. This morning there is a man on a door outside the gate, with a broken
      thigh, and whoever carried him has gone. He will eat for two months before he can stand. He says that he used to
      fit kitchens.
    choices:
      - label: Carry him in
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: All the way across the yard he is telling you what is wrong with the door.
          - take: { item: supplies, count: 2 }
          - join: fitter
          - later: { scene: bed-after, after: 2 }
      - label: Splint him where he lies
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: "His friends come back after dark, and leave a bag of hinges."
          - take: { item: medicine, count: 1 }
          - give: { item: salvage, count: 1 }
      - label: Leave the gate shut
        do:
          - tell: He calls out politely, from time to time, until something else hears.
          - change: { who: party, field: morale, by: -2 }
          - threat: 1

  bed-after:
    cast: { patient: fitter }
    text: >-
      Derek, who fitted kitchens, is up on a crutch, and has been measuring things. He can make the haven a good deal stronger
      out of what is already in it. He would need the beds, the doors to people's rooms, and the piano.
    choices:
      - label: Let him have it all
        do:
          - tell: Somebody plays it one last time. The lid makes a very good shutter.
          - give: { item: salvage, count: 6 }
          - change: { who: party, field: morale, by: -2 }
      - label: Not the piano
        do:
          - tell: You sleep on the floor, in a row, with no doors. Nobody can play it.
          - give: { item: salvage, count: 3 }
          - change: { who: party, field: morale, by: -1 }

  fireworks:
    at: camp
    cast: { planner: anyone }
    text: >-
      {planner} has found a wedding's worth of fireworks in a garage. Set off at the far end of the valley on a long
      fuse, they would pull the dead away for weeks. Someone has to carry them there. Or they could be taken to pieces
      for the powder.
    choices:
      - label: Set them off down the valley
        test: skill
        pass:
          - tell: You watch from the roof. There is a heart-shaped one.
          - threat: -3
          - change: { who: party, field: morale, by: 1 }
        fail:
          - tell: The fuse is shorter than it looks.
          - threat: -1
          - hurt: { who: planner }
      - label: Take out the powder
        do:
          - tell: "{planner} slits them one by one. The big one has two names on it, and a date."
          - give: { item: reloads, count: 3 }
          - give: { item: firecrackers }
          - change: { who: planner, field: morale, by: -1 }

  flood:
    at: camp
    cast: { wader: anyone }
    text: >-
      It has rained for three days, and the cellar is filling. There is time to bring up the food or the timber and
      tools, but not both, unless someone goes under in the dark. {wader} can hear something knocking about down
      there, which may be a barrel.
    choices:
      - label: Go under for the rest
        test: health
        pass:
          - tell: It is a barrel.
          - change: { who: wader, field: experience, by: 1 }
        fail:
          - tell: It is not a barrel.
          - hurt: { who: wader }
          - take: { item: supplies, count: 1 }
      - label: Save the tools
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: For days there are labels floating on the stairs.
          - take: { item: supplies, count: 2 }
      - label: Save the food
        do:
          - tell: Whatever it is goes on knocking until the water drops.
          - take: { item: salvage, count: 2 }

  dog-pack:
    at: camp
    cast: { handler: anyone }
    text: >-
      A dozen dogs have moved into the bus depot, still in their collars. They hate the dead and bark at them, which
      is useful, and brings more, which is not. A spaniel has been coming to the gate and offering {handler} a paw.
    choices:
      - label: "Feed them, and have sentries"
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: "{handler} reads all the collars, and calls the roll at night."
          - take: { item: supplies, count: 2 }
          - threat: -1
          - later: { scene: dogs-after, after: 2 }
      - label: Let the vet sort them out
        if: { all: [{ background: vet }, { has: { item: supplies, count: 1 } }] }
        do:
          - tell: The quiet ones stay. The rest are rehomed across the river.
          - take: { item: supplies, count: 1 }
          - threat: -2
      - label: Drive them off
        do:
          - tell: One shot over their heads does it. The spaniel thinks that it has been thrown something.
          - take: { item: reloads, count: 1 }
          - change: { who: handler, field: morale, by: -1 }

  dogs-after:
    cast: { handler: whoever }
    text: >-
      The dogs have been eating what they kill, and two have gone strange. They stand in corners. Nobody knows whether
      it crosses over. The spaniel seems perfectly well, and has been sleeping on {handler}'s feet.
    choices:
      - label: Put them all down
        if: { has: { item: reloads, count: 1 } }
        do:
          - tell: "{handler} does the spaniel first, so that it will not have to see."
          - take: { item: reloads, count: 1 }
          - change: { who: handler, field: morale, by: -3 }
      - label: Only the two
        test: 70
        pass:
          - tell: It does not cross over.
          - change: { who: handler, field: morale, by: 2 }
          - threat: -1
        fail:
          - tell: "It does not cross over, but a sick dog bites."
          - hurt: { who: handler }
      - label: Stop feeding them
        do:
          - tell: They sit outside the gate for five days, being good, and then begin to howl.
          - threat: 1
          - change: { who: handler, field: morale, by: -1 }

  safe:
    at: camp
    cast: { cracker: anyone }
    text: >-
      Behind a picture in the back office there is a safe, which nobody had noticed in all this time. The last owner
      was a pharmacist who shot clay pigeons. {cracker} has been lying awake thinking about it.
    choices:
      - label: Let the locksmith listen to it
        if: { all: [{ any: [{ background: locksmith }, { background: burglar }] }, { has: { item: supplies, count: 1 } }] }
        do:
          - tell: "It takes two days, and total silence at meals."
          - give: { item: medicine, count: 1 }
          - give: { item: reloads, count: 2 }
          - take: { item: supplies, count: 1 }
      - label: Cut it open
        test: 60
        pass:
          - tell: "It can be heard for a mile, and is worth it."
          - give: { item: medicine, count: 1 }
          - give: { item: reloads, count: 2 }
          - threat: 1
        fail:
          - tell: "Deeds, and forty thousand pounds."
          - threat: 1
          - take: { item: salvage, count: 1 }
      - label: Hang the picture up again
        do:
          - tell: "It is of a lighthouse. {cracker} comes to hate it."
          - change: { who: cracker, field: morale, by: -1 }

  neighbour:
    at: camp
    cast: { caller: anyone }
    text: >-
      The house opposite has had its curtains drawn since you came, and today {caller} saw them move. Someone has been
      there all along, thirty feet away, hearing every word. There is now a card in the window. It says ‘PLEASE KEEP
      THE NOISE DOWN’.
    choices:
      - label: Go over with a pie
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "{caller} leaves it on the step, and rings. The card is turned over. It says ‘THANK YOU’."
          - take: { item: supplies, count: 1 }
          - later: { scene: neighbour-after, after: 1 }
      - label: Keep the noise down
        do:
          - tell: You go about in socks, and find how much of being alive was noise.
          - threat: -1
          - change: { who: party, field: morale, by: -1 }
      - label: "Break in, and see what he has"
        do:
          - tell: "He stands on the stairs in a cardigan, and watches you do it."
          - give: { item: supplies, count: 3 }
          - change: { who: party, field: morale, by: -2 }
          - threat: 1

  neighbour-after:
    cast: { caller: whoever }
    text: >-
      The pie dish has come back, with a notebook in it. The man opposite has logged every one of the dead to pass
      since the first day, with times, and they keep to a pattern. He will explain it to {caller} only. He would like,
      in return, for someone to come at four each day and not talk.
    choices:
      - label: Go every day at four
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: They sit with the clock. On the sixth day he says ‘Tuesdays’, and he is right.
          - threat: -3
          - change: { who: caller, field: morale, by: -1 }
          - take: { item: supplies, count: 1 }
      - label: Work it out from the notebook
        test: skill
        pass:
          - tell: "They go round the ring road every nine days, anticlockwise. {caller} sends him a note of thanks."
          - threat: -2
          - change: { who: caller, field: experience, by: 1 }
        fail:
          - tell: The sevens were ones.
          - threat: 1
      - label: Send the notebook back
        do:
          - tell: "The curtains do not move again. {caller} keeps looking."
          - change: { who: caller, field: morale, by: -1 }

  generator:
    at: camp
    cast: { mechanic: anyone }
    text: >-
      There is fuel for one night of the generator. It could run the lathe, or the steriliser. Or, as {mechanic}
      mentions without looking at anybody, there is a projector in the loft, and one reel of something with dancing in
      it.
    choices:
      - label: The lathe
        do:
          - tell: By dawn there is a bucket of bolts, and a row of faces at the fence.
          - give: { item: salvage, count: 3 }
          - threat: 1
      - label: The steriliser
        do:
          - tell: "Every needle in the place is done twice. {mechanic} puts the reel back in its tin."
          - give: { item: medicine, count: 1 }
          - threat: 1
      - label: The dancing
        do:
          - tell: The fuel gives out ten minutes from the end. You all agree that she marries him.
          - change: { who: party, field: morale, by: 2 }
          - threat: 1

  sign:
    at: camp
    cast: { painter: anyone }
    text: >-
      {painter} wants to put ‘ALIVE HERE’ on the roof, in letters six feet high. Anyone looking for you would find
      you. The others say that this is exactly the objection.
    choices:
      - label: Paint it
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: "{painter} runs short of roof, so that it says ‘ALIVE HER’."
          - take: { item: salvage, count: 1 }
          - later: { scene: sign-after, after: 2 }
      - label: Paint ‘PLAGUE’ instead
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: "It works. {painter} sees a family stop on the ridge, and read it, and go round."
          - take: { item: salvage, count: 1 }
          - threat: -1
          - change: { who: party, field: morale, by: -1 }
      - label: Leave the roof alone
        do:
          - tell: "{painter} does it anyway, very small, on the inside of a cupboard."
          - change: { who: painter, field: morale, by: -1 }

  sign-after:
    cast: { painter: whoever }
    text: >-
      The roof has been read. There are eight people at the gate, who saw it from the ridge and have been walking
      toward it for two days, and the dead that they picked up are about an hour behind. One of them is a dentist.
      They are all smiling at {painter}.
    choices:
      - label: Let in as many as you can feed
        do:
          - tell: "That is two. {painter} has to choose, and takes the dentist, and does not look at the rest."
          - join: stranger
          - join: stranger
          - give: { item: medicine, count: 1 }
          - threat: 1
          - change: { who: painter, field: morale, by: -1 }
      - label: "Feed them, and lead the dead off"
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: "{painter} goes off down the lane, banging a tray, and is back at dawn without the tray."
          - take: { item: supplies, count: 3 }
          - hurt: { who: painter }
          - change: { who: party, field: morale, by: 2 }
      - label: Say that the sign is out of date
        do:
          - tell: They say that they quite understand. They have not got far when the hour is up.
          - threat: 2
          - change: { who: painter, field: morale, by: -2 }

  short-commons:
    at: camp
    if: { not: { has: { item: supplies, count: 8 } } }
    cast: { counter: anyone }
    text: >-
      {counter} has counted the store twice, and it does not reach the end of the month. There is a garden centre across
      the ring road with sacks of bird seed and bulbs, some of which are not poisonous. There is also the leather sofa,
      which somebody once read that you can boil.
    choices:
      - label: The garden centre
        test: skill
        pass:
          - tell: "Millet porridge, for a fortnight."
          - give: { item: supplies, count: 4 }
        fail:
          - tell: Those were daffodils.
          - give: { item: supplies, count: 2 }
          - hurt: { who: counter }
      - label: Trade the tools to a passing cart
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: The carter knows just how hungry you are, and is sorry, and takes the saw as well.
          - take: { item: salvage, count: 2 }
          - give: { item: supplies, count: 3 }
      - label: Half rations
        do:
          - tell: "{counter} cuts, and chooses last. People have begun looking at the sofa."
          - change: { who: party, field: morale, by: -1 }
          - give: { item: supplies, count: 1 }

  closing-in:
    at: camp
    if: { threat: { least: 8 } }
    cast: { scout: anyone }
    text: >-
      From the roof {scout} can see them in every street, not coming, just thicker, like a tide in a marsh. There is a
      petrol tanker on the flyover. Fired, it would take out the slip road and a few thousand of them, and also the
      way that you fetch your food.
    choices:
      - label: Fire it
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: The windows come in, a mile away. It snows black for two days.
          - threat: -4
          - take: { item: supplies, count: 3 }
      - label: "Roll it down the far side, unlit"
        test: skill
        pass:
          - tell: "It goes for half a mile, sounding its horn."
          - threat: -3
          - change: { who: scout, field: experience, by: 1 }
        fail:
          - tell: "The handbrake comes off in {scout}'s hand."
          - threat: 1
          - hurt: { who: scout }
      - label: Leave it
        do:
          - tell: "{scout} stops going up on the roof."
          - threat: 1

  inquest:
    at: camp
    if: { lost: last }
    cast: { leader: anyone }
    decides: leader
    text: >-
      Nobody has said whose fault the last trip was, and they have been not saying it for two days. At supper someone
      lays the table with salt pots, as the street, and asks {leader} just to go through it once more.
    choices:
      - label: "Go through it, move by move"
        do:
          - tell: "It was the mustard. Everyone can see now that {leader} should never have gone past the mustard."
          - change: { who: party, field: experience, by: 1 }
          - change: { who: leader, field: morale, by: -2 }
      - label: Say that it was yours
        do:
          - tell: They all say no, no, and sleep well for the first time since.
          - change: { who: leader, field: morale, by: -3 }
          - change: { who: party, field: morale, by: 1 }
      - label: Clear the table
        do:
          - tell: Somebody has left one salt pot where it was.
          - change: { who: party, field: morale, by: -1 }
