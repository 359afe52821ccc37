pack: scars
name: What it leaves
ruleset: survivors

scars:
  bad-knee:
    name: Bad knee
    about: Cannot run. Has learnt to stand and fight, and always strikes first.
    from: [legs]
    text: "{who}'s knee sets crooked, and can tell when it is going to rain."
    knacks: [no-run, first-blow]
  dropped-foot:
    name: Dropped foot
    about: −4 to tasks, swimming and jumps. Treads so carefully that passing a building wakes nothing.
    from: [legs]
    text: "{who} can no longer feel the left foot, and has to watch it to know where it is."
    knacks: [clumsy, light-step]
  stitched-belly:
    name: Stitched belly
    about: −1 health. After that, no wound calls for a morale test.
    from: [abdomen]
    text: "It takes thirty-one stitches, in fishing line. {who} is awake, and does the counting."
    stats: { health: -1 }
    knacks: [hardened]
  small-appetite:
    name: No appetite
    about: −1 health. Eats so little that the haven feeds one mouth fewer.
    from: [abdomen]
    text: "{who} manages three spoonfuls now, and slides the bowl to whoever is nearest."
    stats: { health: -1 }
    camp: { thrift: 1 }
  eight-fingers:
    name: Eight fingers
    about: −4 to tasks, swimming and jumps. Wraps up now, so a mission's first bite cannot infect.
    from: [arm]
    text: "Two of {who}'s fingers have to come off. The ring goes on a bootlace."
    knacks: [clumsy, clean-bite]
  bad-shoulder:
    name: Bad shoulder
    about: −2 to blows. Shoots before it comes to that, with a free shot at a zombie that closes.
    from: [arm, chest]
    text: "{who} cannot lift one arm past the shoulder, and has to be helped into a coat."
    knacks: [weak-blow, snap-shot]
  whistle:
    name: The whistle
    about: Breathes too loudly to hide.
    from: [chest]
    text: "A rib heals inward. At night everyone can tell which one is {who}."
    knacks: [no-hide]
  one-eye:
    name: One eye
    about: −2 to shots. +2 morale, since the worst has happened.
    from: [head]
    text: "The eye cannot be saved. {who} cuts a patch from a school blazer, and keeps the badge on it."
    knacks: [bad-aim]
    stats: { morale: 2 }
  bad-nights:
    name: Bad nights
    about: Has 1 grit less. Is up at all hours, so scouting counts double.
    from: [head, chest, arm]
    text: "The wound closes. {who} goes on feeling the teeth, at about three each morning."
    knacks: [short-grit]
    camp: { scout: 1 }
  empty-sleeve:
    name: Empty sleeve
    about: −2 to shots and blows, and carries 1 item less. Always slips a single zombie's hold.
    from: [saw-arm]
    text: "{who} wakes, and reaches for the water with an arm that is in the yard."
    knacks: [bad-aim, weak-blow, one-hand, slippery]
  wooden-leg:
    name: Wooden leg
    about: Cannot run, and has −4 to tasks, swimming and jumps. Further wounds never slow them.
    from: [saw-legs]
    text: "The new leg comes off the kitchen table. {who} is on it in a week, and the table has a brick."
    knacks: [no-run, clumsy, dogged]
