axes:
  hunger: {kind: need, range: [0, 1]}
targets: {field: {}}
facts:
  raining: {type: bool, scope: world}
  fuel: {type: number, range: [0, 5]}
  tool: {choice: [hoe, rake]}
  hunger: {type: bool}  #! duplicate
  field: {type: bool}  #! duplicate
  player: {type: bool}  #! duplicate
  clock: {type: bool}  #! bad-value
  untyped: {scope: world}  #! missing-field
  empty:  #! missing-field
  misspelt: {tpye: bool}  #! unknown-key
  broken: {type: boolean, default: 3}  #! bad-value
  global: {type: bool, scope: everyone}  #! bad-value
  listless: {type: choice}  #! bad-value
  no_choice: {choice: []}  #! bad-value
  twice: {choice: [a, a]}  #! duplicate
  both: {type: bool, choice: [a]}  #! bad-value
  ranged: {type: bool, range: [0, 1]}  #! bad-value
  inverted: {type: number, range: [5, 0]}  #! bad-range
  halves: {type: integer, range: [0, 2.5]}  #! bad-range
  endless: {type: number, default: .inf}  #! not-finite
  outside: {type: number, range: [0, 5], default: 6}  #! bad-value
  fraction: {type: integer, default: 0.5}  #! bad-value
  flat: {type: point, default: [1, 2]}  #! bad-value
  stranger: {type: target, default: feild}  #! unknown-name
characters:
  a: {facts: {feul: 1}}  #! unknown-name
  b: {facts: {raining: true}}  #! bad-value
  c: {facts: {fuel: full}}  #! bad-value
  d: {facts: {tool: spade}}  #! unknown-name
  e: {facts: {broken: 1}}
