pack: backgrounds
name: What they were
ruleset: survivors

backgrounds:
  nurse:
    name: Nurse
    about: Patches a wound within 3 each turn, for free. No morale test for ambush, melee or an empty gun.
    knacks: [triage, cool]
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
    about: Wakes nothing by searching or passing. No window, fence or shut door slows them. Forages 1 more.
    knacks: [soft-search, light-step, vault]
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
    about: Every blow that lands destroys an ordinary zombie. Grit adds 8, not 4. Feeds one mouth for free.
    knacks: [killing-blow, all-in]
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
    about: One more shot when standing still, and a free one at a zombie that closes. Brings 2 reloads.
    gear: [{ name: reloads, count: 2 }]
    knacks: [second-shot, snap-shot]
  chaplain:
    name: Chaplain
    about: Anyone in a panic who can see the chaplain rallies that turn. Carries a keepsake, for +3 morale.
    gear: [{ name: keepsake, count: 1 }]
    knacks: [beacon]
  courier:
    name: Courier
    about: Can run every turn, and is never winded.
    knacks: [tireless]
