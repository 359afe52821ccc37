pack: tower
name: Tower
ruleset: survivors

missions:
  tower:
    order: 6
    goal: Climb five floors and get at least half of the party to the helicopter.
    risk: Narrow stairs, shut doors and a long drop
    reward: The helicopter's stores
    aims:
      - { reach: exit, count: half }
    lastTurn: 16
    failedJump: fall
    map: { file: survivors-tower.txt }
    loot: [{ name: medicine, count: 1 }, { name: supplies, count: 2 }, { name: grenade, count: 1 }]
    difficulty:
      easy: { zombies: [0.2, 0.19, 0.201], reinforcements: [0.2, 0.19, 0.201], skill: 5, health: 6, extraTurns: 8 }
      normal: { zombies: [0.234, 0.194, 0.141], reinforcements: [0.234, 0.194, 0.141] }
      hard: { zombies: [0.459, 0.268, 0.216], reinforcements: [0.459, 0.268, 0.216], skill: 7, health: 8 }
