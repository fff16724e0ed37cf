# What everyone does between adventures. Tobin's day is in farmer.yaml.
scripts:
  have_a_bite:
    priority: 15
    when: hunger >= hungry and not asleep
    loop: true
    steps:
      - do: eat
      - modify: {hunger: -65}
        reason: had a bite

  keep_inn:
    priority: 10
    when: clock in 06:00..22:00
    while: clock in 06:00..22:00
    loop: true
    steps:
      - pick:
          - {weight: 3, steps: [{do: wipe_tables, at: inn}]}
          - {weight: 2, steps: [{do: stir_the_pot, at: inn}]}
          - [{do: draw_water, at: well}]
      - first: # A word with whoever is about.
          - [{choose: {as: guest, among: villager, within: 10}}, {modify: {loneliness: -10}}]
          - []

  weave:
    priority: 10
    when: clock in 06:00..21:00
    while: clock in 06:00..21:00
    loop: true
    steps: [{do: weave, at: home}]

  tinker:
    priority: 10
    when: clock in 06:00..22:00
    while: clock in 06:00..22:00
    loop: true
    steps: [{do: tighten_bolts}]

  # It waits behind the day's work.
  turn_in:
    when: clock in 20:00..06:00
    while: clock in 20:00..06:00
    resume: restart
    steps:
      - do: {go_to: {to: lodging}}
      - set: {asleep: true}
      - do: sleep
    finally: [{set: {asleep: false}}]

actions:
  wipe_tables: {takes: 1h}
  stir_the_pot: {takes: 40m}
  draw_water: {takes: 15m}
  weave: {takes: 1h}
  tighten_bolts: {takes: 1h}
