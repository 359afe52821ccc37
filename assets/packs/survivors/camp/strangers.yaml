pack: strangers
name: At the gate
ruleset: survivors

people:
  # A mission brings her home, by name.
  okafor: { name: Dr Okafor, face: woman-yew }
  lacey: { name: Mr Lacey }
  rhona: { name: Rhona }
  bryony: { name: Bryony }
  callum: { name: Callum }
  nadia: { name: Nadia }
  jess: { name: Jess }
  moira: { name: Moira }
  gunsmith: { name: Mr Adeyemi, face: old-man-ash }
  wanderer: { name: Mrs Adeyemi, face: old-woman-elm }

scenes:
  long-sleeves:
    at: camp
    cast: { guard: anyone }
    text: >-
      A man at the gate has walked from the coast, and wants only a floor to sleep on. He has both cuffs tied
      shut with string, and when {guard} asks to see his arms he says that he has never been asked that at a decent
      house.
    choices:
      - label: Let him in as he is
        do:
          - tell: "He thanks {guard} stiffly, and sleeps facing the wall."
          - join: lacey
          - later: { scene: long-sleeves-after, after: 1 }
      - label: Shut him in the shed for three days
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: The arms turn out to be covered in old tattoos that he is ashamed of. He never quite forgives the shed.
          - take: { item: supplies, count: 2 }
          - join: lacey
      - label: Send him on
        do:
          - tell: "He raises his hat. {guard} watches him all the way down the road."
          - change: { who: guard, field: morale, by: -1 }

  long-sleeves-after:
    cast: { guard: whoever, man: lacey }
    text: >-
      Mr Lacey, from the coast, has been found at the medicine shelf, at three in the morning. It was never a bite. He
      has been coming off something for eleven days, alone, so as not to be put out, and today he could not do it. He
      asks {guard} to tie him to the bed.
    choices:
      - label: Give him enough to taper off
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: In a fortnight he is the best worker in the place.
          - take: { item: medicine, count: 1 }
          - give: { item: salvage, count: 3 }
      - label: Sit up with him
        test: morale
        pass:
          - tell: "It takes two nights. {guard} learns that people can be held together by hand."
          - change: { who: guard, field: experience, by: 2 }
        fail:
          - tell: "He screams until dawn, and it carries."
          - change: { who: guard, field: morale, by: -2 }
          - threat: 1
      - label: Lock the shelf and look away
        do:
          - tell: The lock holds for two nights.
          - take: { item: medicine, count: 1 }

  toll:
    at: camp
    cast: { talker: anyone }
    text: >-
      Four people in motorcycle leathers have put a chain across the only good bridge. They are polite about it. For
      three boxes of food they will let you cross, and shoot whatever follows you home. Their leader shows {talker} a
      receipt book.
    choices:
      - label: "Pay, and take the receipt"
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: She stamps it. That night there are three shots from the bridge, evenly spaced.
          - take: { item: supplies, count: 3 }
          - threat: -2
          - later: { scene: toll-after, after: 2 }
      - label: Talk them down to one box
        test: morale
        pass:
          - tell: "She laughs, and writes it out as a trade discount."
          - take: { item: supplies, count: 1 }
          - threat: -1
        fail:
          - tell: One of them does not care for haggling.
          - take: { item: supplies, count: 2 }
          - hurt: { who: talker }
      - label: Use the ford from now on
        do:
          - tell: "It is a mile further, and you leave wet tracks all the way home."
          - threat: 1

  toll-after:
    cast: { talker: whoever }
    text: >-
      The woman with the receipt book is at the gate, on foot, with one other. The bridge was overrun on Tuesday. She
      has the stub with your name on it, and says that strictly they owe you nine more days of protection, and would
      like to work them off.
    choices:
      - label: Take them both in
        do:
          - tell: "She hands {talker} the book, for safe keeping."
          - join: rhona
          - join: stranger
          - give: { item: reloads, count: 3 }
      - label: Ask for a refund in bullets
        do:
          - tell: "She counts them out exactly, and goes on with an empty gun."
          - give: { item: reloads, count: 5 }
          - change: { who: talker, field: morale, by: -1 }

  pedlar:
    at: camp
    if: { has: { item: supplies, count: 10 } }
    text: >-
      A girl of about twelve pushes a shopping trolley up to the gate and takes the cloth off it. She has antibiotics
      in date and a box of rounds. She will take only food, and will not say who is waiting for it.
    choices:
      - label: Buy the antibiotics
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: She checks the date on every tin, and will not take the ones that he does not like.
          - take: { item: supplies, count: 3 }
          - give: { item: medicine, count: 2 }
          - later: { scene: pedlar-after, after: 2 }
      - label: Buy the rounds
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: She counts them out in fives, and asks if you have anything soft, that would go through a slot.
          - take: { item: supplies, count: 2 }
          - give: { item: reloads, count: 4 }
          - later: { scene: pedlar-after, after: 2 }
      - label: Buy nothing
        hint: she will not come again
        do:
          - tell: "She puts the cloth back, and tucks in the corners."

  pedlar-after:
    cast: { scout: anyone }
    text: >-
      The girl with the trolley is back, and it is empty. {scout} follows her home, to a flat where she has been
      posting food through a bedroom door for five months. What is behind the door stopped eating in the spring. The
      pile has begun to block the slot.
    choices:
      - label: "Open the door, and deal with it"
        test: skill
        pass:
          - tell: "It is quick. She asks if she may keep his watch, and then comes home with you."
          - give: { item: supplies, count: 4 }
          - join: bryony
        fail:
          - tell: "It is not quick, and she sees. She runs."
          - give: { item: supplies, count: 4 }
          - hurt: { who: scout }
      - label: Talk her away from it
        test: morale
        pass:
          - tell: "She says goodnight through the slot, and takes {scout}'s hand."
          - join: bryony
          - change: { who: party, field: morale, by: 1 }
        fail:
          - tell: She says that he is only sleeping a lot.
          - change: { who: scout, field: morale, by: -2 }
      - label: Leave food on the landing
        do:
          - tell: You know where it will go.
          - take: { item: supplies, count: 1 }

  deserters:
    at: camp
    cast: { guard: anyone }
    text: >-
      Two soldiers with the badges cut off their sleeves want to swap a crate of ammunition for civilian clothes, and
      your word that they were never here. One keeps looking at the sky. {guard} asks what they did, and the other
      says that it is what they would not do.
    choices:
      - label: Make the swap
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: They go off in a cardigan and a football shirt, still in step.
          - give: { item: reloads, count: 5 }
          - take: { item: salvage, count: 1 }
          - later: { scene: deserters-after, after: 1 }
      - label: Tell them to keep walking
        do:
          - tell: They dump the crate in the canal. The splash brings company.
          - threat: 1

  deserters-after:
    cast: { guard: whoever }
    text: >-
      A lieutenant arrives with a clean vehicle and two photographs. She has medicine for anyone who can tell her
      which way these men went. She says that they left a checkpoint open, and that four hundred people were behind
      it. She does not say on which side.
    choices:
      - label: Tell her
        do:
          - tell: "You hear two shots the next afternoon, a long way off."
          - give: { item: medicine, count: 2 }
          - change: { who: guard, field: morale, by: -2 }
      - label: Lie to her
        test: morale
        pass:
          - tell: "She looks at {guard} for some time, and seems relieved."
          - change: { who: guard, field: experience, by: 2 }
        fail:
          - tell: "She finds the crate, and takes it and more."
          - take: { item: reloads, count: 4 }
          - take: { item: supplies, count: 1 }
      - label: Say nothing at all
        do:
          - tell: "She requisitions the lunch, and leaves a form."
          - take: { item: supplies, count: 2 }

  preacher:
    at: camp
    cast: { listener: anyone }
    text: >-
      An old man walks past each evening ringing a handbell, with thirty of the dead shuffling after him. He says that
      they are his congregation, and that he is taking them to the sea. He would go a mile out of his way for you, but
      his boots have given out, and he is looking at {listener}'s.
    choices:
      - label: Give him the boots
        do:
          - tell: "{listener} goes about in rags and tape, and treads on a nail."
          - threat: -2
          - hurt: { who: listener }
          - later: { scene: preacher-after, after: 2 }
      - label: Make him a pair from a tyre
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: He blesses them, and manages half a mile.
          - take: { item: salvage, count: 2 }
          - threat: -1
          - later: { scene: preacher-after, after: 2 }
      - label: Let him go by
        do:
          - tell: "A few of the congregation lose interest, and stay."
          - threat: 1

  preacher-after:
    cast: { listener: whoever }
    text: >-
      The bell is coming back along the road, but out of time. The old man has joined his congregation. Its strap is
      still round his wrist, and there are two hundred behind him now, and he remembers the way to your gate.
    choices:
      - label: Shoot him from a long way off
        if: { has: { item: reloads, count: 2 } }
        do:
          - tell: "The bell stops. They stand about, and by morning have wandered off."
          - take: { item: reloads, count: 2 }
      - label: "Take the bell, and lead them on"
        test: health
        pass:
          - tell: "{listener} walks all night, and leaves it hanging on the pier."
          - threat: -3
          - change: { who: listener, field: experience, by: 2 }
        fail:
          - tell: "{listener} gets them as far as the bypass."
          - threat: -1
          - hurt: { who: listener }
      - label: Put out the lamps and wait
        do:
          - tell: He rings at the gate until four. Most of them go on with him.
          - threat: 2

  twins:
    at: camp
    if: { count: { of: residents, most: 3 } }
    text: >-
      A mother holds two babies up to the gate. She is not asking to come in: she has a scratch on her neck, and has
      walked for two days looking for smoke from a chimney. Her brother is with her, fifteen and no use yet. She has
      written their feeding times on his arm.
    choices:
      - label: Take all three children
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: "She walks away quickly, and does not look round."
          - join: callum
          - take: { item: supplies, count: 3 }
          - change: { who: party, field: morale, by: 1 }
          - later: { scene: twins-after, after: 2 }
      - label: Give her the last chance of a dose
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: It was only a scratch. She cries for a day.
          - take: { item: medicine, count: 1 }
          - join: nadia
          - join: callum
      - label: Point her to the next farm
        do:
          - tell: The next farm has had no smoke since Sunday.
          - change: { who: party, field: morale, by: -1 }

  twins-after:
    cast: { walker: anyone }
    text: >-
      One of the twins has colic, and cries from dusk until four. Blankets over the windows do not stop it. Each
      morning there are more of the dead at the fence, with their heads on one side. {walker} has not slept for five
      nights.
    choices:
      - label: Line the cellar for a nursery
        if: { has: { item: salvage, count: 3 } }
        do:
          - tell: "It is the best room in the haven, and people find reasons to visit."
          - take: { item: salvage, count: 3 }
      - label: "Walk the floor with her, every night"
        do:
          - tell: "She settles only for {walker}, from then on."
          - change: { who: walker, field: morale, by: -2 }
          - change: { who: walker, field: experience, by: 1 }
      - label: Wait for her to grow out of it
        do:
          - tell: It takes three weeks. They stay on afterwards, listening for her.
          - threat: 2

  map-seller:
    at: camp
    cast: { buyer: anyone }
    text: >-
      A man in a good overcoat says that he was a delivery driver, and knows of a lorry full of tinned fruit that
      never left its depot. For one dose of medicine he will draw {buyer} a map. His cough is real enough.
    choices:
      - label: Buy the map
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: He draws it on a paper plate, with a north arrow, and does not take the dose himself.
          - take: { item: medicine, count: 1 }
          - later: { scene: map-after, after: 1 }
      - label: Make him come along and show you
        test: skill
        pass:
          - tell: "There is a lorry, though most of it is dog food."
          - give: { item: supplies, count: 3 }
        fail:
          - tell: "He leads {buyer} into a yard full of them, and shuts the gate."
          - hurt: { who: buyer }
      - label: Shut the hatch
        do:
          - tell: "You hear the cough for most of the night, and then you do not."
          - change: { who: buyer, field: morale, by: -1 }

  map-after:
    cast: { buyer: whoever }
    text: >-
      The map was honest. The lorry is there, with its seals on, and so is the man in the overcoat, looking much
      better, with three thin children. He had not thought that you would really come. There is enough for one
      household's winter, or for two households' autumn.
    choices:
      - label: Take what you paid for
        do:
          - tell: "The children help to load it, not knowing."
          - give: { item: supplies, count: 7 }
          - change: { who: buyer, field: morale, by: -2 }
      - label: Split it
        do:
          - tell: "It takes two trips, and you are seen."
          - give: { item: supplies, count: 3 }
          - change: { who: buyer, field: morale, by: 1 }
          - threat: 1

  quarantine-van:
    at: camp
    cast: { doctor: anyone }
    text: >-
      A woman in a paper suit asks for a pint of blood from anyone who has been close to the dead and lived. She has a
      centrifuge running off a bicycle. She tells {doctor} frankly that it will probably come to nothing, and that she
      has been saying so for two hundred donors.
    choices:
      - label: Roll up a sleeve
        do:
          - tell: "She takes rather more than a pint, and writes down {doctor}'s address."
          - hurt: { who: doctor }
          - later: { scene: quarantine-after, after: 2 }
      - label: Give her parts for the bicycle
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: She pays in what she can spare.
          - take: { item: salvage, count: 2 }
          - give: { item: medicine, count: 1 }
      - label: Wish her luck
        do:
          - tell: "She writes down ‘declined’, with the date."
          - change: { who: doctor, field: morale, by: -1 }

  quarantine-after:
    cast: { doctor: anyone }
    text: >-
      A boy brings a cool box addressed to {doctor}. The woman in the paper suit is dead. Inside are three ampoules
      and a page of notes, which say that the third batch cured a dog, and that what she needed was one healthy person
      to try it on first.
    choices:
      - label: Try it
        test: health
        pass:
          - tell: "A night of sweats, and then nothing. The other two can be split."
          - give: { item: medicine, count: 4 }
          - change: { who: doctor, field: health, by: 1 }
        fail:
          - tell: "It is a week before {doctor} can keep food down."
          - hurt: { who: doctor }
          - change: { who: doctor, field: health, by: -1 }
      - label: "Keep one, and send the boy on"
        do:
          - tell: He has six more addresses.
          - give: { item: medicine, count: 1 }
          - take: { item: supplies, count: 1 }

  thief:
    at: camp
    cast: { catcher: anyone }
    decides: catcher
    text: >-
      {catcher} comes down in the night and finds a stranger in the store, sitting on the floor and eating cold beans
      with her fingers. She came in through the coal hole, which nobody knew would open. She goes on eating.
    choices:
      - label: Offer her a bed
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "She shows you two more ways in, and helps to block them."
          - join: jess
          - take: { item: supplies, count: 1 }
          - give: { item: salvage, count: 1 }
      - label: Let her go with the tin
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "She finishes it, and asks {catcher} whether you want the tin back."
          - take: { item: supplies, count: 1 }
          - later: { scene: thief-after, after: 2 }
      - label: Put her out with nothing
        do:
          - tell: The coal hole takes a day to brick up.
          - change: { who: catcher, field: morale, by: -1 }
          - take: { item: salvage, count: 1 }

  thief-after:
    cast: { catcher: whoever }
    text: >-
      There is a tin of beans on the step, washed, with a note inside. ‘Six men at the cricket pavilion are counting
      your sentries. Thursday.’ It is Wednesday. {catcher} knows who left it.
    choices:
      - label: Hit the pavilion tonight
        test: skill
        pass:
          - tell: "They are asleep, and run without their boots."
          - give: { item: reloads, count: 4 }
          - give: { item: supplies, count: 2 }
        fail:
          - tell: "One was awake. They leave, but not quietly."
          - hurt: { who: catcher }
          - give: { item: reloads, count: 1 }
      - label: "Stand everyone on the wall, with lamps"
        do:
          - tell: "They count again, and go elsewhere. The lamps are seen for miles."
          - threat: 1
      - label: Leave them a cache to find
        do:
          - tell: They take it for all that you have.
          - take: { item: supplies, count: 3 }

  farmer-and-cow:
    at: camp
    cast: { hand: anyone }
    text: >-
      A farmer has brought his last cow through nine miles of them, because he is dying and she needs milking. He
      wants a promise from {hand} that she will not be eaten. She is in good condition, and she lows.
    choices:
      - label: "Promise, and mean it"
        do:
          - tell: "He shows {hand} which side she likes it done from, and dies on the Thursday. She is in calf."
          - give: { item: supplies, count: 2 }
          - threat: 1
          - later: { scene: cow-after, after: 1 }
      - label: "Promise, and wait until he is gone"
        do:
          - tell: "He takes four days. {hand} sits with him, and is told all her habits."
          - give: { item: supplies, count: 6 }
          - change: { who: hand, field: morale, by: -2 }
      - label: Turn her loose on the common
        do:
          - tell: For two nights they all go the other way.
          - change: { who: hand, field: morale, by: -1 }
          - threat: -1

  cow-after:
    cast: { hand: whoever }
    text: >-
      The cow is calving, and it is coming backward. She is making a noise that can be heard in the next parish.
      {hand} has an arm in up to the shoulder, and the sentry wants to know how much longer.
    choices:
      - label: Turn the calf properly
        if: { any: [{ background: farmer }, { background: vet }] }
        do:
          - tell: A heifer. Everyone gets up to look.
          - give: { item: supplies, count: 4 }
          - change: { who: party, field: morale, by: 1 }
          - threat: 1
      - label: Pull
        test: skill
        pass:
          - tell: A heifer. Everyone gets up to look.
          - give: { item: supplies, count: 4 }
          - change: { who: party, field: morale, by: 1 }
          - threat: 1
        fail:
          - tell: "It takes until dawn, and you lose them both."
          - give: { item: supplies, count: 4 }
          - threat: 2
          - change: { who: hand, field: morale, by: -2 }
      - label: Make it quiet
        do:
          - tell: "The sentry does it. {hand} goes and washes for a long time."
          - give: { item: supplies, count: 5 }
          - change: { who: party, field: morale, by: -1 }

  envoy:
    at: camp
    cast: { host: anyone }
    if: { missions: { least: 2 } }
    text: >-
      The people at the waterworks have sent a man with a white flag and a clipboard. They have sixty mouths and a
      turbine, and propose an alliance. As a first step they would like to borrow your tools, all of them, for ten
      days.
    choices:
      - label: Lend the tools
        if: { has: { item: salvage, count: 3 } }
        do:
          - tell: He lists each one, with its condition. For ten days you do everything with a spoon.
          - take: { item: salvage, count: 3 }
          - later: { scene: envoy-after, after: 2 }
      - label: Ask to see the turbine first
        test: morale
        pass:
          - tell: "It is real. {host} comes home with a spare battery, and is followed."
          - give: { item: salvage, count: 2 }
          - threat: 1
        fail:
          - tell: "He is offended, and says that trust has to start somewhere."
          - change: { who: host, field: morale, by: -1 }
      - label: Decline
        do:
          - tell: They stop clearing the road between you.
          - threat: 1

  envoy-after:
    cast: { host: whoever }
    text: >-
      The waterworks has sent back the tools, oiled, with interest. It has also sent a request. A herd is coming, and
      they would like everyone who can shoot, tomorrow, at their wall. The man with the clipboard says that he quite
      understands if not.
    choices:
      - label: Go
        do:
          - tell: It never reaches either of you.
          - give: { item: salvage, count: 6 }
          - threat: -3
          - hurt: { who: anyone }
      - label: Send ammunition
        if: { has: { item: reloads, count: 3 } }
        do:
          - tell: You can hear it being used, all the next night. In the morning the tap still runs.
          - take: { item: reloads, count: 3 }
          - give: { item: salvage, count: 6 }
          - threat: -1
      - label: "Keep the tools, and stay home"
        do:
          - tell: The water goes off on Friday.
          - give: { item: salvage, count: 6 }
          - threat: 2
          - change: { who: host, field: morale, by: -1 }

  impostor:
    at: camp
    cast: { kin: anyone, lost: fallen }
    decides: kin
    text: >-
      A woman at the gate says that she is {lost}'s sister, and has been following word of you for a month. She has
      brought a jumper that she knitted on the way. Nobody has told her. Everyone is looking at {kin}.
    choices:
      - label: Tell her how it really was
        do:
          - tell: "She asks two questions, and then where she can sleep."
          - change: { who: kin, field: morale, by: -2 }
          - join: moira
      - label: Say that it was quick
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "She leaves the jumper, and takes a little food for the road."
          - change: { who: kin, field: morale, by: -1 }
          - take: { item: supplies, count: 1 }
      - label: "Say that {lost} moved on north"
        do:
          - tell: "She sets off that same hour, quite cheerful."
          - later: { scene: impostor-after, after: 1 }

  impostor-after:
    cast: { kin: anyone, lost: fallen }
    decides: kin
    text: >-
      {lost}'s sister is back from the north, thinner, with two fingers gone. She met someone there who knew. She has
      walked eighty miles to hear {kin} say it, and she is holding a hammer, though she seems to have forgotten that.
    choices:
      - label: Say it
        test: morale
        pass:
          - tell: "She puts the hammer down, and later uses it to mend the gate."
          - join: moira
          - change: { who: kin, field: morale, by: 2 }
        fail:
          - tell: She remembers the hammer.
          - hurt: { who: kin }
      - label: Buy her off
        do:
          - tell: "She takes it, which is worse."
          - take: { item: supplies, count: 3 }
          - change: { who: kin, field: morale, by: -1 }

  school-party:
    at: camp
    cast: { guide: anyone }
    text: >-
      A teacher is leading nine children along the railway, roped at the waist, in pairs. She does not want to stay.
      She wants someone to walk ahead of them as far as the tunnel, because she has lost her glasses and has not told
      them.
    choices:
      - label: Walk them through
        test: skill
        pass:
          - tell: "They sing, very quietly, all the way through."
          - change: { who: guide, field: experience, by: 2 }
          - change: { who: guide, field: morale, by: 2 }
        fail:
          - tell: "There were three in the tunnel. The children keep their eyes shut, as taught."
          - hurt: { who: guide }
          - change: { who: guide, field: experience, by: 1 }
      - label: Find her some glasses
        if: { all: [{ has: { item: salvage, count: 1 } }, { has: { item: supplies, count: 1 } }] }
        do:
          - tell: The fifth pair is close enough.
          - take: { item: salvage, count: 1 }
          - take: { item: supplies, count: 1 }
          - change: { who: party, field: morale, by: 1 }
      - label: Watch them go
        do:
          - tell: The last pair turn round and wave, as they have been taught to.
          - change: { who: party, field: morale, by: -1 }

  wedding-ring:
    at: camp
    cast: { smith: anyone }
    text: >-
      An old couple have come to be let in, and have only one thing to offer: he was a gunsmith. She has begun to
      wander at night, and to open doors, looking for a house that they sold in the eighties. He says that he will
      watch her. He is plainly exhausted.
    choices:
      - label: Take them both
        do:
          - tell: She says that it is a nice hotel. He is asleep before his boots are off.
          - join: gunsmith
          - join: wanderer
          - give: { item: reloads, count: 4 }
          - later: { scene: wander-after, after: 1 }
      - label: Pay him for a day's work
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: She thanks you for a lovely tea.
          - take: { item: supplies, count: 2 }
          - give: { item: reloads, count: 4 }
      - label: Say that there is no room
        do:
          - tell: He says that he would have said the same.
          - change: { who: smith, field: morale, by: -1 }

  wander-after:
    cast: { finder: anyone, husband: gunsmith, wife: wanderer }
    text: >-
      {finder} finds the back door open at dawn, and Mrs Adeyemi in the lane in her nightdress, unharmed,
      telling one of the dead that it is standing on her bulbs. Nothing got in. Her husband has started to pack before
      anyone has spoken.
    choices:
      - label: Put bolts where she cannot reach
        if: { has: { item: salvage, count: 3 } }
        do:
          - tell: She stands under them at night, quite patiently, with her handbag.
          - take: { item: salvage, count: 3 }
      - label: Have everyone take a watch with her
        do:
          - tell: "He sleeps for fourteen hours, and then goes back to his bench."
          - change: { who: party, field: morale, by: -1 }
          - give: { item: reloads, count: 2 }
      - label: Let them go
        do:
          - tell: He tells her that they are going home. She says that it is about time.
          - leave: husband
          - leave: wife
          - change: { who: finder, field: morale, by: -1 }
