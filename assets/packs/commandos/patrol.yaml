pack: patrol
name: Patrol
ruleset: commandos

missions:
  patrol:
    order: 1
    goal: Get to the village square, destroy as many of the dead as you found, and bring half of the patrol back.
    briefing: >-
      France, 1943. Nothing has been heard from Sainte-Odile for a week, and you are to walk in and count the garrison.
      A routine job. The sentry at the crossroads has his back to you, and the sergeant puts a knife under his ribs.
      The sentry turns round. He has been **dead for days**, and so have the men behind him.
    risk: A handful of the dead, and all that your guns draw
    reward: Supplies from the village
    won: The patrol has done its work.
    lost: The village still belongs to the dead.
    aims:
      - { id: square, reach: objective, name: the square, count: half }
      - { destroy: any, after: square }
      - { reach: exit, count: half, after: destroy }
      - { id: church, reach: church, optional: true, book: false }
    events:
      - when: { falls: any }
        do: [{ tell: "That one stays down. Whatever they are, they can be killed twice." }]
      - when: { aim: church }
        book: false
        do:
          - tell: The whole village is in the crypt, and the schoolmistress has been a nurse. She will not be thanked.
          - heal: { who: party }
          - give: { item: medicine, count: 2 }
    lastTurn: 30
    map: village
    zombies: { dice: 2, plus: 2 }
    squad:
      - { gun: submachine gun, stores: { grenade: 2 } }
      - { gun: rifle, stores: { grenade: 1, smoke: 1 }, skills: [marksman] }
      - { gun: rifle }
    loot: [{ name: supplies, count: 3 }]
    difficulty:
      easy: [0.452, 0.565, 0.507, 0.472, 0.423, 0.419]
      normal: [0.66, 0.668, 0.604, 0.557, 0.484, 0.474]
      hard: [1.08, 0.883, 0.763, 0.688, 0.634, 0.579]

scenes:
  the-conscript:
    at: mission
    cast: { leader: anyone }
    text: >-
      A living enemy soldier climbs out of a water butt with his hands up. He is about seventeen. He tells {leader}, in
      school English, that the medical officer gave everyone an injection, and that he hid. He knows where the grenades are.
    choices:
      - label: Follow him to the grenades
        test: 60
        pass: [{ change: { who: leader, field: grenade, by: 3 } }]
        fail: [{ tell: The storeman is still at his post. }, { spawn: { unit: zombie, count: 2, at: leader, away: 4 } }]
      - label: Send him running for the woods
        hint: he makes a noise
        do: [{ alarm: 2 }]
