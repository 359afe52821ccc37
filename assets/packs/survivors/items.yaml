pack: items
name: Things worth finding
ruleset: survivors

items:
  dressing:
    name: Dressing
    about: Patches two wounds with no test, yours or those of a friend beside you.
    patches: 2
    found: { hospital: 8, pharmacy: 8, school: 3, house: 3, any: 1 }
  suture-kit:
    name: Suture kit
    about: Closes your latest wound for good.
    use: [{ heal: { who: user } }]
    found: { hospital: 6, pharmacy: 3 }
  adrenaline:
    name: Adrenaline
    about: Wins back both points of grit.
    grit: 2
    found: { hospital: 5, pharmacy: 4 }
  whisky:
    name: Whisky
    about: Wins back a point of grit.
    grit: 1
    found: { pub: 8, house: 2, supermarket: 3, office: 3, cafe: 2 }
  flare:
    name: Flare
    about: Thrown up to 16, it draws the dead within 12 for two turns.
    throw: 16
    lure: { within: 12, turns: 2 }
    found: { police: 4, fuel-station: 5, garage: 4, gun-shop: 2, any: 2 }
  alarm-clock:
    name: Alarm clock
    about: Thrown up to 10, it draws the dead within 10 for three turns.
    throw: 10
    lure: { within: 10, turns: 3 }
    found: { house: 5, shop: 3, office: 3, school: 2 }
  firecrackers:
    name: Firecrackers
    about: Thrown up to 12, they draw the dead within 20 for three turns. Alarm +4.
    throw: 12
    lure: { within: 20, turns: 3 }
    use: [{ alarm: 4 }]
    found: { shop: 3, school: 4, supermarket: 3, warehouse: 2 }
  firebomb:
    name: Firebomb
    about: Thrown up to 10, it hits every zombie within 2.
    throw: 10
    blast: 2
    found: { fuel-station: 8, pub: 5, garage: 3, factory: 3, cafe: 3, any: 1 }
  gas-bottle:
    name: Gas bottle
    about: Thrown up to 8, it hits every zombie within 4. Alarm +6.
    throw: 8
    blast: 4
    use: [{ alarm: 6 }]
    found: { cafe: 4, factory: 4, warehouse: 3, fuel-station: 3 }
  extinguisher:
    name: Extinguisher
    about: Its cloud hides everyone within 4 of you for a turn, even in plain sight.
    hides: 4
    found: { office: 4, school: 4, factory: 3, church: 2, any: 1 }
  radio:
    name: Radio
    about: Left playing down a drain, it pulls the town's ear away. Alarm −12.
    use: [{ alarm: -12 }]
    found: { house: 2, police: 3, office: 2, garage: 2, shop: 2 }
  ammunition:
    name: Ammunition
    about: Unpacks into two reloads.
    use: [{ change: { who: user, field: reloads, by: 2 } }]
    found: { gun-shop: 8, police: 6, house: 1 }
  silencer:
    name: Silencer
    about: Your shots raise no alarm, unless from a shotgun.
    silences: true
    found: { gun-shop: 5, police: 4 }
  scope:
    name: Scope
    about: +3 to your shots.
    perks: { shot: 3 }
    found: { gun-shop: 5, police: 2, shop: 1 }
  machete:
    name: Machete
    about: +4 to your blows, and +2 to break free.
    perks: { blow: 4, struggle: 2 }
    found: { house: 2, cafe: 3, warehouse: 3, supermarket: 2, any: 1 }
  crowbar:
    name: Crowbar
    about: +4 to force, barricade, seal and every other task, and +1 to your blows.
    perks: { task: 4, blow: 1 }
    found: { garage: 6, warehouse: 5, factory: 5, any: 2 }
  rope:
    name: Rope
    about: +6 to cross water or a gap.
    perks: { climb: 6 }
    found: { church: 5, warehouse: 3, garage: 2, any: 1 }
  leathers:
    name: Leathers
    about: +3 to health tests, and +3 to break free.
    perks: { health: 3, struggle: 3 }
    found: { garage: 4, police: 3, shop: 3, house: 2, pub: 2, any: 1 }
  keepsake:
    name: Keepsake
    about: +3 to morale, and to rally a friend.
    perks: { morale: 3 }
    found: { church: 8, house: 3, school: 2 }
