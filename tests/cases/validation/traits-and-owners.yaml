axes:
  food: {kind: need, range: [0, 10], rates: [{when: health < 5, rate: 1}]}
  health: {kind: need, range: [0, 10], rates: [{when: food < 5, rate: 1}]}  #! bad-value
  cheer: {kind: need, range: [0, 10], rates: [{when: distance(player) < 5, rate: 1}]}  #! bad-value
traits:
  shy: {axes: {food: {rate_scale: {up: -1}}}}  #! bad-value
  bold: {axes: {food: {rate_scale: {sideways: 1}}}}  #! unknown-key
objects:
  bed: {tags: [rest], when: owner == self}
scripts:
  sleep:
    when: has(sly)  #! unknown-name
    while: owner == self  #! unknown-name
    steps:
      - gain: sly  #! unknown-name
      - {use: rest, within: -1}  #! bad-value
      - {wait: 1m, distance_cost: 2}  #! unknown-key
characters:
  lodger: {scripts: [sleep]}
