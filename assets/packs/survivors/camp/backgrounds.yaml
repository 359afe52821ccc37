pack: backgrounds
name: What they were
ruleset: survivors

backgrounds:
  nurse:
    name: Nurse
    about: Each turn patches a wound within 3, for free. Tests morale less often. Nursing heals 3 more days.
    knacks: [triage, cool]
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
    about: Wakes nothing by searching or passing. Sets out with an alarm clock to throw. Forages 1 more.
    gear: [{ name: alarm-clock, count: 1 }]
    knacks: [soft-search, light-step]
    camp: { forage: 1 }
  farmer:
    name: Farmer
    about: A shout or stone always draws the dead off, and for 3 turns. Foraging brings 1 more.
    knacks: [drover]
    camp: { forage: 1 }
  vet:
    name: Vet
    about: Can shoot any zombie in sight. Sets out with a suture kit. No morale test for anyone's wound.
    gear: [{ name: suture-kit, count: 1 }]
    knacks: [hardened, any-target]
  cook:
    name: Cook
    about: Every blow that lands destroys an ordinary zombie. Sets out with a gas bottle. Feeds 1 mouth free.
    gear: [{ name: gas-bottle, count: 1 }]
    knacks: [killing-blow]
    camp: { thrift: 1 }
  teacher:
    name: Teacher
    about: Others in sight have +2 morale. Sets out with confiscated firecrackers. +1 experience a mission.
    gear: [{ name: firecrackers, count: 1 }]
    knacks: [steadying]
    camp: { experience: 1 }
  mechanic:
    name: Mechanic
    about: Sets out with a firebomb, which hits every zombie within 2. Building gives 1 more salvage.
    gear: [{ name: firebomb, count: 1 }]
    camp: { build: 1 }
  soldier:
    name: Soldier
    about: Fires one more shot when standing still, and reloads for free. Sets out with at least 2 reloads.
    gear: [{ name: reloads, count: 2 }]
    knacks: [second-shot, quick-load]
  chaplain:
    name: Chaplain
    about: Anyone in a panic who can see the chaplain rallies that turn. Carries a keepsake, for +3 morale.
    gear: [{ name: keepsake, count: 1 }]
    knacks: [beacon]
  courier:
    name: Courier
    about: Can run every turn, and is never winded.
    knacks: [tireless]
