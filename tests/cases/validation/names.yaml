targets:
  well: {}
  self: {}  #! bad-value
axes:
  well: {kind: need, range: [0, 1]}  #! duplicate
  player: {kind: need, range: [0, 1]}  #! duplicate
  day: {kind: need, range: [0, 1]}  #! bad-value
  not: {kind: need, range: [0, 1]}  #! bad-value
  bad-id: {kind: need, range: [0, 1]}  #! bad-value
traits:
  well: {axes: {well: {rate_scale: 2}, day: {rate_scale: 2}}}
characters:
  a: {is: b}
  b: {is: c}
  c: {is: a}  #! cycle
  heir_of_a_loop: {is: [a, c]}
  orphan: {is: nobody}  #! unknown-name
  bold: {traits: [brave]}  #! unknown-name
  plain: {without: [brave]}  #! unknown-name
  narrow: {axes: [thirst]}  #! unknown-name
  dutch: {language: nl}  #! unknown-name
  british: {language: en-GB}
