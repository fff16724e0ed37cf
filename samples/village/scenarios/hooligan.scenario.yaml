# Hedda can't make an arrest alone. Once Oswin has heard too, each plays a part.
catalog: ..
start: 10:00
cast: {hedda: guard, oswin: constable, near: guard, far: guard, pia: tinker}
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

  # A bystander's shout reaches those nearby, and the nearest guard goes.
  - disable: [far.keep_watch, far.report_for_duty, near.keep_watch, near.report_for_duty]
  - move: {pia: [70, 0, 0], lout: [72, 0, 0], near: [60, 0, 0], far: [400, 0, 0], oswin: [5, 0, 0]}
  - send: {pia.saw_brawl: {hooligan: lout}}
  - expect: {near: {goal: arrest}, oswin: {goal: arrest}, hedda: {goal: null}, far: {why: {goals: {arrest: {standing: idle}}}}}
