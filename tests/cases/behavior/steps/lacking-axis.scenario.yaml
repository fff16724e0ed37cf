# A write to an axis that the character lacks is passed over, and the step's other writes are made.
catalog:
  axes: {hunger: {kind: need, range: [0, 100]}}
  facts: {ore: integer}
  scripts:
    mine: {steps: [{modify: {hunger: 5, ore: 1}}, {set: {hunger: 9}}, {modify: {ore: 1}}]}
  characters:
    miner: {scripts: [mine]}
    golem: {is: miner, without: [hunger]}
cast: {joe: miner, clay: golem}
steps:
  - invoke: [joe.mine, clay.mine]
  - expect: {joe: {facts: {ore: 2}, values: {hunger: 9}}, clay: {facts: {ore: 2}}}
