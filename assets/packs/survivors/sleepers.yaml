pack: sleepers
name: Sleepers
ruleset: survivors

missions:
  sleepers:
    order: 11
    goal: Carry the drugs out of the hospital and off by the exit, without waking the sleepers if you can.
    risk: Gunfire wakes the whole ward
    reward: Medicine, and more for silence
    briefing: >-
      In the frost the dead have gone still. They stand in rows behind the hospital with ice in their hair, and only
      some are walking. The drugs are inside.
    won: Your breath hangs over the road behind you, and then that is gone too.
    lost: By morning the rows have formed again, a little longer.
    aims:
      - { carry: loads, name: the drugs }
      - { id: cold-store, reach: pharmacy, name: the pharmacy, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              **Noise will thaw them faster than the sun**: go by blade and bow, and you should be out before they stir.
              Fire more than a few times, and you will not. The pharmacy has its own cold store.
      - when: { alarm: 20 }
        book: false
        do: [{ tell: 'Ice ticks and falls from the sleepers. **A little more noise will wake them.**' }]
      - when: { alarm: 26 }
        book: false
        do:
          - set: woken
          - tell: All along the rows, the heads come up.
          - spawn: { unit: walker, count: 4, at: hospital, away: 6 }
          - spawn: { unit: runner, count: 2, at: exit, away: 3 }
      - when: { aim: carry }
        if: { not: { flag: woken } }
        book: false
        do:
          - tell: Not one of them woke. There was time to take the small, dear things as well.
          - give: { item: medicine, count: 3 }
      - when: { aim: cold-store }
        book: false
        do:
          - tell: The power has been off for months, but the frost has kept the insulin.
          - give: { item: medicine, count: 2 }
    encounters: 1
    map: { style: high-street, width: 30, height: 30 }
    night: true
    sites: [{ building: hospital, goods: [{ name: medicine, count: 2 }] }]
    loot: [{ name: supplies, count: 2 }]
    difficulty:
      easy: { zombies: [0.159, 0.195, 0.249, 0.256, 0.259, 0.262], reinforcements: [0.159, 0.195, 0.249, 0.256, 0.259, 0.262], skill: 5, health: 6 }
      normal: { zombies: [0.282, 0.355, 0.363, 0.389, 0.364, 0.397], reinforcements: [0.282, 0.355, 0.363, 0.389, 0.364, 0.397] }
      hard: { zombies: [0.556, 0.614, 0.614, 0.623, 0.589, 0.571], reinforcements: [0.556, 0.614, 0.614, 0.623, 0.589, 0.571], skill: 7, health: 8 }
