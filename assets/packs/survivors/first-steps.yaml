pack: first-steps
name: First steps
ruleset: survivors

scenes:
  kit-bag:
    cast: { you: anyone }
    text: A medic's bag hangs from a fence post. Its owner lies under it, and has not moved **yet**.
    choices:
      - label: Lift the bag
        test: 70
        pass: [{ tell: '{you} eases the strap over the post. Nothing stirs.' }, { give: { item: dressing } }]
        fail:
          - tell: The buckle rings on the wire, and the medic rolls over.
          - spawn: { unit: crawler, at: you, away: 3 }
      - label: Leave it
        do: [{ tell: '{you} gives the fence a wide berth.' }]

missions:
  first-steps:
    order: 99
    teaches: true
    goal: 'A guided game of five turns: reach the van at the top of the lane.'
    risk: Hardly any
    reward: Knowing how to play
    briefing: >-
      A van is waiting at the top of the lane. You are the figure in the white ring, and the signs ahead are the
      dead. **Press Orders, and tap any one.** Each says what it gains and risks, and none is the right answer.
    won: 'That is the game: look, choose, tap. Use /game new for a real mission, and ask /rules anything.'
    lost: It happens to the best. Use /help to try again, or /game new for a real mission.
    encounters: 0
    aims:
      - { reach: exit }
    events:
      - when: { turn: 2 }
        do:
          - tell: >-
              💡 **Dice.** Anything risky is a test: a 20-sided die must show your skill or less. The Dice button shows every
              roll. The slower you move the better you shoot, but shots raise the alarm, and the alarm brings more of them.
          - spawn: { unit: stumbler, at: The chemist, away: 3 }
      - when: { turn: 3 }
        do:
          - tell: '💡 **Choices.** Some turns ask you something first. Press Orders, tap an answer, and then tap an order.'
          - scene: kit-bag
      - when: { turn: 4 }
        do:
          - tell: >-
              💡 **Danger.** Red spikes on the map mark whatever can reach you next turn. When a roll matters, tick Spend
              grit under the orders, and watch the odds rise. You have two points for a mission.
          - spawn: { unit: walker, at: exit, away: 3 }
      - when: { turn: 5 }
        do:
          - tell: >-
              💡 **Your own plan.** The menu under the orders has every other move, and you can type one, like **/order run
              north**. With friends, a turn plays when all have ordered. Miss its deadline, and the bot plays for you.
      - when: { turn: 6 }
        do:
          - win: The van backs down the lane for you. Use /game new for a real mission, and ask /rules anything.
    map: { file: survivors-lane.txt }
    difficulty:
      easy: { zombies: [0, 0, 0], reinforcements: [0, 0, 0], skill: 5, health: 6 }
      normal: { zombies: [0.1, 0.1, 0.1], reinforcements: [0.1, 0.1, 0.1] }
      hard: { zombies: [0.3, 0.3, 0.3], reinforcements: [0.3, 0.3, 0.3], skill: 7, health: 8 }
