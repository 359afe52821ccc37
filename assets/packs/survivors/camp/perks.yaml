pack: perks
name: What they learn
ruleset: survivors

perks:
  # With a gun
  run-and-gun:
    name: Run and gun
    about: Can shoot after a run, at −2.
    knacks: [run-and-gun]
    if: { not: { any: [{ trait: bad-knee }, { trait: wooden-leg }] } }
  planted-feet:
    name: Planted feet
    about: Fires one more shot when standing still.
    knacks: [second-shot]
    if: { not: { background: soldier } }
  picks-a-target:
    name: Picks a target
    about: Can shoot any zombie in sight, however far back. +1 skill.
    knacks: [any-target]
    if: { not: { background: vet } }
    stats: { skill: 1 }
  taped-magazines:
    name: Taped magazines
    about: An empty weapon is reloaded for free at the turn's end. Sets out with 3 reloads.
    knacks: [quick-load]
    gear: [{ name: reloads, count: 3 }]
  from-the-hip:
    name: From the hip
    about: A free shot at a zombie that reaches you, unless held, panicking or using a shotgun.
    knacks: [snap-shot]
    if: { not: { any: [{ trait: bad-shoulder }, { background: soldier }] } }
  guardian:
    name: Guardian
    about: +4 to shots that cover a friend. +1 morale.
    knacks: [guardian]
    stats: { morale: 1 }

  # Hand to hand
  first-in:
    name: First in
    about: Always strikes before the dead do.
    knacks: [first-blow]
    if: { not: { trait: bad-knee } }
  backswing:
    name: Backswing
    about: Strikes twice in every melee.
    knacks: [two-blows]
  loose-coat:
    name: Loose coat
    about: Always breaks free when only one zombie has hold.
    knacks: [slippery]
    if: { not: { trait: empty-sleeve } }
  back-to-the-wall:
    name: Back to the wall
    about: The dead get no bonus for crowding you, to bite or to hold.
    knacks: [back-to-wall]
  cornered:
    name: Cornered
    about: +4 to shots and blows while carrying two wounds or more.
    knacks: [cornered]

  # Staying alive
  lucky:
    name: Lucky
    about: Once a mission, a bite that would wound you misses.
    knacks: [lucky]
  taped-sleeves:
    name: Taped sleeves
    about: The first bite of each mission wounds, but cannot infect.
    knacks: [clean-bite]
    if: { not: { trait: eight-fingers } }
  walks-it-off:
    name: Walks it off
    about: Wounds never slow you. +1 health.
    knacks: [dogged]
    stats: { health: 1 }
  needle-and-thread:
    name: Needle and thread
    about: Patching never fails, even on yourself, and sees to all of someone's wounds at once.
    knacks: [medic, thorough]
    if: { not: { background: nurse } }
  back-door:
    name: Back door
    about: The roll for your life, when you run for it or are left behind, is at least 90%.
    knacks: [bolt-hole]

  # Nerve
  stubborn:
    name: Stubborn
    about: Has a third point of grit.
    knacks: [deep-grit]
  all-in:
    name: All in
    about: Grit adds 8 to your tests, not 4.
    knacks: [all-in]
    if: { not: { background: cook } }
  taste-for-it:
    name: A taste for it
    about: Destroying a zombie that is next to you wins back 1 grit.
    knacks: [battle-joy]
  cool-head:
    name: Cool head
    about: No morale test for an ambush, for melee, for reloading or for running dry.
    knacks: [cool]
    if: { not: { background: nurse } }
  seen-worse:
    name: Seen worse
    about: No morale test for a wound, yours or anyone's.
    knacks: [hardened]
    if: { not: { any: [{ background: vet }, { trait: stitched-belly }] } }
  rooted:
    name: Rooted
    about: Once a mission, a panic is only a turn frozen to the spot. +1 morale.
    knacks: [rooted]
    stats: { morale: 1 }

  # Getting about
  over-the-top:
    name: Over the top
    about: Windows, fences and shut doors cost no distance, and tall fences need no leg up.
    knacks: [vault]
    if: { not: { any: [{ background: locksmith }, { background: burglar }] } }
  second-wind:
    name: Second wind
    about: Can run every turn, and is never winded.
    knacks: [tireless]
    if: { not: { any: [{ background: courier }, { trait: bad-knee }, { trait: wooden-leg }] } }
  keeps-still:
    name: Keeps still
    about: Can hide in plain sight, if no zombie that sees you is within 6.
    knacks: [ghost]
    if: { not: { trait: whistle } }

  # What they carry
  magpie:
    name: Magpie
    about: Carries 2 more items, and a search never comes up empty.
    knacks: [pockets, sure-find]
  flare-maker:
    name: Flare maker
    about: Sets out with a flare, which draws off the dead within 12 for two turns.
    gear: [{ name: flare, count: 1 }]
  old-hand:
    name: Old hand
    about: +1 skill, +1 health and +1 morale.
    stats: { skill: 1, health: 1, morale: 1 }
    if: { stat: { name: games, least: 3 } }
