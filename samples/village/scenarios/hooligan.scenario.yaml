# Hedda can't make an arrest alone. Once Oswin has heard too, each plays a part.
catalog: ..
start: 10:00
cast: {hedda: guard, oswin: constable}
steps:
  - move: {gate: [0, 0, 0], jail: [0, 0, 40], lout: [30, 0, 0]}
  - advance: 15m
  - send: {hedda.brawl: {hooligan: lout}}
  - expect: {hedda: {script: keep_watch, why: {goals: {arrest: {standing: short_of_roles}}}}}

  - send: {oswin.brawl: {hooligan: lout}}
  - expect: {hedda: {goal: arrest, script: bring_in}, oswin: {goal: arrest, script: lock_up}}
  - advance: 40s
  - expect: {hedda: {action: seize, args: {prisoner: lout}}}
  - advance: 80s
  - expect: {oswin: {action: lock_in, args: {prisoner: lout}}}

  - advance: 5m
  - expect: {hedda: {goal: null, action: stand_guard}, oswin: {goal: null, action: stand_guard}}
