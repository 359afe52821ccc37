# yaml-language-server: $schema=pack.schema.json
# A pack for Dead Letter. Change anything, then attach it to /game new file:
# `deadletter check` names any mistake, and `deadletter simulate --file` says how hard it is.
# Indent with spaces. Put text in "quotation marks" if it has a colon, or starts with { or *.
pack: <pack>
name: <name>
ruleset: <ruleset>

# Those who can speak.
people:
  radio: { name: A voice on the radio }

missions:
  first:
    # It takes its map, aims and horde from this scenario, unless you give your own.
    # There are: <others>.
    like: <like>
    briefing: Somebody is still on the air, and **they can see you**.
    # When something happens, if something holds, do something.
    events:
      - when: { turn: 2 }
        do:
          - say: { as: radio, text: "Don't stop. There are more behind you." }
          # The units are: <units>.
          - spawn: { unit: <unit>, count: 2, at: entry }
      - when: { turn: 3 }
        do: [{ scene: locker }]
      - when: { turn: 5 }
        if: { flag: made-a-noise }
        do:
          - say: { as: radio, text: I heard that from here. So did they. }
          - spawn: { unit: <unit>, count: 2, at: entry }

# A scene asks one player to choose. Whoever gives no answer takes the last.
scenes:
  locker:
    cast: { finder: anyone }
    text: "{finder} finds a steel locker with a red cross on it."
    choices:
      - label: Force it
        test: 60 # in 100
        pass: [{ give: { item: medicine, count: 2 } }]
        fail: [{ tell: It goes over with a crash. }, { set: made-a-noise }]
      - label: Leave it
        do: [{ tell: "{finder} walks on." }]
