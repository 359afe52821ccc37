# An arc whose missions are all decided by the end of their first turn.
pack: short-arc
name: The short way
ruleset: survivors

people:
  sexton: { name: The sexton }

haven: { name: the vestry, attack: siege, marks: [5] }

missions:
  errand:
    like: cross-town
    encounters: 0
    fitted: false
    map: { style: high-street, width: 36, height: 36 }
    events: [{ when: { turn: 2 }, do: [{ hurt: { who: party, by: 1 } }, { win: The errand is run. }] }]
  ambush:
    like: cross-town
    encounters: 0
    fitted: false
    map: { style: high-street, width: 36, height: 36 }
    events: [{ when: { turn: 2 }, do: [{ lose: They were waiting. }] }]
  siege:
    like: cross-town
    encounters: 0
    fitted: false
    map: { style: high-street, width: 36, height: 36 }
    events: [{ when: { turn: 2 }, do: [{ win: The door holds. }] }]

scenes:
  tithe:
    at: camp
    if: { flag: stocked }
    cast: { keeper: anyone }
    text: The sexton asks {keeper} for food, and will not say who it is for.
    choices:
      - label: Give it
        do: [{ take: { item: supplies, count: 2 } }, { later: { scene: thanks, after: 1 } }]
      - label: Refuse
        do: [{ threat: 1 }]
  thanks:
    cast: { keeper: anyone }
    text: The sexton comes back to thank {keeper}, with a child behind him.
    choices:
      - { label: Smile, do: [{ set: smiled }] }
      - { label: Nod, do: [{ set: nodded }] }

arc:
  goal: Reach the ferry before the river freezes.
  threat: 30
  acts: [{ name: Frost, text: There is ice in the font. }]
  begin: [{ join: sexton }]
  start: [shops, school, mill]
  places:
    shops:
      mission: errand
      name: The shops
      act: 1
      opens: [quay]
      won: [{ set: stocked }, { scene: tithe }, { threat: 5 }, { give: { item: salvage, count: 6 } }]
    school:
      { mission: ambush, name: The school, act: 1, detour: [drain], lost: [{ take: { item: medicine, count: 1 } }] }
    mill: { mission: errand, name: The mill, act: 1, patience: 1 }
    drain: { mission: errand, name: The drain }
    quay: { mission: errand, name: The quay }
  finale: quay
  endings:
    - {
        id: fed,
        name: A full hold,
        if: { all: [{ won: finale }, { flag: stocked }] },
        text: You cross with a full hold.,
      }
    - { id: over, if: { won: finale }, text: "You cross, hungry." }
    - { id: ice, text: The ice comes first. }
