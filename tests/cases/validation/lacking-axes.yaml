axes:
  hunger: {kind: need, range: [0, 100]}
  cheer: {kind: mood, range: [0, 100]}
facts: {ore: integer}
verbs: {beg: {when: hunger > 50}}
rules:
  grumble: {when: hunger > 50, steps: [{modify: {ore: 1}}]}
  tire: {every: 1h, steps: [{modify: {hunger: 5, ore: 1}}]}
scripts:
  count: {steps: [{set: {ore: hunger}}]}
  work: {every: 1h, steps: [{call: count}]}
  rest: {every: 1h, steps: [{use: seat}]}
  idle: {}
machines:
  mode:
    states:
      calm: {exits: [{when: hunger > 50, to: [restless]}]}
      restless: {}
objects: {bench: {tags: [seat], priority: hunger}}
goals: {fed: {serves: {food: hunger}, script: idle}}
characters:
  miner: {rules: [grumble, tire], scripts: [work]}
  writes_only: {is: miner, without: [hunger, grumble, work]}
  lacks_another: {is: miner, without: [cheer]}
  by_rule: {axes: [cheer], rules: [grumble]}  #! lacking-axis
  by_call: {is: miner, without: [hunger, grumble]}  #! lacking-axis
  by_verb: {axes: [cheer], verbs: [beg]}  #! lacking-axis
  by_exit: {axes: [cheer], machines: [mode]}  #! lacking-axis
  by_object: {axes: [cheer], scripts: [rest]}  #! lacking-axis
  by_goal: {axes: [cheer], goals: [fed], values: {food: need}}  #! lacking-axis
