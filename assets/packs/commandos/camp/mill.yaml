pack: mill
name: The cider mill
ruleset: commandos

haven: { name: the mill, at: [10, 54], attack: mill-attacked, marks: [3] }

people:
  solange: { name: Solange Perrin }

missions:
  mill-attacked:
    like: last-stand
    name: Stand to
    goal: Hold the wireless post in the mill yard until it is light.
    risk: Lose, and they wreck what you have built
    reward: Somewhere to lie up
    briefing: >-
      The tins on the orchard wire began rattling at two, and have not stopped. There is nowhere else in France that
      will have you. **Keep them off the wireless** until it is light. The people of the house have been asked to stay
      in the cellar, and have come up with a gun.
    won: Stand down. There is a party told off to dig.
    lost: You watch from the orchard while they go through the mill.
    aims: [{ hold: post }]
    events: []
    encounters: 0
    lastTurn: 10

backgrounds:
  ghillie: { name: Ghillie, about: Takes no penalty for firing past half range., knacks: [long shot] }
  quarryman: { name: Quarryman, about: "Does twice the work on a charge, and carries a grenade more.", knacks: [sapper], gear: [{ name: grenade, count: 1 }] }
  student: { name: Medical student, about: "Is a medic, and nurses 3 days better.", knacks: [medic], camp: { nurse: 3 } }
  undertaker: { name: Undertaker, about: Tests nerve against a crowd of the dead as against one., knacks: [unshakable] }

perks:
  marksman: { name: Marksman, about: +1 to damage with any gun., knacks: [marksman], if: { stat: { name: kills, most: 9 } } }
  knife: { name: Knife work, about: "+2 to damage with the knife, which makes no noise.", knacks: [silent killer] }
  hip: { name: From the hip, about: Takes no penalty for firing on the advance., knacks: [snap shot] }
  bren: { name: Bren gunner, about: "Carries a light machine gun on every mission: four shots, and four dice of noise.", knacks: [gunner] }
  bomber: { name: Bomber, about: Carries two more grenades., gear: [{ name: grenade, count: 2 }] }
  lifebuoy: { name: Flame pack, about: Carries two bursts of flamethrower., gear: [{ name: flamethrower, count: 2 }] }
  old-sweat: { name: Old sweat, about: "+1 quality, for every order test, and +1 to the roll against infection.", stats: { quality: 1 }, camp: { infection: 1 } }
  dressings: { name: Field dressings, about: Is a medic., knacks: [medic], if: { not: { trait: student } } }

facilities:
  aid-post:
    name: Aid post
    about: +1 to every roll against infection, and nursing heals 4 more days.
    cost: 4
    art: haven-infirmary
    camp: { infection: 1, nurse: 4 }
  armourer:
    name: Armourer's bench
    about: Everyone sets out with a grenade more, made from a cider tin, unless they already bring spares.
    cost: 5
    art: haven-workshop
    gear: [{ name: grenade, count: 1 }]
  wire:
    name: Wire and pits
    about: When the mill is attacked, over a third fewer of the dead get through.
    cost: 3
    art: haven-walls
    camp: { walls: 3 }
  loft:
    name: Observation post
    about: Scouting counts double, and the watch takes 1 off the threat at every camp.
    cost: 5
    art: haven-watchtower
    camp: { scout: 1 }
    each: [{ threat: -1 }]

letters:
  prisoner:
    to: Madame Roux
    about: It has come from a prison camp by way of Lisbon and Kent.
    text: >-
      Madame Roux reads that her husband is well, and that she is to be sure to prune the pear tree. It is dated 1941.
      She takes {bearer} round the back to see the tree, so that somebody can tell him, and then digs up a ham.
    do: [{ give: { item: supplies, count: 3 } }]
  orderly:
    to: Gefreiter Lenz
    about: It was in a dead man's tunic, and has no stamp.
    text: >-
      Lenz is a medical orderly, alive, in a hen house. The letter is from his brother, and says not to take the
      injection. He says that he knows; he gave it to him. He hands {bearer} his satchel, and does not want to be
      taken prisoner, or anywhere.
    do: [{ give: { item: medicine, count: 2 } }]
  half-note:
    to: the blacksmith
    about: It holds half of a fifty-franc note.
    text: >-
      The blacksmith fetches the other half from behind a saint, and fits them together. He has been waiting since the
      spring for orders to rise against the Germans. He asks {bearer} whether these still count, and lifts the floor.
    do: [{ give: { item: salvage, count: 3 } }]
  daughter:
    to: Solange Perrin
    about: A Free French sailor pressed it on you at Newhaven.
    text: >-
      It is a proposal of marriage, with a space left for the answer. Solange Perrin says that he always was lazy. She
      will not trust it to {bearer}, who looks likely to be killed, and goes to get her bicycle and her father's gun.
    do: [{ join: solange }]

epilogues:
  - { about: end, if: { all: [{ fate: alive }, { trait: ghillie }] }, text: "{who} goes back to the hill, and will not take a gentleman out who cannot kill with one shot." }
  - { about: end, if: { all: [{ fate: alive }, { trait: quarryman }] }, text: "{who} works thirty more years in slate, and asks for a very heavy stone." }
  - { about: end, if: { all: [{ fate: alive }, { trait: student }] }, text: "{who} qualifies, and is known for the time taken over a death certificate." }
  - { about: end, if: { all: [{ fate: alive }, { trait: undertaker }] }, text: "{who} takes over the firm, and moves it into cremation." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} is asked to sign a paper that says that none of it happened, and corrects the spelling." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} leaves a lamp in the mill window every October, and a loaded gun beside it." }
  - { about: end, if: { fate: alive }, text: "{who} tells the children that it was mostly waiting about." }
  - { about: end, if: { fate: alive }, text: "{who} keeps a pub in Deal, and sits facing the cellar door." }
  - { about: end, if: { fate: alive }, text: "{who} stays in the army, where nobody asks." }
  - { about: end, if: { fate: alive }, text: "{who} goes to one reunion, as far as the car park." }
  - { about: end, if: { fate: alive }, text: "{who} drives a bus, and cannot bear a queue that does not talk." }
  - { about: end, if: { fate: turned }, text: "{who} is posted missing. In that part of France they know where." }
  - { about: end, if: { fate: turned }, text: "A farmer meets {who} in 1946, still heading for the boats." }
  - { about: end, if: { fate: turned }, text: "{who}'s mother is told that there is no body, which is not the difficulty." }
  - { about: end, if: { fate: left }, text: "{who} is said to have reached Spain." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "The telegram about {who} says that it was instantaneous." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "{who}'s kit is auctioned in the troop, by custom, and a comb fetches four pounds." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "A French family that never met {who} does the grave on Sundays." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "{who} is on the memorial at home, under a date on which nothing happened." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "{who} had left an envelope with the padre. It holds a pawn ticket and an apology." }
  - { about: friend, if: { all: [{ fate: alive }, { bond: friend }] }, text: "There is one photograph on the piano, and it is of {friend}." }
  - { about: letter, if: { letter: dead }, text: "The letter comes home with the effects, marked ‘Unable to deliver’." }
