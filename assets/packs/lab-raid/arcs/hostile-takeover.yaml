pack: hostile-takeover
name: Hostile takeover
ruleset: lab-raid

haven: { name: the agency }

missions:
  due-diligence:
    like: bunker
    name: Due diligence
    briefing: >-
      The sale lists one gum factory, its goodwill, and **three items of livestock**. Genepeace has sent five
      specialists to correct the inventory. The keys are with the scientists, and the owner can seal the bunker from
      his car.
    won: >-
      The inventory is amended in pencil.
    lost: >-
      The Ministry's valuer is impressed by the security.
  restocking:
    like: bunker
    name: Restocking
    briefing: >-
      Three days after the raid, Klebercom advertised for **paid volunteers**, and on the fourth it told the Ministry
      that it was back up to strength. They are under the depot. Genepeace has their names, and has not passed them to
      the team.
    won: >-
      Three families get an unsigned card.
    lost: >-
      The advertisement runs for another week.
    plan: generated
  open-day:
    like: bunker
    name: Open day
    briefing: >-
      Having beaten off a raid, Klebercom is showing investors where it happened. Genepeace has bought **five
      tickets**. The guards are new, and were last here as the raiders, so they know just where they would have gone
      next.
    won: >-
      The tour ends early, without the free sample.
    lost: >-
      The investors take it for part of the show, and applaud.
  head-of-security:
    like: bunker-robot
    name: Head of security
    briefing: >-
      The owner has read the report of the last raid, and underlined every mention of a human being. He has had **a
      zombie's brain put in a machine**, with two autocannons, and given it a vault and a parking space. It has not
      said whose side it is on.
    won: >-
      The parking space is reallocated.
    lost: >-
      The owner orders six more.
  whistleblower:
    like: bunker-robot
    name: The whistleblower
    briefing: >-
      Genepeace was ready to give up when the telephone rang. The caller gave the door codes in a flat voice, and
      asked to be let out. The call has been traced to **one of the vaults**, and to something with two autocannons.
      It may have changed its mind since.
    won: >-
      There are no more calls.
    lost: >-
      The telephone rings on Sundays, and nobody picks it up.
  offshore:
    like: bunker
    name: Offshore
    briefing: >-
      Another loss like the last and there will be nothing to sell. The remaining subjects are under a **bonded
      warehouse** at the docks, described as mannequins, and sail at dawn. The floor plan is new to everybody.
    won: >-
      Customs finds the paperwork in order, and the crates wet.
    lost: >-
      The mannequins are reported to be restless, but insured.
    plan: generated
  splinter:
    like: bunker
    name: The splinter group
    briefing: >-
      After the last defeat Genepeace held a meeting, and is now two organisations. One is writing a letter. The other
      has found **Klebercom's staff training centre**, where there are three subjects for practising on, and has told
      the team not to bother with masks.
    won: >-
      The other half takes the credit.
    lost: >-
      The other half adds a paragraph to its letter.
    plan: generated
  fire-sale:
    like: bunker-robot
    name: Fire sale
    briefing: >-
      It is two games all, and the last raid has left Klebercom with **three subjects and a robot**, back where it all
      began. The Ministry signs at nine if even one is still twitching. The owner is waiting upstairs with a pen.
    won: >-
      At nine, the Ministry is in a meeting.
    lost: >-
      The pen works.
  completion:
    like: bunker-robot
    name: Completion
    briefing: >-
      It is two games all, and after the last raid's failure the Ministry has brought the signing forward to
      **midnight**. After that, going in is treason. Everything is back under the gum factory with a ribbon on it,
      including the robot.
    won: >-
      At one minute to twelve it is only murder, and not even that.
    lost: >-
      The ribbon is cut.

# `won: last` means that Genepeace won the last game, whoever was playing it.
arc:
  order: 2
  series: 5
  goal: Win three games of five. The teams change sides after each.
  premise: >-
    In five weeks the Ministry will buy Klebercom, and whatever is in its basements will become a state secret.
    Genepeace has until then. Both hire from the same agency, whose rule is that nobody works for one client twice
    running, in case they start to care.
  start: [due-diligence]
  finale: completion
  places:
    due-diligence:
      mission: due-diligence
      about: The Ministry has been promised three subjects.
      art: place-bunker
      opens: [restocking, open-day]
    restocking:
      mission: restocking
      about: Klebercom has replaced its losses from somewhere.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 1, most: 1 } }] }
      opens: [head-of-security, whistleblower]
    open-day:
      mission: open-day
      about: Klebercom is so pleased with itself that it is giving tours.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 1, most: 1 } }] }
      opens: [head-of-security, whistleblower]
    head-of-security:
      mission: head-of-security
      about: After that defeat, the owner has lost faith in people.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 2, most: 2 } }] }
      opens: [offshore, splinter]
    whistleblower:
      mission: whistleblower
      about: After that defeat, Genepeace has had a call from inside.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 2, most: 2 } }] }
      opens: [offshore, splinter]
    offshore:
      mission: offshore
      about: Klebercom is moving what it has left out of the country.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 3, most: 3 } }] }
      opens: [fire-sale, completion]
    splinter:
      mission: splinter
      about: Genepeace has split, and the angry half has the chequebook.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 3, most: 3 } }] }
      opens: [fire-sale, completion]
    fire-sale:
      mission: fire-sale
      about: Two games all, and Klebercom is down to its last three.
      art: place-bunker
      if: { all: [{ won: last }, { missions: { least: 4, most: 4 } }] }
    completion:
      mission: completion
      about: Two games all, and the Ministry has come early.
      art: place-bunker
      if: { all: [{ lost: last }, { missions: { least: 4, most: 4 } }] }
  endings:
    - id: walkover
      name: Preferred supplier
      if: { missions: { most: 3 } }
      text: >-
        Three games, and never in doubt. The Ministry has been watching the tapes, and no longer wants soldiers who
        cannot die. It would rather have **{winners}**, and sends a car.
    - id: deal-off
      name: The deal is off
      if: { won: last }
      text: >-
        There is nothing left in the vaults to buy, and the series goes to **{winners}**. The Ministry says that it
        has never heard of Klebercom. That week it takes an interest in a small firm that makes custard.
    - id: state-secret
      name: A state secret
      text: >-
        The sale goes through, and the series goes to **{winners}**. The factory is taken off the map. At the next big
        parade there is one regiment that stands perfectly still, all day, in the sun, and nobody faints.
