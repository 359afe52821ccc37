pack: cold-cargo
name: Cold cargo
ruleset: commandos

haven: { keepers: [miller, signaller, pilot] }

people:
  miller: { name: Madame Aubry, about: She has hidden worse than you. }
  signaller: { name: Corporal Tench, about: He keeps the wireless dry. }
  pilot: { name: Le Goff, face: old-man-kelp, about: He has piloted the harbour for forty years. }

missions:
  billet:
    like: patrol
    name: The doctor's billet
    briefing: >-
      The medical officer who signs for the cargo lodged on the square at Sainte-Odile. Go in, turn out his desk, deal
      with any guard and come back. The guard is at the crossroads, in the rain, without his cape. Your first round
      takes him through the chest. He **looks down at it**, and then starts walking toward you.
    won: The desk holds a loading list. It is six hundred men, by name, under ‘Stores’.
    lost: You come away with nothing but what you saw, and no way to put it in a signal.
  drop:
    like: last-stand
    name: The drop
    goal: Keep the beacon on the air at the hill farm until the aircraft has been.
    briefing: >-
      A Halifax is bringing your explosives, and will home on the set at the hill farm. Madame Aubry says not to worry
      about patrols, as the garrison has drawn no bread for nine days. Then the farmer's dog gets under the cart. There
      are men coming out of the wood, in no formation, and **their breath does not show**.
    won: Twelve containers, of which one is all left boots. The other eleven will do.
    lost: The aircraft circles twice, and takes it all home again.
  wire:
    like: demolition
    name: Inside the wire
    goal: Reach the magazine by night, then get at least half of the raiders back to the boats.
    briefing: >-
      You will have to come here again, so tonight you are only burglars. Get into **the magazine**, take what will be
      useful, and note which hut doors open outward. The men in the huts are standing to their beds, and have been for
      a fortnight. One shot is reveille.
    won: On the way out you drop a pin through the hasp of every hut that you pass.
    lost: They have no officers to double the guard. They simply all stay outside now.
    aims: [{ id: magazine, reach: Magazine, name: the magazine, count: half }, { reach: exit, count: half, after: magazine }]
  pilot:
    like: patrol
    name: The harbour pilot
    goal: Get to the square, destroy as many of the dead as you found, and bring half of the patrol back.
    briefing: >-
      Le Goff has been ordered to take the ship out, and has gone up the church tower at Sainte-Odile instead. He knows
      a channel to the depot steps that is on no chart. He will come down when **the square is clear**, and he has a
      good view of whether it is.
    won: He asks to see your boats, and is sorry that he did.
    lost: The bell rings once, some time after you have gone.
    events:
      - when: { aim: square }
        do: [{ say: { as: pilot, text: "Behind you, messieurs. Also to the left." } }]
  proof:
    like: last-stand
    name: The broadcast
    goal: Hold the wireless post until London has heard enough.
    briefing: >-
      London has asked whether your operator has been drinking. So tonight Tench will send from the hill farm in
      **plain speech, with the microphone open**, for as long as it takes, and the Air Ministry can listen to what
      comes up the hill. The big ones have been seen in the wood.
    won: There is a long silence, and then a different voice asks what you need.
    lost: London regrets that reception was poor.
  draft:
    like: patrol
    name: The last draft
    briefing: >-
      The doctor's best work is kept apart, and is to be walked down to the ship last. It is resting tonight in
      Sainte-Odile. They were a **guards company**, picked for height. Whatever you leave standing in the village, you
      will meet again on the quay.
    won: You count them twice, and collect the discs. Somebody will want to know.
    lost: At dawn they go down the harbour road, and the ground shakes a little.
    supers: { every: 5, grade: regular }
    events:
      - when: { sees: super }
        do: [{ tell: That one had to stoop to get out of the barn. }]
  harbour:
    like: demolition
    name: The spring tide
    goal: Plant both charges by night, then get at least half of the raiders back to the boats.
    briefing: >-
      The ‘Walpurga’ sails at four, to be run aground at Hastings with her hatches open. She is lying against the fuel
      store, and will be steered over by the radar. **Blow both**, and she burns where she is. There is nobody alive
      in the depot to hear you, and every one of them is listening.
    won: She burns to the waterline. Nobody jumps.
    lost: At four o'clock, without a light or a voice, she casts off.
    encounters: 1
    events:
      - when: { turn: 1 }
        if: { flag: stores }
        do: [{ tell: You have the pick of eleven containers. }, { change: { who: party, field: grenade, by: 2 } }]
      - when: { turn: 1 }
        if: { flag: channel }
        do: [{ tell: "Le Goff brings you in under the steps without wetting an oar, and hands round his flask." }, { heal: { who: party, by: 2 } }, { change: { who: party, field: smoke, by: 1 } }]
      - when: { turn: 2 }
        if: { flag: huts-pinned }
        do: [{ tell: The pins are still in the hasps. One hut will not be turning out. }, { remove: { who: any, at: Guardroom } }]
      - when: { turn: 4 }
        if: { not: { flag: list } }
        do:
          - tell: The loading list would have told you that there is a second shift.
          - spawn: { unit: zombie, count: 3, at: entry }
      - when: { turn: 5 }
        if: { flag: believed }
        do: [{ tell: "One Mosquito, at mast height. It puts its bombs through the bunkhouse door." }, { remove: { who: any, at: Bunkhouse } }]
      - when: { turn: 6 }
        if: { not: { flag: no-guards } }
        do: [{ tell: The guards company has come down to embark. }, { spawn: { unit: super, count: 2, at: entry } }]

arc:
  order: 1
  goal: Find out what is being loaded at the harbour depot, and see that it does not sail.
  premise: >-
    France, October 1943. A refrigerated ship has been loading for three weeks, by night, and has taken on no food or
    water. London would like to know why. You are put ashore with a wireless and a fortnight's rations, to lie up in
    Madame Aubry's cider mill. It is thought to be a quiet job.
  acts:
    - { name: Reconnaissance, text: "Signal from London: AVOID CONTACT. ENEMY MORALE BELIEVED LOW." }
    - { name: Say again, text: "Signal from London: YOUR LAST CORRUPT. FOR DEAD READ WHAT." }
    - { name: The moon period, text: "Signal from London: SHIP SAILS ON SPRING TIDE. USE OWN DISCRETION." }
  begin: [{ join: miller }, { join: signaller }, { give: { item: salvage, count: 2 } }, { give: { item: medicine } }]
  start: [billet, drop]
  finale: harbour
  longest: 4
  threat: 9
  places:
    billet:
      mission: billet
      about: The medical officer's papers should say what the cargo is.
      reward: The loading list
      at: [36, 62]
      art: place-house
      act: 1
      patience: 1
      opens: [inside, tower]
      won: [{ set: list }]
      taken: [{ tell: Somebody has burnt the doctor's papers. }]
    drop:
      mission: drop
      about: An aircraft can bring stores on one night only.
      reward: Grenades for the last night
      at: [26, 26]
      art: place-farm
      act: 1
      patience: 1
      opens: [inside, tower]
      won: [{ set: stores }, { give: { item: salvage } }]
    inside:
      mission: wire
      about: Get into the depot and out again, and leave it easier for next time.
      reward: One barracks shut for good
      at: [70, 34]
      art: place-works
      act: 2
      patience: 1
      pressure: 1.3
      opens: [proof, draft]
      won: [{ set: huts-pinned }]
      lost: [{ threat: 1 }]
    tower:
      mission: pilot
      about: The harbour pilot is up a church tower, and knows a way in, and a way home.
      reward: A quiet landing
      at: [50, 78]
      art: place-church
      act: 2
      patience: 1
      opens: [proof, draft]
      won: [{ set: channel }, { join: pilot }]
    proof:
      mission: proof
      about: Make London listen.
      reward: An aircraft on the last night
      at: [48, 14]
      art: place-tower
      act: 3
      patience: 1
      opens: [harbour]
      won: [{ set: believed }]
    draft:
      mission: draft
      about: The strongest of them have not gone aboard yet.
      reward: No super zombies on the quay
      at: [68, 70]
      art: place-house
      act: 3
      patience: 1
      pressure: 0.9
      opens: [harbour]
      won: [{ set: no-guards }]
    harbour: { mission: harbour, about: She sails tonight., reward: England, at: [90, 46], art: place-ship, act: 3 }
  endings:
    - id: gazetted
      name: Most secret
      if: { all: [{ won: finale }, { flag: believed }] }
      text: >-
        A destroyer is waiting at the rendezvous, with a doctor, a cage and a man from no ministry. You are looked at
        all over, and thanked. The file is closed for a hundred years. He asks, as he is putting on his hat, whether
        you happened to bring any of it back, and seems a little disappointed.
    - id: names
      name: Six hundred letters
      if: { all: [{ won: finale }, { flag: list }] }
      text: >-
        It goes down as a raid on a fuel store. But you kept the loading list, and after the war you share it out, and
        write to six hundred German families that he died at his post, in October, and felt nothing. Some of them
        still send a card.
    - id: fuel-store
      name: A fuel store
      if: { won: finale }
      text: >-
        You have no papers and no witness that London will hear. The report is sent back twice, until it says that a
        merchant ship was damaged. There is a reprimand for the loss of a wireless. In Hastings, that morning, people
        queue for fish.
    - id: mid-channel
      name: Mid-Channel
      if: { all: [{ lost: finale }, { flag: believed }] }
      text: >-
        Tench gets off one signal, and this time it is read. Beaufighters find her at first light, eleven miles out,
        and she sinks in four minutes. It is not deep there. The Home Guard is told to watch the beaches at low tide,
        and is not told for what.
    - id: church-bells
      name: Church bells
      text: >-
        The wireless at the mill can still receive. On Thursday the nine o'clock news says that a drifting ship has
        come ashore in Sussex, and that local people have gone down to help. On Friday there is only music.
