pack: farm
name: Hollow Farm
ruleset: cards

haven: { name: Hollow Farm, at: [10, 52], attack: farm-attacked, marks: [3] }

people:
  shona: { name: Shona Bright }

missions:
  farm-attacked:
    like: hold-out
    name: Closing time
    goal: Hold the farm for nine rounds, with at least half of you still standing.
    risk: Lose, and they wreck what you have built
    reward: Your own beds
    briefing: >-
      They have followed the brown signs, and they are coming across every field. The others have taken the animals up
      into the hayloft. Keep the dead busy for **nine rounds**, and they will lose interest. Do not get cornered.
    won: The last of them leaves through the gift shop.
    lost: They have been in every room, and touched everything.
    aims: [{ survive: 9, count: half }]
    lastTurn: 9
    nightfall: 8

backgrounds:
  paramedic: { name: Paramedic, about: "Your health pack, grenades and fire cards have 2 more uses.", knacks: [stocked] }
  gamekeeper: { name: Gamekeeper, about: Your guns hit on a roll that is 2 lower., knacks: [good shot] }
  bouncer: { name: Bouncer, about: "Your club, shield or chainsaw hits on a roll that is 4 lower.", knacks: [brawler] }
  dinner-lady: { name: School cook, about: "You have 2 more HP, and the farm has one mouth fewer to feed.", stats: { hp: 2 }, camp: { thrift: 1 } }

perks:
  thick-coat: { name: Thick coat, about: It stops 1 damage in every round., knacks: [padded] }
  second-wind: { name: Second wind, about: "Once a mission, a blow that would drop you leaves you on 1 HP.", knacks: [second wind] }
  eel: { name: Slippery, about: "Tripping and grasping hands never slow you, and you have 1 more HP.", knacks: [slippery], stats: { hp: 1 } }
  fresh-air: { name: Fresh air, about: You have 3 more HP., stats: { hp: 3 } }
  tin-cans: { name: Tin-can practice, about: Your guns hit on a roll that is 2 lower., knacks: [good shot], if: { not: { trait: gamekeeper } } }
  log-pile: { name: The log pile, about: "Your club, shield or chainsaw hits on a roll that is 4 lower.", knacks: [brawler], if: { not: { trait: bouncer } } }
  bowler:
    name: Spin bowler
    about: You always bring grenades, in place of your weakest card. They and the other blasts hit on a roll that is 4 lower.
    knacks: [good arm]
    gear: [{ name: grenade, count: 1 }]
  big-bag: { name: Big bag, about: "Your health pack, grenades and fire cards have 2 more uses.", knacks: [stocked], if: { not: { trait: paramedic } } }

facilities:
  polytunnel:
    name: Polytunnel
    about: Gives 2 supplies at every camp.
    cost: 3
    art: haven-garden
    each: [{ give: { item: supplies, count: 2 } }]
  first-aid-hut:
    name: First-aid hut
    about: On round 5 of each mission, everyone standing gets 3 HP back.
    cost: 5
    art: haven-infirmary
    events: [{ when: { turn: 5 }, do: [{ tell: You open what the first-aid hut packed for you. }, { heal: { who: party, by: 3 } }] }]
  goat-fence:
    name: Goat-proof fence
    about: When the farm is attacked, over a third fewer of the dead get in. It does not stop the goats.
    cost: 3
    art: haven-walls
    camp: { walls: 3 }
  sewing-room:
    name: Sewing room
    about: Everyone goes out in quilted oven gloves, which stop 1 damage a round, unless a thick coat already does.
    cost: 6
    art: haven-workshop
    knacks: [padded]

letters:
  library:
    to: Mr Tibbs
    about: It is from the library, and it is red.
    text: >-
      Mr Tibbs has the book ready by the door. He had been meaning to bring it back, he says, and then all this. He
      insists on paying the fine, works it out to the day, and counts it into {bearer}'s arms in tins of peaches.
    do: [{ give: { item: supplies, count: 3 } }]
  results:
    to: Shona Bright
    about: It has an exam board's stamp on it.
    text: >-
      Shona Bright has lived on a garage roof since June, and is afraid of nothing but this envelope. She makes
      {bearer} open it. She has got into veterinary college. She asks whether it is true that you have goats.
    do: [{ join: shona }]
  seeds:
    to: Plot 14
    about: It rattles.
    text: >-
      The man on Plot 14 shakes six beans into his hand. They are from his rival on Plot 9, who never would tell him
      the variety. "So he's gone, then," he says. He gives {bearer} Plot 9's shed, which he has been keeping painted.
    do: [{ give: { item: salvage, count: 3 } }]
  invitation:
    to: Oliver, aged 6
    about: There is a dinosaur on the envelope.
    text: >-
      Oliver's father reads it through the letter box. The party was in July. There is some whispering, and then a
      small voice tells {bearer} that Oliver would love to come, and a present is pushed out, wrapped in a road map.
    do: [{ give: { item: medicine } }, { change: { who: bearer, field: hp, by: 1 } }]

epilogues:
  - { about: end, if: { all: [{ fate: alive }, { trait: paramedic }] }, text: "{who} does the goats' feet as well as the people's, and says that the goats complain less." }
  - { about: end, if: { all: [{ fate: alive }, { trait: gamekeeper }] }, text: "{who} starts feeding the pheasants again, and never shoots another." }
  - { about: end, if: { all: [{ fate: alive }, { trait: bouncer }] }, text: "{who} takes the night shift on the gate, and lets everybody in." }
  - { about: end, if: { all: [{ fate: alive }, { trait: dinner-lady }] }, text: "{who} cannot cook for fewer than two hundred, and lives to see the day when that is about right." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} never fired a shot, and had the kettle on every time that the others came home." }
  - { about: end, if: { all: [{ fate: alive }, { stat: { name: games, most: 0 } }] }, text: "{who} keeps the visitors' book going. Under ‘Comments’, people mostly put who they are looking for." }
  - { about: end, if: { fate: alive }, text: "{who} goes home at last, waters the dead plants, and is back by teatime." }
  - { about: end, if: { fate: alive }, text: "{who} still sleeps in outdoor shoes, but has begun to undo the laces." }
  - { about: end, if: { fate: turned }, text: "{who} is seen most mornings at the bus stop, and people take the other road." }
  - { about: end, if: { fate: left }, text: "A postcard comes from {who}, by hand, two years later. It says that the weather is mixed." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "There is a bench for {who}, facing away from the town." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "Nobody uses the mug that was {who}'s, and nobody puts it away." }
  - { about: end, if: { any: [{ fate: dead }, { fate: at-rest }] }, text: "The next kid to be born is called {who}. It eats a hat." }
  - { about: friend, if: { all: [{ fate: alive }, { bond: friend }] }, text: "Ask {who} what it was like, and you will be told a story about {friend}." }
  - { about: letter, if: { letter: dead }, text: "The letter is behind the clock, in case anyone is going that way." }
