pack: epilogues
name: Afterwards
ruleset: survivors

epilogues:
  - about: end
    if: { all: [{ fate: alive }, { trait: nurse }] }
    text: "People still come to {who} with things that they should have shown someone sooner, and are still told so."
  - about: end
    if: { all: [{ fate: alive }, { trait: postie }] }
    text: "{who} goes back on the round. It is longer than it was, and there are fewer doors."
  - about: end
    if: { all: [{ fate: alive }, { trait: locksmith }] }
    text: "{who} fits good locks for anyone who asks, and sleeps with the door open."
  - about: end
    if: { all: [{ fate: alive }, { trait: burglar }] }
    text: "{who} begins putting things back, one house at a time, from memory."
  - about: end
    if: { all: [{ fate: alive }, { trait: farmer }] }
    text: "{who} has a field under the plough by March, and complains about the weather as if nothing had happened."
  - about: end
    if: { all: [{ fate: alive }, { trait: vet }] }
    text: "{who} is called Doctor now, and has given up explaining."
  - about: end
    if: { all: [{ fate: alive }, { trait: cook }] }
    text: "{who} never again opens a tin without first apologising to the table."
  - about: end
    if: { all: [{ fate: alive }, { trait: teacher }] }
    text: "{who} starts with four pupils and a door for a blackboard, and leaves this year out of the history."
  - about: end
    if: { all: [{ fate: alive }, { trait: mechanic }] }
    text: "{who} gets a washing machine going, and people walk miles to watch it."
  - about: end
    if: { all: [{ fate: alive }, { trait: soldier }] }
    text: "{who} cleans the gun every Sunday, and one Sunday forgets."
  - about: end
    if: { all: [{ fate: alive }, { trait: chaplain }] }
    text: "{who} says the names each year, in the order in which they went, and needs no list."
  - about: end
    if: { all: [{ fate: alive }, { trait: courier }] }
    text: "{who} cannot sleep three nights in one place, and so becomes the news."
  - about: end
    if: { all: [{ fate: alive }, { won: finale }] }
    text: "{who} lives to be asked what it was like, and says that there was a lot of walking."
  - about: end
    if: { all: [{ fate: alive }, { won: finale }] }
    text: "{who} takes up something slow, with bees."
  - about: end
    if: { fate: alive }
    text: "{who} still sits facing the door."
  - about: end
    if: { fate: alive }
    text: "{who} keeps a bag packed, and in time uses it only for picnics."
  - about: end
    if: { fate: alive }
    text: "{who} goes on, because there is usually something that needs doing in the morning."
  - about: end
    if: { all: [{ fate: dead }, { stat: { name: games, most: 0 } }] }
    text: "Nobody had known {who} for long. They find that they have kept the mug."
  - about: end
    if: { all: [{ fate: dead }, { stat: { name: games, least: 4 } }] }
    text: "{who} came so far that for weeks people go on counting one too many."
  - about: end
    if: { fate: dead }
    text: "There is a way of tying a bootlace that everyone learnt from {who}, and it is passed on."
  - about: end
    if: { fate: dead }
    text: "The name is cut into the gatepost, low down, where the rain will not get at it."
  - about: end
    if: { fate: dead }
    text: "They tell a story about {who} and a ladder. It gets better every year."
  - about: end
    if: { fate: dead }
    text: "Somebody still takes {who}'s watch, the one from two until four, and calls it that."
  - about: end
    if: { fate: turned }
    text: "{who} is seen now and then, on one road or another, always heading roughly for home."
  - about: end
    if: { fate: turned }
    text: "Those who go out are told what {who} was wearing, and to take another street."
  - about: end
    if: { fate: at-rest }
    text: "{who} was found, and it was done by someone who knew the name."
  - about: end
    if: { fate: left }
    text: "Nothing more is heard of {who}, which people choose to take as good news."
  - about: end
    if: { fate: left }
    text: "Years later there is a jar of honey on the step, with no note, and some think of {who}."
  - about: end
    if: { fate: dead }
    text: "Whenever the stove will not light, somebody says that {who} had the knack."
  - about: end
    if: { fate: dead }
    text: "A book turns up with {who}'s place still marked in it, forty pages from the end."
  - about: end
    if: { fate: dead }
    text: "They plant a plum tree, because {who} once said something about plums."
  - about: end
    if: { fate: turned }
    text: "Somebody thought that they saw {who} in a crowd by the river, and has not said so."
  - about: end
    if: { fate: turned }
    text: "{who} is still out there in a coat that was lent, and the lender is glad that it is warm."
  - about: end
    if: { fate: turned }
    text: "Nobody will say that {who} is dead, and so nobody has had to say the rest."
  - about: end
    if: { fate: left }
    text: "{who} is heard of once, a long way west, mending somebody else's roof."
  - about: end
    if: { fate: alive }
    text: "{who} learns to leave food on a plate, though it takes years."
  - about: end
    if: { fate: alive }
    text: "{who} is the one who remembers everybody's birthday, the dead's included."
  - about: bond
    if: { all: [{ fate: alive }, { bond: friend }] }
    text: "{who} never quite loses the habit of looking round for {friend}."
  - about: bond
    if: { all: [{ fate: alive }, { bond: friend }] }
    text: "There is one day that {who} will talk about with {friend} and nobody else."
  - about: bond
    if: { all: [{ fate: alive }, { bond: friend }] }
    text: "Asked once who had been the bravest, {who} said {friend}, before the question was finished."
  - about: bond
    if: { all: [{ not: { fate: alive } }, { bond: friend }] }
    text: "It was {friend} that {who} would have wanted told first."
  - about: bond
    if: { all: [{ fate: alive }, { bond: rival }] }
    text: "One quarrel is never made up. {who} would miss it."
  - about: letter
    if: { letter: delivered }
    text: "One letter got there because of {who}."
  - about: letter
    if: { letter: delivered }
    text: "Somewhere a letter is kept in a drawer, and the person who brought it is remembered as taller than {who} was."
  - about: letter
    if: { letter: carried }
    text: "The letter is behind the clock. {who} means to see to it."
  - about: letter
    if: { letter: carried }
    text: "The letter has worn as soft as cloth, and {who} still has not read it."
  - about: letter
    if: { letter: dead }
    text: "The letter went with {who}, and somebody is still waiting for the post."
  - about: tally
    if: { stat: { name: kills, least: 50 } }
    text: "Others have tried to total what {who} put down. {who} never did."
  - about: tally
    if: { all: [{ stat: { name: games, least: 3 } }, { stat: { name: kills, most: 8 } }] }
    text: "{who} got through it with hardly a shot, and was right to be proud of that."
