# The first candidate whose `accept` and `from` agree is entered. With none, the state stays.
catalog:
  facts: {up: {type: bool}, also: {type: bool}, fuel: {type: number}}
  machines:
    m:
      states:
        walking: {exits: [{when: up, to: [flying, gliding]}, {when: also, to: [hopping]}]}
        flying: {accept: fuel > 0, exits: [{when: not up, to: gliding}]}
        gliding: {from: [flying]}
        hopping: {}
  characters: {c: {machines: [m]}}
cast: {a: c, b: c, d: c}
steps:
  - set: {a.up: true, b.up: true, b.also: true}
  - expect: {a: {states: {m: walking}, why: {states: {m: {flying: not_accepted, gliding: not_from_here}}}}}
  - expect: b.m == hopping
  - set: {a.fuel: 1}
  - expect: a.m == flying
  - propose: {d.m: [gliding, flying]}
  - expect: d.m == walking
  - propose: {d.m: [gliding, hopping, walking]}
  - expect: d.m == hopping
