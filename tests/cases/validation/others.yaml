axes:
  hunger: {kind: need, range: [0, 10], rates: [{when: pal.hunger > 5, rate: 1}]}  #! bad-value
  trust: {kind: relationship, range: [0, 10]}
facts:
  pal: target
  coins: integer
  raining: {type: bool, scope: world}
  sees: {type: bool, scope: relationship}
objects:
  bed: {tags: [rest], when: target.hunger > 1}  #! bad-value
scripts:
  pry:
    steps:
      - until: pol.hunger > 1  #! unknown-name
      - until: coins.hunger > 1  #! bad-value
      - until: pal.raining  #! bad-value
      - until: pal.player == self  #! bad-value
      - until: pal.pal.hunger > 1  #! syntax
      - until: pal.is(gard)  #! unknown-name
      - until: sees  #! bad-value
      - until: since(sees) > 1m  #! bad-value
      - until: trust(sees) > 1  #! bad-value
      - set: {pal.hunger: 1}  #! bad-value
characters:
  guard:
    facts: {sees: true}  #! bad-value
    starts:
      hunger: 11  #! bad-value
      coins: 1  #! bad-value
      trust: 1  #! bad-value
      trust(pal): 1  #! bad-value
      trust(nobody): 1  #! unknown-name
      trust(player):  #! missing-field
      pal.hunger: 1  #! bad-value
  ghost:
    axes: [trust]
    starts: {hunger: 1}  #! bad-value
