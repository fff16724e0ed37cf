axes:
  trust: {kind: relationship, range: [0, 20], model_delta: 1, model_budget: 0/d}  #! bad-value
  cheer: {kind: mood, range: [0, 20], model_delta: 1, model_budget: 2/week}  #! bad-value
verbs:
  linger: {steps: [{wait: 1h}]}  #! bad-value
  pay: {params: {price: integer}, steps: [{modify: {cheer: prize}}]}  #! unknown-name
