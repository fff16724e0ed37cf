scripts:
  work:
    when: clock in 06:00..22:00
    while: clock in 06:00..22:00
    loop: true
    steps: [{use: work, within: 60}]
  play:
    priority: 10
    when: joy < 50 and clock in 16:00..22:00
    steps: [{use: fun, within: 60}]
  sleep:
    priority: 20
    when: clock in 22:00..06:00
    while: clock in 22:00..06:00
    resume: restart
    steps:
      - first:
          - [{use: bed, within: 100, distance_cost: 0.1}]
          - [{remember: slept_rough}, {set: {asleep: true}}, {do: sleep}]
    finally: [{set: {asleep: false}}]
  eat:
    priority: 30
    # Without supper, one who went to bed nearly peckish would wake up famished.
    when: not asleep and (food <= peckish or food < 55 and clock in 21:00..06:00)
    loop: true
    steps:
      - first:
          - [{use: meal, within: 60}]
          - [{do: forage}, {modify: {food: 40}}, {remember: raw_food}]
  break_down:
    priority: 90
    resume: never
    steps:
      - send: {broke_down: {who: self}}
        to: {as: other, within: 10, where: not other.asleep}
      - pick:
          - {weight: 3, steps: [{do: wander}]}
          - {weight: 1 + 2 * insulted, steps: [{do: smash_things}]}
      - remember: catharsis

rules:
  lose_heart:
    average: 8h
    when: mood == breaking and not asleep
    steps: [{invoke: break_down}]

objects:
  bed:
    tags: [bed]
    when: owner == self or owner == none
    run: [{set: {asleep: true}}, {do: sleep}]
  table:
    tags: [meal]
    slots: 4
    run:
      - do: eat
      - modify: {food: 65}
      - {if: chance(0.3), then: [{remember: fine_meal}]}
  workbench: {tags: [work], slots: 3, run: [{do: craft}]}
  garden:
    tags: [work]
    slots: 4
    priority: 5
    enter: [{set: {outdoors: true}}]
    run: [{do: hoe}]
    exit: [{set: {outdoors: false}}]
  horseshoes: {tags: [fun], slots: 3, run: [{do: pitch}, {modify: {joy: 60}}]}

actions:
  craft: {takes: 2h}
  hoe: {takes: 2h}
  eat: {takes: 20m}
  forage: {takes: 45m}
  pitch: {takes: 1h}
  wander: {takes: 3h}
  smash_things: {takes: 1h}
  sleep: {note: It lasts until its script ends.}
