# Three days, in which all of them work, eat and sleep.
catalog: ..
start: 06:00
cast: {mara: mara, tobin: farmer, edda: wife, hedda: guard, oswin: constable, pia: tinker, finn: companion, cat: cat}
steps:
  - move: {home: [0, 0, 0], field: [120, 0, 0], well: [60, 0, 0], inn: [0, 0, 90], gate: [0, 0, 30], jail: [0, 0, 60]}
  - move: {player: [0, 0, 0]}
  - advance: 6h15m
  - expect: {tobin: {action: eat}, edda: {action: eat}}
  - expect: tobin.distance(edda) < 1
  - advance: 45m
  - expect: tobin.lunched_with(edda) and edda.lunched_with(tobin)
  - advance: 14h
  - expect: &all_asleep >-
      mara.asleep and tobin.asleep and edda.asleep and hedda.asleep and oswin.asleep and pia.asleep and finn.asleep
  - advance: 9h40m
  - expect: &none_starves >-
      mara.hunger < starving and tobin.hunger < starving and edda.hunger < starving and hedda.hunger < starving
      and oswin.hunger < starving and pia.hunger < starving and finn.hunger < starving and cat.hunger < starving
  - advance: 14h20m
  - expect: *all_asleep
  - advance: 16h
  - expect: *none_starves
