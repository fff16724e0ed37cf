# A boar in the field. The game decides whether shooing works.
catalog: ..
start: 09:00
cast: {tobin: farmer}
steps:
  - advance: 30m
  - send: {tobin.beast_came: {beast: boar}}
  - expect: {tobin: {script: face_beast, action: shoo, args: {beast: boar}, bands: {fear: uneasy}}}
  - finish: {tobin: done}
  - expect: {tobin: {action: plough}}

  # The next one stands its ground.
  - advance: 1h
  - send: {tobin.beast_came: {beast: bear}}
  - advance: 30s
  - expect: {tobin: {action: run_from, args: {threat: bear}}}
  - advance: 2m
  - expect: {tobin: {action: plough}}
