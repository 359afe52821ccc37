pack: quarrels
name: Under one roof
ruleset: survivors

scenes:
  hoard:
    at: camp
    cast: { finder: anyone, hoarder: resident }
    text: >-
      {finder} is turning mattresses, and {hoarder}'s clinks. There are eleven tins in it. {hoarder} says that they
      were not stolen: they were saved, a spoonful at a time, from a fair share, against the day when you all decide
      that there are too many mouths.
    choices:
      - label: Put them in the common store
        do:
          - tell: "{hoarder} carries them down personally, and stacks them with the labels facing out."
          - give: { item: supplies, count: 3 }
          - later: { scene: hoard-after, after: 1 }
      - label: "Let {hoarder} keep them"
        do:
          - tell: By the end of the week every mattress clinks.
          - change: { who: party, field: morale, by: -1 }
          - bond: { who: finder, with: hoarder, by: 2 }

  hoard-after:
    cast: { finder: anyone, hoarder: resident }
    text: >-
      {hoarder} has stopped coming to meals, and says that there is no point, since what one does not eat is taken and
      what one does is counted. It has been five days. {finder} has left a plate outside the door each night, and
      fetched it each morning.
    choices:
      - label: Give the tins back
        if: { has: { item: supplies, count: 3 } }
        do:
          - tell: "{hoarder} counts them, comes down to supper, and puts one on the table."
          - take: { item: supplies, count: 3 }
          - bond: { who: finder, with: hoarder, by: 2 }
      - label: "Go in, and eat there"
        test: morale
        pass:
          - tell: "{finder} eats slowly, and leaves half. It goes."
          - bond: { who: finder, with: hoarder, by: 2 }
        fail:
          - tell: "In the morning the room is empty, and swept."
          - leave: hoarder
      - label: Wait it out
        do:
          - tell: "On the ninth day {hoarder} faints on the stairs."
          - hurt: { who: hoarder }
          - change: { who: finder, field: morale, by: -1 }

  asleep:
    at: camp
    cast: { sleeper: anyone, finder: anyone }
    decides: finder
    text: >-
      {finder} comes up to take over the watch, and {sleeper} is asleep. It cannot have been long. There are fresh
      handprints on the outside of the gate, and the bar has shifted an inch. Nobody else is awake yet.
    choices:
      - label: "Wipe the gate, and say nothing"
        do:
          - tell: "{sleeper} wakes to find {finder} wringing out a cloth. Neither mentions it."
          - bond: { who: finder, with: sleeper, by: 2 }
          - threat: 1
          - later: { scene: asleep-after, after: 1 }
      - label: Wake the house
        do:
          - tell: "The watches are doubled. {sleeper} is left off the rota."
          - bond: { who: finder, with: sleeper, by: -2 }
          - threat: -1

  asleep-after:
    cast: { sleeper: anyone, finder: anyone }
    decides: sleeper
    text: >-
      Something got into the yard last night and killed the hens. It was {finder}'s watch, and {finder} swears to
      having been awake. People are saying that it is not the first time that the bar has been found moved. {sleeper}
      knows whose the first time was.
    choices:
      - label: Own up to the first time
        if: { has: { item: supplies, count: 1 } }
        do:
          - tell: "It goes very quiet. Then {finder} moves along the bench to make room."
          - change: { who: sleeper, field: morale, by: -2 }
          - bond: { who: sleeper, with: finder, by: 2 }
          - take: { item: supplies, count: 1 }
      - label: Keep quiet
        do:
          - tell: "{finder} is put on latrines, and looks at {sleeper} just once."
          - change: { who: finder, field: morale, by: -2 }
          - bond: { who: sleeper, with: finder, by: -4 }
          - take: { item: supplies, count: 1 }

  still:
    at: camp
    cast: { brewer: anyone }
    text: >-
      {brewer} has been seen carrying copper pipe to the cellar, and admits that it is for a still. It would make
      spirit for cleaning wounds. It would also make spirit. The mash has to come out of the potatoes.
    choices:
      - label: "For wounds only, under lock"
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: "{brewer} wears the key on a string, and is suddenly very popular."
          - take: { item: supplies, count: 2 }
          - give: { item: medicine, count: 1 }
      - label: Let everyone have a night of it
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: It tastes of pipe. Somebody turns out to know all the verses.
          - take: { item: supplies, count: 2 }
          - change: { who: party, field: morale, by: 2 }
          - give: { item: whisky }
          - later: { scene: still-after, after: 1 }
      - label: Use the pipe for the gutters
        do:
          - tell: "The gutters are excellent. {brewer} does not look at them."
          - give: { item: salvage, count: 1 }
          - change: { who: brewer, field: morale, by: -1 }

  still-after:
    cast: { brewer: anyone }
    text: >-
      The level in the jar goes down each night, and {brewer} has begun to be very careful on stairs. Yesterday there
      was a shot from the wall, at nothing. {brewer} says that it is the only way to stop seeing one particular face,
      and asks what you would suggest.
    choices:
      - label: Smash the still
        do:
          - tell: "{brewer} holds the lamp for you, and it shakes."
          - change: { who: brewer, field: morale, by: -2 }
          - give: { item: salvage, count: 1 }
      - label: Ask whose face it is
        test: morale
        pass:
          - tell: It takes most of a night to tell. The jar stays where it is.
          - change: { who: brewer, field: morale, by: 3 }
        fail:
          - tell: "There is another shot, the next evening."
          - change: { who: brewer, field: morale, by: -1 }
          - threat: 1
      - label: Let it be
        do:
          - tell: "{brewer} is good company until about noon."
          - change: { who: brewer, field: skill, by: -1 }
          - change: { who: brewer, field: morale, by: 2 }

  birthday:
    at: camp
    cast: { honoured: anyone }
    text: >-
      Somebody has worked out from the calendar that tomorrow is {honoured}'s birthday. There is flour, and one tin of
      peaches that has been carried from place to place since the beginning, for a special occasion. There is some
      feeling that this is not special enough.
    choices:
      - label: Open the peaches
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: There is a slice and a half each. Nobody speaks.
          - take: { item: supplies, count: 2 }
          - change: { who: party, field: morale, by: 2 }
      - label: Make something from scrap
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: It is meant to be a horse.
          - take: { item: salvage, count: 1 }
          - give: { item: keepsake }
      - label: Let it pass
        do:
          - tell: "{honoured} had worked it out too."
          - change: { who: honoured, field: morale, by: -2 }

  election:
    at: camp
    cast: { first: anyone, second: anyone }
    if: { missions: { least: 2 } }
    text: >-
      {first} and {second} gave opposite orders at the gate today, and for four seconds nobody did anything. Now the
      others want it settled who is in charge when there is no time to talk. Both say that they do not want it. Both
      have stayed in the room.
    choices:
      - label: "{first}"
        do:
          - tell: "It is by one hand. {second} says ‘good’, and goes to see to the fence."
          - change: { who: first, field: experience, by: 2 }
          - change: { who: second, field: morale, by: -2 }
          - later: { scene: election-after, after: 1 }
      - label: "{second}"
        do:
          - tell: "{first} proposes the vote of thanks, and it is a little too long."
          - change: { who: second, field: experience, by: 2 }
          - change: { who: first, field: morale, by: -2 }
          - bond: { who: first, with: second, by: -1 }
      - label: Nobody is
        do:
          - tell: It is agreed that whoever shouts first is in charge. There is a good deal more shouting.
          - threat: 1
          - bond: { who: first, with: second, by: 1 }

  election-after:
    cast: { first: anyone, second: anyone }
    decides: first
    text: >-
      {first} said to leave the north fence until spring, and {second} has mended it anyway, by night, with the timber
      that was being saved. Yesterday it held. Everyone knows, and is waiting to see what being in charge means.
    choices:
      - label: "Thank {second}, in front of everyone"
        if: { has: { item: salvage, count: 2 } }
        do:
          - tell: "It comes out stiffly, but it comes out. {second} asks about the south fence."
          - take: { item: salvage, count: 2 }
          - threat: -1
          - bond: { who: first, with: second, by: 2 }
          - change: { who: first, field: morale, by: -1 }
      - label: "Take it down, and stack the timber"
        do:
          - tell: "{second} helps, and numbers each plank. Nobody disobeys {first} again, or suggests anything."
          - threat: 1
          - bond: { who: first, with: second, by: -2 }
          - change: { who: first, field: experience, by: 1 }

  diary:
    at: camp
    cast: { writer: anyone, reader: anyone }
    decides: reader
    text: >-
      {reader} was looking for matches and has read a page of {writer}'s notebook. It is a list of everyone at the
      haven, in the order in which they could be spared. It has been revised several times. {reader} is third, and
      {writer} is first.
    choices:
      - label: Say that you have read it
        test: morale
        pass:
          - tell: "They burn it together, with the matches."
          - bond: { who: writer, with: reader, by: 2 }
          - change: { who: writer, field: morale, by: 2 }
        fail:
          - tell: "{writer} asks whether the order was wrong."
          - bond: { who: writer, with: reader, by: -2 }
      - label: "Cross out the first name, and leave it"
        do:
          - tell: "{reader} puts it back just as it lay, and forgets the matches."
          - change: { who: reader, field: morale, by: -1 }
          - later: { scene: diary-after, after: 1 }

  diary-after:
    cast: { writer: anyone, reader: anyone }
    decides: writer
    text: >-
      Someone has to go under the floor, where the dead have got into the drain, and it is a one-person hole. {writer}
      has the rope on before anyone has asked. Then {writer} takes out the notebook, looks at a line that someone has
      crossed out, and looks at {reader}.
    choices:
      - label: Go anyway
        do:
          - tell: "It takes an hour. {reader} has the other end of the rope, and never lets it go slack."
          - hurt: { who: writer }
          - threat: -2
          - bond: { who: writer, with: reader, by: 2 }
      - label: "Draw lots, like anyone else"
        do:
          - tell: "{writer} unties the rope and takes a straw. That night the notebook lights the stove."
          - hurt: { who: anyone }
          - threat: -2
          - change: { who: writer, field: morale, by: 2 }
      - label: "Brick it up, and lose the drain"
        do:
          - tell: For weeks you can hear them under the kitchen, when it rains.
          - take: { item: salvage, count: 2 }
          - take: { item: supplies, count: 1 }

  expecting:
    at: camp
    cast: { told: anyone }
    decides: told
    text: >-
      Mrs Ferris, who comes over the lane each night to share the watch, tells {told} first. It will be in about five
      months, and her husband is out there somewhere, walking. She is asking for nothing, and would like it kept quiet,
      so as not to be taken off the wall.
    choices:
      - label: "Tell the others, and feed her up"
        if: { has: { item: supplies, count: 2 } }
        do:
          - take: { item: supplies, count: 2 }
          - tell: She eats what she is given, and does not speak to {told} again.
          - change: { who: party, field: morale, by: 1 }
          - change: { who: told, field: morale, by: -1 }
      - label: Keep it quiet
        do:
          - tell: "{told} begins taking the ladder end of the wall, and says that it is for the view."
          - change: { who: told, field: morale, by: 1 }
          - later: { scene: expecting-after, after: 2 }

  expecting-after:
    cast: { told: anyone }
    text: >-
      Mrs Ferris has fainted on the wall, and fallen the right way. There is some bleeding. Now everyone knows, and
      knows that {told} knew. It may settle with rest, or it may need what is on the medicine shelf.
    choices:
      - label: Let the nurse see to it
        if: { all: [{ background: nurse }, { has: { item: supplies, count: 1 } }] }
        do:
          - tell: "A week flat, and a great deal of being told off. Both are well."
          - take: { item: supplies, count: 1 }
          - change: { who: party, field: morale, by: 1 }
      - label: Use the medicine
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: Four days later it kicks.
          - take: { item: medicine, count: 1 }
          - change: { who: party, field: morale, by: 1 }
      - label: "Rest, and hope"
        test: 60
        pass:
          - tell: It settles.
          - change: { who: party, field: morale, by: 1 }
        fail:
          - tell: "It does not. Mrs Ferris is back on the wall in a week."
          - change: { who: party, field: morale, by: -2 }

  grave:
    at: camp
    cast: { digger: anyone, lost: fallen }
    text: >-
      {digger} wants to go back for what is left of {lost}, and bury it. It is half a day each way, and it will not be
      pleasant. The others say that there are millions lying out, and {digger} says that only one of them used to sit
      in that chair.
    choices:
      - label: Go back
        do:
          - tell: "It is done properly, with the name spelt right."
          - threat: 1
          - change: { who: party, field: morale, by: 2 }
      - label: Bury the coat instead
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: It was a good coat.
          - take: { item: salvage, count: 1 }
          - change: { who: digger, field: morale, by: 1 }
      - label: Move the chair
        do:
          - tell: "{digger} eats standing up from then on, where it used to be."
          - change: { who: digger, field: morale, by: -2 }

  boots:
    at: camp
    cast: { heir: anyone, lost: fallen }
    decides: heir
    text: >-
      {lost}'s things have been on the shelf since it happened: a good knife, some rounds in a sock, a photograph of
      nobody that you know. They are needed. It has somehow been left to {heir} to say so.
    choices:
      - label: Share them out
        do:
          - tell: "It takes two minutes. Nobody wants the sock, so {heir} has it."
          - give: { item: reloads, count: 2 }
          - give: { item: machete }
          - change: { who: heir, field: morale, by: -1 }
      - label: "Keep the photograph, and bury the rest"
        hint: the knife and rounds go too
        do:
          - tell: "{heir} decides that the people in it are called the Hendersons."
          - give: { item: keepsake }

  at-the-fence:
    at: camp
    cast: { watcher: anyone, lost: turned }
    decides: watcher
    text: >-
      {lost} has come home. It stands at the fence by the water butt, where it always used to smoke, and does not claw
      or moan like the others. {watcher} has been going out after supper to talk to it. More of them have begun to
      gather behind it.
    choices:
      - label: Drive it off with stones
        do:
          - tell: "It goes a little way, and looks back."
          - change: { who: watcher, field: morale, by: -2 }
          - threat: -1
      - label: "Lead it far away, by voice"
        test: morale
        pass:
          - tell: "{watcher} says everything, and comes home at dawn."
          - change: { who: watcher, field: morale, by: 2 }
          - threat: -1
        fail:
          - tell: "{watcher} let it get too close."
          - hurt: { who: watcher }
      - label: Let it stay
        do:
          - tell: "{watcher} leaves a cigarette on the water butt. By Sunday there are thirty behind it."
          - threat: 2
          - change: { who: watcher, field: morale, by: 1 }

  bad-blood:
    at: camp
    cast: { one: anyone, other: rival }
    text: >-
      {one} and {other} have not spoken since it happened, and now pass messages through whoever is nearest. Today a
      message about which door was unlocked did not get through. Somebody proposes the yard, ten minutes, no weapons,
      and that to be the end of it.
    choices:
      - label: The yard
        do:
          - tell: It lasts for four minutes. Afterwards they share the one bag of frozen peas, which is not frozen.
          - hurt: { who: one }
          - hurt: { who: other }
          - bond: { who: one, with: other, by: 3 }
      - label: Send them for water together
        test: morale
        pass:
          - tell: "They are gone for hours, and come back arguing about football."
          - bond: { who: one, with: other, by: 3 }
        fail:
          - tell: "They come back separately, with one bucket."
          - take: { item: supplies, count: 1 }
          - bond: { who: one, with: other, by: -1 }
      - label: Put them on different watches
        do:
          - tell: It is peaceful. At each changeover, for about a minute, nobody is on the wall.
          - threat: 1

  promise:
    at: camp
    cast: { asker: anyone, asked: friend }
    decides: asked
    text: >-
      {asker} takes {asked} aside and holds out a single round with a scratch on its case. If it comes to it, {asker}
      does not want it done by a stranger, or put off out of kindness. It is clear that this has been rehearsed.
    choices:
      - label: "Take it, and promise"
        do:
          - tell: "{asked} keeps it in a separate pocket, and is always aware of which."
          - change: { who: asked, field: morale, by: -2 }
          - change: { who: asker, field: morale, by: 2 }
          - bond: { who: asker, with: asked, by: 1 }
      - label: "Refuse, and say why"
        test: morale
        pass:
          - tell: "{asked} has not rehearsed, and it is better for that."
          - bond: { who: asker, with: asked, by: 2 }
          - change: { who: asked, field: experience, by: 1 }
        fail:
          - tell: "{asker} goes to ask someone else."
          - bond: { who: asker, with: asked, by: -2 }

  double-watch:
    at: camp
    cast: { one: anyone, other: friend }
    text: >-
      {other} has been sleeping right through the night, and looks years better. It turns out that {one} has been
      standing both their watches, and altering the rota in pencil. Today {one} poured a kettle into a drawer. {other}
      does not know yet.
    choices:
      - label: Let it go on
        do:
          - tell: "{other} remarks that the nights are not as bad as people say. {one} agrees."
          - change: { who: one, field: health, by: -1 }
          - change: { who: other, field: morale, by: 3 }
      - label: Give them both a week of nights off
        do:
          - tell: They sleep like dogs. The back wall is watched by a coat on a broom.
          - threat: 1
          - change: { who: one, field: morale, by: 1 }
          - change: { who: other, field: morale, by: 1 }
      - label: "Show {other} the rota"
        do:
          - tell: "{other} does not care to be carried, and goes over it in ink."
          - bond: { who: one, with: other, by: -2 }

  lessons:
    at: camp
    cast: { teacher: anyone, pupil: resident }
    text: >-
      {pupil} cannot hit a door from the doormat, and has asked {teacher} for lessons. It would mean noise and wasted rounds.
      {pupil} points out, reasonably, that whoever goes out will not always come back, and that somebody will have to
      go out next.
    choices:
      - label: "Live rounds, in the quarry"
        if: { has: { item: reloads, count: 2 } }
        do:
          - tell: "The ninth round hits the oil drum. {pupil} apologises to it."
          - take: { item: reloads, count: 2 }
          - change: { who: pupil, field: skill, by: 3 }
          - bond: { who: teacher, with: pupil, by: 2 }
      - label: "Live rounds, in the yard"
        do:
          - tell: "By teatime {pupil} has something real to practise on."
          - threat: 1
          - change: { who: pupil, field: skill, by: 3 }
      - label: "A broom, and saying bang"
        do:
          - tell: "{pupil} takes it very seriously, and asks who will teach the others, afterwards."
          - change: { who: pupil, field: skill, by: 1 }
          - change: { who: teacher, field: morale, by: -1 }

  fever-talk:
    at: camp
    cast: { patient: wounded, sitter: anyone }
    decides: sitter
    text: >-
      {sitter} is sitting up with {patient}, who is running a temperature and talking. It is about a stairwell, on the
      first night, and a door that {patient} held shut, and who was on the other side of it. Then {patient} wakes, and
      asks whether anything was said.
    choices:
      - label: Say what you heard
        test: morale
        pass:
          - tell: "It turns out that {sitter} has a door too."
          - bond: { who: patient, with: sitter, by: 3 }
        fail:
          - tell: "{patient} asks for someone else to sit up tomorrow."
          - bond: { who: patient, with: sitter, by: -2 }
      - label: Say that it was all nonsense
        do:
          - tell: "{patient} sleeps properly, at last."
          - change: { who: sitter, field: morale, by: -1 }
          - heal: { who: patient }

  bad-stitches:
    at: camp
    cast: { patient: wounded }
    text: >-
      {patient}'s wound has begun to smell, and there is a red line climbing from it. It is ordinary dirt, of the kind
      that used to be nothing. It could be opened and washed out, if someone has the stomach and {patient} can keep
      quiet.
    choices:
      - label: Have it done properly
        if: { all: [{ any: [{ background: nurse }, { background: vet }] }, { has: { item: supplies, count: 1 } }] }
        do:
          - tell: "Salt water, boiled thread and no fuss."
          - heal: { who: patient }
          - take: { item: supplies, count: 1 }
      - label: Use the medicine
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: The red line stops, thinks about it, and goes back.
          - take: { item: medicine, count: 1 }
          - heal: { who: patient }
      - label: Open it
        test: health
        pass:
          - tell: "{patient} bites through a belt."
          - heal: { who: patient }
        fail:
          - tell: "{patient} cannot keep quiet."
          - threat: 1
          - hurt: { who: patient }
      - label: "Draw round it, and wait"
        do:
          - tell: "It crosses the ink twice before it stops. {patient} is never quite as strong again."
          - change: { who: patient, field: health, by: -1 }

  steamed-open:
    at: camp
    cast: { bearer: bearer, snoop: anyone }
    decides: bearer
    text: >-
      {bearer}'s letter has got wet, and the flap has lifted by itself. {snoop} says that it would be only sensible to
      read it, in case it is lost, or is not worth anybody's life. It is lying on the stove, drying, face up.
    choices:
      - label: Read it
        do:
          - tell: "There is a second sheet, folded small. {bearer} reads it twice, and tells {snoop} that it is about the weather."
          - change: { who: bearer, field: morale, by: -1 }
          - change: { who: bearer, field: experience, by: 2 }
          - later: { scene: steamed-after, after: 1 }
      - label: Seal it again with candle wax
        do:
          - tell: "{snoop} asks what you are all going to die for, then. {bearer} says that it is not addressed to us."
          - bond: { who: bearer, with: snoop, by: -1 }
          - change: { who: bearer, field: morale, by: 1 }

  steamed-after:
    cast: { bearer: anyone }
    decides: bearer
    text: >-
      {bearer} cannot stop thinking about the last line of that second sheet, which is unforgivable, and was plainly added
      in a temper. The rest is all love. The ink is the kind that washes out, and there is a pen here much like it.
    choices:
      - label: Take out the last line
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: "It takes all night, and the good lamp. It hardly shows."
          - change: { who: bearer, field: morale, by: -1 }
          - take: { item: salvage, count: 1 }
          - change: { who: bearer, field: experience, by: 1 }
      - label: Carry it as it was written
        do:
          - tell: "{bearer} seals it, and begins working out what to say on the doorstep."
          - change: { who: bearer, field: morale, by: -2 }
          - change: { who: bearer, field: experience, by: 2 }

  walkabout:
    at: camp
    cast: { leaver: resident, friend: anyone }
    text: >-
      {leaver} has packed a bag, and means to walk to a house forty miles off, to see whether anyone is in it. Nobody
      will be. {leaver} knows that, and says that it is not the same as having seen. {friend} has been asked to open
      the gate.
    choices:
      - label: Go along for the first ten miles
        do:
          - tell: "At the motorway {leaver} looks for a long time, and turns round."
          - threat: 1
          - bond: { who: leaver, with: friend, by: 2 }
      - label: "Give {leaver} food, and open it"
        if: { has: { item: supplies, count: 2 } }
        do:
          - tell: "{leaver} draws the gate on an envelope, so as to know it again."
          - take: { item: supplies, count: 2 }
          - leave: leaver
          - later: { scene: walkabout-after, after: 2 }
      - label: Keep it shut
        do:
          - tell: "The bag stays packed, at the foot of the bed, where {friend} has to step over it."
          - change: { who: leaver, field: morale, by: -3 }
          - change: { who: friend, field: morale, by: -1 }
          - bond: { who: leaver, with: friend, by: -2 }

  walkabout-after:
    cast: { opener: anyone }
    text: >-
      Two strangers come to the gate with a drawing of it, on the back of an envelope that you recognise. They were
      living in a house forty miles off when its owner came home. The owner has stayed, to see to the garden, and said
      that you were good people. They have brought seed potatoes.
    choices:
      - label: Take them in
        do:
          - tell: They say that the house was empty, and that the owner went all round it, opening the curtains.
          - join: stranger
          - join: stranger
          - give: { item: supplies, count: 4 }
      - label: Take the potatoes
        do:
          - tell: They ask whether they have got the right gate.
          - give: { item: supplies, count: 4 }
          - change: { who: party, field: morale, by: -1 }

  best-shot:
    at: camp
    cast: { killer: anyone }
    if: { missions: { least: 3 } }
    decides: killer
    text: >-
      {killer} has been cutting notches in a door frame, and the children from the road have seen it and started a
      song. This morning {killer} counted them, and then tried to remember one face for each, and got as far as four.
    choices:
      - label: Plane the frame smooth
        if: { has: { item: salvage, count: 1 } }
        do:
          - tell: The children go on singing it, but get the number wrong.
          - take: { item: salvage, count: 1 }
          - change: { who: killer, field: morale, by: 2 }
      - label: Stop trying to remember
        do:
          - tell: "It is much easier. {killer} starts on the other side of the door."
          - change: { who: killer, field: skill, by: 1 }
          - change: { who: killer, field: morale, by: -3 }

  nightmares:
    at: camp
    cast: { dreamer: anyone }
    text: >-
      {dreamer} shouts in the night, always the same three words, loud enough to turn heads in the street. In the
      morning {dreamer} remembers nothing and is rather cheerful. The others have drawn straws for who should bring it
      up.
    choices:
      - label: A sleeping draught
        if: { has: { item: medicine, count: 1 } }
        do:
          - tell: The house is so quiet that nobody else can sleep. The words were ‘hold the lift’.
          - take: { item: medicine, count: 1 }
          - change: { who: dreamer, field: morale, by: 1 }
      - label: "A bed in the cellar, alone"
        do:
          - tell: "{dreamer} asks what for, and is told that it is the snoring."
          - change: { who: dreamer, field: morale, by: -2 }
      - label: Say nothing
        do:
          - tell: By the end of the week something in the street has begun to answer.
          - threat: 1
