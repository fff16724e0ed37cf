# It is ten minutes to dress and ten to the gate, and the watch begins at eight.
catalog: ..
start: 06:00
cast: {early_bird: guard, hedda: guard, oswin: constable}
steps:
  - move: {gate: [600, 0, 0]}
  - set: {early_bird.asleep: true, hedda.asleep: true, oswin.asleep: true} # They all doze off again.
  - advance: 1h30m
  - set: {early_bird.asleep: false}
  - expect: {early_bird: {goal: dressed}}

  # At a quarter to, it is one or the other. Hedda minds duty more, and Oswin decency.
  - advance: 15m
  - set: {hedda.asleep: false, oswin.asleep: false}
  - expect: {hedda: {goal: at_post, action: go_to}, oswin: {goal: dressed}}

  - advance: 15m
  - expect:
      early_bird: {facts: {posted: true, clothed: true}}
      hedda: {facts: {posted: true, clothed: false}}
      oswin: {facts: {posted: false, clothed: true}}
