pack: street
name: The street
ruleset: dash

units:
  postman: { name: the Postman, like: walker, pace: 4 }

missions:
  street:
    order: 1
    goal: Get anyone to the far end.
    lastTurn: 20
    aims:
      - { reach: exit, count: 1 }
    events:
      - when: { turn: 3 }
        do:
          - tell: A gate bangs behind you.
          - spawn: { unit: postman, at: entry }
