# Hard rain sends Tobin home, and he watches his step until the ground has dried.
catalog: ..
start: 14:00
cast: {tobin: farmer}
steps:
  - move: {home: [0, 0, 0], field: [60, 0, 0]}
  - advance: 1h
  - set: {raining: true}
  - advance: 5m
  - expect: {tobin: {script: shelter, action: watch_the_rain}}
  - expect: tobin.distance(home) < 1
  - advance: 1h
  - set: {raining: false}
  - expect: {tobin: {script: farm, action: go_to, args: {to: field}}}

  - set: {raining: true} # And again for the next shower.
  - expect: {tobin: {script: shelter}}
  - set: {raining: false}

  - advance: 16h
  - send: tobin.saw_puddle
  - expect: {tobin: {action: sidestep}}
  - advance: 1m

  # With a boar behind him he runs straight through.
  - send: {tobin.beast_came: {beast: boar}}
  - send: tobin.saw_puddle
  - finish: {tobin: done}
  - expect: {tobin: {script: farm}}

  - advance: 1d
  - send: tobin.saw_puddle
  - expect: {tobin: {script: farm}}
