axes:
  hunger:
    kind: need
    range: [0, 100]
    rates:
      - {when: hunger > 5, rate: 1}  #! bad-value
      - {when: asleep}  #! missing-field
  cheer:
    kind: mood
    range: [0, 1]
    rates: [{when: asleep, rate: -1}]  #! bad-value
facts: {asleep: bool}
events:
  crossing: {}  #! duplicate
  rang: {params: {hunger: number}}  #! duplicate
  hit: {params: {target: target}}  #! bad-value
  seen: {params: {whom: target}}
actions:
  go_to: {}  #! duplicate
  sit: {takes: 5}  #! bad-value
  age: {takes: 20000000d}  #! limit
verbs:
  greet: {script: wave}  #! missing-field
  point: {params: {hand: number}, script: wave}  #! bad-value
  hum: {script: sing}  #! unknown-name
rules:
  idle: {steps: []}  #! missing-field
  slip: {evnet: seen, steps: [{look: whom}]}  #! unknown-key
  deaf: {event: sean, when: whom == player, steps: [{look: whom}]}  #! unknown-name
  both: {event: seen, every: 1m}  #! bad-value
  busy: {every: 0s}  #! bad-value
  fed: {event: crossing, when: axis == hungre}  #! unknown-name
  exact: {when: hunger == 50}  #! bad-value
  slow:
    event: seen
    steps:
      - {wait: 1m}  #! bad-value
      - {if: asleep, then: [{fail: tired}]}  #! bad-value
      - {if: asleep, then: [], timeout: 1s}  #! bad-value
scripts:
  wave: {params: {hand: {choice: [left, right]}}}
  tidy: {finally: [{do: sit}]}  #! bad-value
  stay: {resume: later}  #! bad-value
  early: {params: {late: bool}, when: late}  #! unknown-name
  rush:
    priorty: 1  #! unknown-key
    while: nonsense  #! unknown-name
  echo: {steps: [{call: echo}]}  #! cycle
  ping: {steps: [{call: pong}]}
  pong: {steps: [{first: [[{call: ping}]]}]}  #! cycle
characters:
  ann: {scripts: [wav]}  #! unknown-name
  bob: {is: ann, without: [tidi]}  #! unknown-name
