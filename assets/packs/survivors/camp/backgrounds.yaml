pack: backgrounds
name: What they were
ruleset: survivors

backgrounds:
  nurse: { name: Nurse, about: Always has a dressing., gear: [{ name: dressing, count: 1 }], camp: { nurse: 3 } }
  postie: { name: Postie, about: Knows every short cut., camp: { scout: 1 } }
  locksmith: { name: Locksmith, about: Always has a crowbar., gear: [{ name: crowbar, count: 1 }] }
  burglar: { name: Burglar, about: Knows where people keep things., camp: { forage: 1 } }
  farmer: { name: Farmer, about: Can find food in a ditch., camp: { forage: 1 } }
  vet: { name: Vet, about: Always has a suture kit., gear: [{ name: suture-kit, count: 1 }] }
  cook: { name: Cook, about: Always has a big knife., gear: [{ name: machete, count: 1 }], camp: { thrift: 1 } }
  teacher: { name: Teacher, about: Learns from everything., camp: { experience: 1 } }
  mechanic: { name: Mechanic, about: Always has a firebomb., gear: [{ name: firebomb, count: 1 }], camp: { build: 1 } }
  soldier: { name: Soldier, about: Never goes out short., gear: [{ name: reloads, count: 3 }] }
  chaplain: { name: Chaplain, about: Carries something to hold on to., gear: [{ name: keepsake, count: 1 }] }
  courier: { name: Courier, about: Still wears the leathers., gear: [{ name: leathers, count: 1 }] }
