facts: {fuel: number}
events:
  hit: {params: {by: target}}
  burnt: {params: {by: number}}
machines:
  fuel: {states: {full: {}}}  #! duplicate
  empty: {states: {}}  #! bad-value
  bare: {}  #! missing-field
  slips:
    start: idel  #! unknown-name
    exits:
      - {event: hit, to: [hurt]}
      - {event: burnt, to: [hurt]}  #! bad-value
      - {when: fuel > 0}  #! missing-field
    states:
      idle: {exits: [{when: slips == hrut, to: hurt}]}  #! unknown-name
      hurt: {from: [iddle]}  #! unknown-name
      busy: {on_enter: [{wait: 1s}]}  #! bad-value
      lost: {seeks: [cover]}  #! unknown-name
      done: {on_exit: [{look: by}]}  #! unknown-name
  movement:
    exits: [{event: hit, to: [falling, gliding]}]
    states:
      walking: {exits: [{when: fuel > 0, to: [flying, diving]}]}
      flying: {}
      falling: {from: [flying]}
      diving: {from: [falling]}  #! unreachable-state
      gliding: {from: [diving]}  #! unreachable-state
      sitting: {exits: [{to: [sitting]}]}  #! unreachable-state
objects:
  bench: {tags: [comfort], slots: 0}  #! bad-value
  stool: {tags: [comfort, seeks]}  #! bad-value
  sofa: {priority: fuel > 0}  #! bad-value
  bed: {run: [{use: comfort}]}  #! cycle
  cot: {exit: [{call: rest}]}  #! cycle
scripts:
  rest: {steps: [{call: sit}]}
  sit: {steps: [{use: seeks}]}
