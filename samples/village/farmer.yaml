# Tobin's day is a handful of scripts that know nothing of each other. Of those whose time has come,
# the one with the highest priority runs, and the one that it interrupts carries on afterwards.
#
#   90 face_beast   50 shelter   30 avoid_puddle   20 get_up, lunch   10 farm or bank, pub   0 bed
scripts:
  get_up:
    priority: 20
    when: clock in 06:00..18:00 and not clothed
    steps: [{call: dress}]

  # It has no trigger, so it runs only when it is asked for. The watch uses it too.
  dress:
    priority: 10
    steps:
      - do: put_on_clothes
      - set: {clothed: true}

  farm:
    priority: 10
    role: occupation
    when: clock in 06:00..18:00
    while: clock in 06:00..18:00 # Without it, he would finish the furrow first.
    loop: true
    steps:
      - {do: plough, at: field} # After any interruption he walks back to the field.

  bank:
    priority: 10
    role: occupation
    when: clock in 09:00..18:00
    while: clock in 09:00..18:00
    loop: true
    steps:
      - {do: count_coins, at: bank}

  lunch:
    priority: 20
    when: clock in 12:00..14:00
    steps:
      - {do: eat, at: well}
      - modify: {hunger: -80, loneliness: -15}
        reason: had lunch at the well
      - first: # If nobody is found, the empty list succeeds.
          - - choose: {as: spouse, among: [farmer, wife], within: 5}
            - remember: {lunched_with: spouse}
          - []

  pub:
    priority: 10
    when: clock in 18:00..22:00
    while: clock in 18:00..22:00
    steps:
      - {do: eat, at: inn}
      - modify: {hunger: -80, loneliness: -15}
        reason: had supper at the inn
      - repeat:
          - {do: down_a_mug, at: inn}
          - modify: {drink: 1.5}
            reason: had another
        until: drink == drunk

  # It waits behind `pub`, so he goes home when he has had enough.
  bed:
    when: clock in 18:00..06:00
    while: clock in 18:00..06:00
    resume: restart
    steps:
      - do: {go_to: {to: home}}
      - if: clothed and drink < drunk # Buttons are beyond him otherwise.
        then:
          - do: take_off_clothes
          - set: {clothed: false}
      - set: {asleep: true}
      - do: sleep
    finally:
      - set: {asleep: false}

  avoid_puddle:
    priority: 30
    event: saw_puddle
    when: since(raining) < 1d # Beside `event`, it filters.
    resume: never
    steps: [{do: sidestep}]

  shelter:
    priority: 50
    when: raining and clock in 06:00..22:00 and hunger < 75
    while: raining and clock in 06:00..22:00 and hunger < 75 # Or a wet day would starve him.
    steps: [{do: watch_the_rain, at: home}]

  face_beast:
    priority: 90
    event: beast_came
    steps:
      - first: # Each list is tried until one succeeds.
          - [{do: {shoo: {beast: beast}}, timeout: 30s}]
          - [{do: {run_from: {threat: beast}}}]

# A rule takes no time and interrupts nothing, so every rule that matches runs.
rules:
  fright:
    event: beast_came
    steps:
      - modify: {fear: 70}
        reason: met a wild animal

  windfall:
    event: struck_gold
    once: true
    steps:
      - modify: {spirits: 9}
        reason: dug up a pot of gold
      - adopt: bank # In place of `farm`, which has the same role.

events:
  saw_puddle: {}
  struck_gold: {}
  beast_came: {params: {beast: target}}

actions:
  put_on_clothes: {takes: 10m}
  take_off_clothes: {takes: 5m}
  plough: {takes: 1h}
  count_coins: {takes: 1h}
  eat: {takes: 30m}
  down_a_mug: {takes: 30m}
  sidestep: {takes: 3s}
  run_from: {params: {threat: target}, takes: 2m}
  shoo: {params: {beast: target}, note: The game decides whether it works.}
  sleep: {note: It lasts until its script ends.}
  watch_the_rain: {note: It lasts until its script ends.}
