pack: product-recall
name: Product recall
ruleset: lab-raid

haven: { name: the agency }

missions:
  gum-factory:
    like: bunker
    name: The gum factory
    briefing: >-
      Genepeace has bought the floor plan from a cleaner. Under the spearmint line are five vaults, and **three of the
      dead**. Take a key from a scientist and destroy all three before the owner seals the bunker. Klebercom need only
      keep one.
    won: >-
      The night shift upstairs goes on wrapping gum.
    lost: >-
      The owner comes in his dressing gown, and counts what is left.
  backup:
    like: bunker
    name: The backup
    briefing: >-
      Genepeace had the champagne open when its accountant noticed that Klebercom pays **two electricity bills**. The
      second is for a sugar warehouse. The people who did so well last time have had a better offer, and are now
      guarding it; those whom they shot at have been hired to go in.
    won: >-
      Klebercom's insurers ask for a meeting.
    lost: >-
      The spare subjects are fed, and told that they are the main ones now.
    plan: generated
  second-attempt:
    like: bunker
    name: The same door
    briefing: >-
      Klebercom mopped the corridor, restocked the vaults and, to save money, let its guards go. Genepeace has hired
      them. They know **every door in the place**, and are owed a month's pay. The last raiders, out of hospital, have
      taken the vacancies.
    won: >-
      On the way out, somebody clears their old locker.
    lost: >-
      Klebercom's newsletter names an employee of the month.
  last-batch:
    like: bunker-robot
    name: The last batch
    briefing: >-
      After the last raid Klebercom has **three subjects in the world**, and a buyer coming in the morning. The owner
      has moved them back under the factory and switched on the thing in the fourth vault, against advice. Whoever
      wins tonight has won.
    won: >-
      The buyer is shown three stains.
    lost: >-
      The buyer has brought his own van.
  last-cheque:
    like: bunker-robot
    name: The last cheque
    briefing: >-
      The last raid cost Genepeace its donors. It has sold the boat, which pays for **five people for one night**.
      Klebercom, feeling safe, has spent its bonus on putting a zombie's brain in a machine. Whoever wins tonight has
      won.
    won: >-
      It was a very old boat.
    lost: >-
      The agency's invoice is returned, marked ‘gone away’.

# `won: last` means that Genepeace won the last game, whoever was playing it.
arc:
  order: 1
  series: 3
  goal: Win two games of three. The teams change sides after each.
  premise: >-
    Klebercom makes bubble gum, and keeps the dead in its basement. Genepeace would like that stopped, and has hired
    people. So has Klebercom. There is only one agency for this kind of work, and it rotates its staff, so whoever
    raids this week will be guarding next.
  start: [gum-factory]
  finale: last-cheque
  places:
    gum-factory:
      mission: gum-factory
      about: Three subjects, five vaults, and nobody expecting visitors.
      art: place-bunker
      opens: [backup, second-attempt]
    backup:
      mission: backup
      about: Klebercom lost its subjects, and had more somewhere else.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 1, most: 1 } }] }
      opens: [last-batch, last-cheque]
    second-attempt:
      mission: second-attempt
      about: The raid failed. Nobody would be fool enough to try again.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 1, most: 1 } }] }
      opens: [last-batch, last-cheque]
    last-batch:
      mission: last-batch
      about: Klebercom has three subjects left, and has unpacked the robot.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 2, most: 2 } }] }
    last-cheque:
      mission: last-cheque
      about: Genepeace can pay for one more raid, and Klebercom has a robot.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 2, most: 2 } }] }
  endings:
    - id: whitewash
      name: A clean sweep
      if: { missions: { most: 2 } }
      text: >-
        Two nights, two employers, and the same winner. Genepeace and Klebercom each conclude that the cause makes no
        difference, and that what matters is to hire **{winners}**. The agency puts its rates up.
    - id: recalled
      name: Recalled
      if: { won: last }
      text: >-
        The last subject is destroyed, and the series goes to **{winners}**. Klebercom pleads guilty to a labelling
        offence. It goes back to making only gum, and people say that it does not keep its flavour as it used to.
    - id: new-recipe
      name: New recipe
      text: >-
        One subject was all that Klebercom needed, and the series goes to **{winners}**. In the autumn there is a new
        gum in the shops. The advertisement says that it lasts for ever.
