pack: backgrounds
name: What they were
ruleset: survivors

backgrounds:
  nurse:
    name: Nurse
    about: Each turn patches one wound within 3, for free and without fail. Nursing heals 3 more days.
    knacks: [triage]
    camp: { nurse: 3 }
  postie:
    name: Postie
    about: Walks and jogs 1 further. Scouting counts double.
    knacks: [long-stride]
    camp: { scout: 1 }
  locksmith:
    name: Locksmith
    about: No lock, door, window or fence slows them. Never fails to force, barricade, seal or take a load.
    knacks: [keys, deft, vault]
  burglar:
    name: Burglar
    about: Wakes nothing by searching, or by passing a building. Foraging brings 1 more.
    knacks: [soft-search, light-step]
    camp: { forage: 1 }
  farmer:
    name: Farmer
    about: A shout or stone always draws the dead off, and for 3 turns. Foraging brings 1 more.
    knacks: [drover]
    camp: { forage: 1 }
  vet:
    name: Vet
    about: Sets out with a suture kit, which closes a wound. No morale test for anyone's wound.
    gear: [{ name: suture-kit, count: 1 }]
    knacks: [hardened]
  cook:
    name: Cook
    about: Every blow that lands destroys an ordinary zombie. The haven feeds one mouth for free.
    knacks: [killing-blow]
    camp: { thrift: 1 }
  teacher:
    name: Teacher
    about: Others who can see the teacher have +2 morale. Gains 1 more experience a mission.
    knacks: [steadying]
    camp: { experience: 1 }
  mechanic:
    name: Mechanic
    about: Sets out with a firebomb, which hits every zombie within 2. Building gives 1 more salvage.
    gear: [{ name: firebomb, count: 1 }]
    camp: { build: 1 }
  soldier:
    name: Soldier
    about: Fires one more shot when standing still. Sets out with at least 2 reloads.
    gear: [{ name: reloads, count: 2 }]
    knacks: [second-shot]
  chaplain:
    name: Chaplain
    about: Anyone in a panic who can see the chaplain rallies that turn. Carries a keepsake, for +3 morale.
    gear: [{ name: keepsake, count: 1 }]
    knacks: [beacon]
  courier:
    name: Courier
    about: Can run every turn, and is never winded.
    knacks: [tireless]
