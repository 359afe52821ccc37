pack: units
name: The book's units
ruleset: mayhem

units:
  zombie:
    name: zombie
    side: dead
    art: walker
    ws: 2
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 2
    attacks: 1
    leadership: 4
    save: 5
    melee: { name: grasp, strength: 3 }
    traits: [mob]
  plague:
    name: plague zombie
    side: dead
    art: plague-zombie
    ws: 2
    strength: 3
    toughness: 4
    wounds: 1
    initiative: 1
    attacks: 1
    leadership: 5
    save: 6
    melee: { name: bludgeon, strength: 3 }
    traits: [shrug, venom]
  apex:
    name: apex mutant
    side: dead
    art: apex-mutant
    ws: 5
    bs: 2
    strength: 6
    toughness: 5
    wounds: 5
    initiative: 4
    attacks: 4
    leadership: 10
    save: 4
    melee: { name: talons, strength: 6, ap: -2, damage: d3 }
    traits: [relentless, terror]
  hero:
    name: hero
    side: living
    art: armoured-hero
    ws: 5
    bs: 5
    strength: 4
    toughness: 4
    wounds: 3
    initiative: 4
    attacks: 3
    leadership: 9
    save: 3
    plural: heroes
    melee: { name: blade, strength: 4 }
    gun: { name: heavy rifle, range: 24, rapidFire: true, strength: 4, ap: -1 }
    traits: [hero]
  veteran:
    name: veteran
    side: living
    art: veteran
    ws: 3
    bs: 3
    strength: 3
    toughness: 3
    wounds: 1
    initiative: 3
    attacks: 1
    leadership: 7
    save: 5
    models: 5
    melee: { name: bayonet, strength: 3 }
    gun: { name: rifle, range: 24, rapidFire: true, strength: 3 }
    grenade: { name: grenades, range: 8, strength: 3 }
    traits: [drilled]
