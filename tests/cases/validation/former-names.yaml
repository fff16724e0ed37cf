axes:
  hunger: {kind: need, range: [0, 1], renamed_from: [appetite]}
  thirst: {kind: need, range: [0, 1], renamed_from: [appetite]}  #! duplicate
  chill: {kind: need, range: [0, 1], renamed_from: [hunger]}  #! duplicate
  cheer: {kind: mood, range: [0, 1], renamed_from: [a/b]}  #! bad-value
  grudge: {kind: mood, range: [0, 1], persist: maybe}  #! bad-value
