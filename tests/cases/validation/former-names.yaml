axes:
  hunger: {kind: need, range: [0, 1], renamed_from: [appetite]}
  thirst: {kind: need, range: [0, 1], renamed_from: [appetite]}  #! duplicate
  chill: {kind: need, range: [0, 1], renamed_from: [hunger]}  #! duplicate
  cheer: {kind: mood, range: [0, 1], renamed_from: [a/b]}  #! bad-value
  grudge: {kind: mood, range: [0, 1], persist: maybe}  #! bad-value
  warmth: {kind: mood, range: [0, 1], rescaled_from: [0, 100]}  #! bad-value
  thrill: {kind: mood, range: [0, 1], rescaled_from: [[5, 5]]}  #! bad-range
  calm: {kind: mood, range: [0, 1], rescaled_from: [[100, 0], [0, 10]]}
targets:
  baker: {renamed_from: [player]}  #! duplicate
facts:
  wet: {type: bool, rescaled_from: [[0, 1]]}  #! bad-value
  coins: {type: integer, renamed_from: [appetite], rescaled_from: [[0, 100]]}
  purse: {type: integer, renamed_from: [coins]}  #! duplicate
  tool: {choice: [hoe, {id: rake, renamed_from: [hoe]}]}  #! duplicate
  toy: {choice: [{id: top, renamed_from: [hoe]}]}
machines:
  gait: {states: {walking: {renamed_from: [afoot]}}}
  pace: {states: {slow: {renamed_from: [afoot, afoot]}}}  #! duplicate
scripts:
  till: {renamed_from: [till]}  #! duplicate
goals:
  fed: {script: till, once: true, again: 1h}  #! bad-value
