pack: letters
name: The postbag
ruleset: survivors

people:
  ilse: { name: Ilse Varga }
  aunt: { name: Aunt Jo }
  sender: { name: Mrs Lyle }

letters:
  rent:
    to: Mr Dunmore
    about: "It is marked ‘final demand’, and feels like a key."
    text: >-
      Mr Dunmore is alive, behind a great many chains. The letter is from his landlord, who encloses the key to the
      lock-up and says that the rent no longer matters. He gives {bearer} the key. He does not go out.
    do: [{ give: { item: salvage, count: 4 } }]
  second-bus:
    to: Ilse Varga
    about: A child has drawn a bus on it.
    text: >-
      Ilse Varga reads it standing up. It is four months old, and says that he got on the second bus and has been
      given a sandwich. She asks {bearer} whether the second bus got through, and then says not to answer, and fetches
      her coat.
    do: [{ join: ilse }]
  results:
    to: the Okoro family
    about: "It is from the hospital, and has a window."
    text: >-
      There is nobody at the Okoros'. {bearer} opens it, since somebody should. The tests were clear, and there was
      nothing to worry about. The tablets that she no longer needed are in the bathroom.
    do: [{ give: { item: medicine, count: 2 } }]
  apology:
    to: Denny Platt
    about: "It has been sealed, opened and sealed again."
    text: >-
      Denny Platt reads it twice and says that it is eleven years late. Then he asks whether there will be a
      collection going back the other way. {bearer} says that there might be. He pays the postage in cartridges.
    do: [{ give: { item: reloads, count: 4 } }]
  seeds:
    to: the allotment society
    about: It rattles.
    text: >-
      The society has one member left, who signs for it. Runner beans, from a man in the north with whom she has been
      quarrelling about runner beans since before the war. She gives {bearer} half, and all of last year's.
    do: [{ give: { item: supplies, count: 4 } }]
  proposal:
    to: Miss Hale
    about: The handwriting slopes badly.
    text: >-
      Miss Hale is in the front room, and has been dead for some time, though she gets up. Afterwards {bearer} reads
      it aloud to her. He would have liked an answer by Easter. {bearer} writes ‘yes’ on it, and feels better than
      seems reasonable.
    do: [{ change: { who: bearer, field: morale, by: 3 } }]
  orders:
    to: Captain Reyes
    about: It is stamped ‘by hand of officer only’.
    text: >-
      Captain Reyes has held a car park for five months with two men, for want of this. It says that he may withdraw.
      He salutes {bearer}, and leaves his flares and his charts of the herds.
    do:
      - threat: -2
      - give: { item: flare }
  birthday:
    to: "Tom, aged six"
    about: There is a badge on it.
    text: >-
      Tom is seven now, and lives in the roof with his aunt. He wears the badge anyway. The aunt looks at {bearer}
      over his head and asks whether, where you come from, there are any other children.
    do:
      - join: aunt
      - change: { who: party, field: morale, by: 1 }
  will:
    to: the solicitor
    about: "It is thick, and tied with pink tape."
    text: >-
      The solicitor is still at her desk, by choice. She reads the will aloud to {bearer}, as the only person present.
      Everybody named in it is dead, so under the last clause the contents of a builder's yard pass to ‘whoever brings
      this’.
    do: [{ give: { item: salvage, count: 5 } }]
  recipe:
    to: Nan Whitlock
    about: "It has a thumbprint on it, in flour."
    text: >-
      It is the recipe that her sister always refused to give her. Nan Whitlock says that it is only nutmeg, forty
      years and it was only nutmeg, and has to sit down. {bearer} is sent home with everything that she bakes that
      night.
    do:
      - give: { item: supplies, count: 3 }
      - change: { who: party, field: morale, by: 1 }
  confession:
    to: Father Brandt
    about: "There is no stamp, and no sender."
    text: >-
      Father Brandt reads it, goes grey, and burns it. He will say only that it was somebody at the first hospital,
      and that they had meant well. He tells {bearer} which streets the writer said never to use.
    do: [{ threat: -2 }]
  glasses:
    to: Dr Sato
    about: It is a small padded bag.
    text: >-
      Dr Sato tears it open, puts them on, and looks for some time at a tree. She has been treating people by touch
      since the autumn. She looks {bearer} over next, and finds two things.
    do:
      - heal: { who: bearer }
      - give: { item: medicine, count: 2 }
  chess:
    to: E. Marsh
    about: "It is a postcard, and says only ‘Rook takes pawn’."
    text: >-
      E. Marsh has kept the board dusted. He studies the card, and says that it is a blunder, and that his friend must
      have been very ill. He tips over his own king, and gives {bearer} the rifle scope that they were playing for.
    do: [{ give: { item: scope } }]
  resignation:
    to: the depot manager
    about: It is in capitals.
    text: >-
      The depot manager is shut in his glass office, and walks into the wall whenever he sees {bearer}. It seems right
      to hold the letter up where he can read it. It is very well put. The stores are unlocked.
    do:
      - give: { item: supplies, count: 2 }
      - give: { item: salvage, count: 2 }
  photograph:
    to: whoever lives at number nine
    about: It says ‘do not bend’.
    text: >-
      It is the house, in summer, with people on the step. The squatter who opens the door looks at it, and asks
      {bearer} which room was whose, and moves his things out of the little girl's. He has more tins than he needs.
    do: [{ give: { item: supplies, count: 3 } }]
  return:
    to: the sender
    about: Three addresses have been crossed out.
    text: >-
      The woman who wrote it takes it back from {bearer} and counts the crossings-out. So he kept moving, she says; so
      he got as far as the coast. It is the first news that she has had. She would like to be somewhere that has post.
    do: [{ join: sender }]
