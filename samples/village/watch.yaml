# The guard and the constable share these goals. What sets them apart is their `values`, in
# characters.yaml: a goal is worth what it serves, times how much the character minds that.
goals:
  at_post:
    serves: {duty: 1}
    when: clock in 06:00..20:00 and not asleep
    until: posted
    by: 08:00
    takes: 10m
    after: [dressed] # Unless that would make them late, and they mind lateness more.
    script: report_for_duty

  dressed:
    serves: {decency: 1}
    until: clothed
    takes: 10m
    script: dress

  # It takes two, and neither sets out until both are willing.
  arrest:
    event: brawl
    serves: {order: 1, duty: 1}
    roles:
      escort: {script: bring_in, who: guard, best: -distance(hooligan)} # The nearest.
      jailer: {script: lock_up, who: constable, best: -distance(jail)}

scripts:
  report_for_duty:
    priority: 10
    steps:
      - do: {go_to: {to: gate}}
      - set: {posted: true}

  keep_watch:
    priority: 5
    when: posted
    while: posted
    steps: [{do: stand_guard, at: gate}]

  bring_in:
    priority: 60
    params: {hooligan: target, jailer: target} # From the goal's event, and from its roles.
    steps:
      - {do: {seize: {prisoner: hooligan}}, at: hooligan}
      - do: {go_to: {to: jail}}
      - {until: distance(jailer) < 2, timeout: 30m}
      - do: {hand_over: {prisoner: hooligan}}
      - {send: handed_over, to: jailer}

  lock_up:
    priority: 60
    params: {hooligan: target}
    steps:
      - do: {go_to: {to: jail}}
      - await: handed_over
      - do: {lock_in: {prisoner: hooligan}}

rules:
  call_the_watch:
    event: saw_brawl
    steps:
      - send: {brawl: {hooligan: hooligan}}
        to: {among: watch, within: 80} # As far as a shout carries.

  off_duty:
    when: clock in 20:00..06:00
    steps: [{set: {posted: false, clothed: false}}]

facts:
  posted: {type: bool, note: Has reported at the gate today.}

events:
  saw_brawl: {params: {hooligan: target}, note: Send it to a bystander.}
  brawl: {params: {hooligan: target}, note: For those of the watch who hear of it.}
  handed_over: {}

actions:
  stand_guard: {note: It lasts until its script ends.}
  seize: {params: {prisoner: target}, takes: 20s}
  hand_over: {params: {prisoner: target}, takes: 10s}
  lock_in: {params: {prisoner: target}, takes: 30s}
