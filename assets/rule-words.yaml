# What beginners type into /rules, for each entry whose title does not say it. Any form of a word finds it.
# An entry is a rule's id, or a book's name and a heading. `win` also shows the aim of the game being played.

playing/starting-a-game: start begin join lobby new friend invite bots companion settings
playing/a-turn: play order panel button tap change undo cancel odds chance percent
playing/deadlines: time limit late timer clock weekend pause resume
playing/when-people-go-quiet: reminder ping notification away holiday vacation afk absent quit
playing/standing-orders: auto autopilot automatic stance follow
playing/the-game-s-master: gm admin rewind
playing/checking-the-dice: cheat fair seed random rigged verify

G1: map grid square coordinate column row
G3: block stack
G4: range diagonal measure
G5: adjacent touch next
G6: see line hidden los cover
G7: fog secret

survivors/the-basics: skill test roll dice d20 check
S1: stats character task door lock barricade open
S2: die dead killed health hp life revive respawn
S4: runner walker stumbler crawler type kind speed
S8: easy normal hard book level
S9: turn sequence phase first initiative
S10: spawn arrive wave
S12: move movement walk run jog creep sneak cautious go sprint speed still
S13: tired
S14: chase
S16: aim
S17: shoot gun attack miss hit
S18: kill destroy damage headshot
S20: ammo reload bullet weapon pistol rifle bow
S22: bomb explosive throw
S23: melee fight close combat
S26: hurt injury bite bitten
S28: morale fear scared nerve
S31: frozen freeze
S32: flee
S39: win victory lose defeat goal objective end
S40: campaign
S42: turning virus cure medicine
S43: rest
S44: stairs ladder window fence upstairs
S45: elevator
S48: swim river
S49: car drive truck van
S50: jump

cards/the-basics: dice d20 d8
C2: move walk run go creep climb action
C3: attack shoot hit fight skill test miss critical jam
C4: die dead death health heal hurt revive
C10: weapon gun ammo reload rifle shotgun grenade club
C14: loot item pick search
C15: win victory lose defeat goal objective

B1: skill test stats
B2: turn initiative sequence
B3: move walk run go creep sneak advance ambush
B4: shoot attack gun fire miss
B5: die dead death health hurt
B10: noise loud alarm reinforcement
B14: melee fight knife
B15: morale panic fear
B21: win victory lose defeat goal objective

M1: turn sequence
M2: move walk run go creep advance
M4: attack gun hit miss
M8: melee fight
M10: spawn wave reinforcement
M18: die dead death health hurt damage save armour
M19: points detonate explosive
M27: win victory lose defeat goal objective

L1: move walk run go creep
L3: shoot fight hit kill die death health
L4: morale panic fear
L13: token decoy dummy
L18: win lose defeat goal objective

H1: noise loud gauge meter wave swarm overrun
H2: countdown long
H3: retreat leave escape abandon surrender
H4: straggler chance
H5: bolt steel rout
H6: luck bonus boost
H7: stuck held hold grab grip struggle rally patch heal bandage give drag cover friend
H8: hide distract shout stone lure sneak
H9: loot scavenge building
H10: inventory carry swap drop gear use
H11: optional
H12: scene answer
H14: errand skip
H15: remember ghost

K1: campaign story finale endless
K2: region place vote
K3: haven track
K5: epilogue book
K6: build salvage haven base
K7: food hunger eat starve
K8: successor newcomer
K9: camp job forage scout nurse
K11: rest medicine dose
K13: perk experience xp
K15: friend rival
K17: saw mercy amputate
K18: portrait
