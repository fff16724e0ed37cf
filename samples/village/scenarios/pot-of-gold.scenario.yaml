# Tobin changes his trade, and keeps the rest of his day.
catalog: ..
start: 09:00
cast: {tobin: farmer}
steps:
  - advance: 1h
  - expect: {tobin: {script: farm}}
  - send: tobin.struck_gold
  - expect: {tobin: {script: bank, action: count_coins, bands: {spirits: elated}}}
  - advance: 2h10m
  - expect: {tobin: {script: lunch}}

  # A banker he stays, even in a saved game.
  - save: {tobin: rich}
  - load: {tobin: rich}
  - advance: 22h
  - expect: {tobin: {script: bank}}
