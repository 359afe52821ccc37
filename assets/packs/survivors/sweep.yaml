pack: sweep
name: Sweep
ruleset: survivors

units:
  foreman: { name: the Foreman, like: walker, skill: 8, health: 11 }

missions:
  sweep:
    order: 2
    goal: Seal every entry point, then destroy every zombie inside.
    risk: Nowhere to run, and a lot of shooting
    reward: A whole block's supplies and ammunition
    briefing: >-
      This yard has a wall all round it and only two gaps. Close them, clear it, and it could be somewhere to sleep.
      **The last seal shuts you in with whatever is left.**
    won: For the first time in weeks, you hear nothing at all.
    lost: It is a good wall. It keeps them in just as well.
    aims:
      - { work: entries }
      - { destroy: all, after: work }
      - { id: stores, reach: warehouse, name: the warehouse, optional: true, book: false }
    events:
      - when: { turn: 1 }
        book: false
        do:
          - tell: >-
              The night foreman never clocked off. The warehouse still has its shutters down.
      - when: { aim: work }
        book: false
        do:
          - tell: Keys jingle somewhere close. The foreman is doing his rounds.
          - spawn: { unit: foreman, at: entry, away: 6 }
      - when: { aim: stores }
        book: false
        do:
          - tell: Pallets to the roof, and the plastic still on them.
          - give: { item: supplies, count: 4 }
    map: { style: industrial, width: 24, height: 24 }
    mostEntries: 2
    dog: Biscuit
    loot: [{ name: supplies, count: 5 }, { name: reloads, count: 4 }, { name: grenade, count: 1 }]
    difficulty:
      easy: { zombies: [0.0745, 0.135, 0.164, 0.183, 0.197, 0.193], reinforcements: [0.0745, 0.135, 0.164, 0.183, 0.197, 0.193], skill: 5, health: 6 }
      normal: { zombies: [0.0934, 0.165, 0.201, 0.224, 0.234, 0.238], reinforcements: [0.0934, 0.165, 0.201, 0.224, 0.234, 0.238] }
      hard: { zombies: [0.164, 0.221, 0.252, 0.264, 0.258, 0.263], reinforcements: [0.164, 0.221, 0.252, 0.264, 0.258, 0.263], skill: 7, health: 8 }
