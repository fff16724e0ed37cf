# An animal has no timetable. It does whatever is worth most just now, and amounts that follow its
# needs keep changing what that is. The first two goals are any animal's; the rest are the cat's.
goals:
  sated:
    serves: {food: hunger / 100}
    until: hunger == fed
    script: find_food

  well_slept:
    serves: {rest: sleepiness / 100}
    when: sleepiness >= drowsy or asleep
    until: sleepiness < 10
    script: nap

  amused:
    serves: {play: mischief / 100}
    until: mischief == idle
    script: pounce

  patrolled:
    serves: {territory: 0.5}
    again: 6h # With no `until`, success closes a goal for this long.
    script: make_rounds

  admired:
    serves: {admiration: 0.3}
    again: 8h
    script: demand_petting

scripts:
  find_food:
    steps:
      - first:
          - [{use: food}]
          - [{do: hunt}, {modify: {hunger: -30}, reason: caught a mouse}]

  nap:
    steps: [{set: {asleep: true}}, {do: sleep}]
    finally: [{set: {asleep: false}}] # However the nap ends.

  pounce:
    steps:
      - pick: # By chance, and the same for the same seed.
          - [{do: chase_tail}]
          - [{do: stalk_hens, at: well}]
      - modify: {mischief: -50}
        reason: played

  make_rounds:
    steps:
      - {do: sniff, at: gate}
      - {do: sniff, at: inn}

  demand_petting:
    steps: [{do: {rub_against: {legs: player}}, at: player}]

actions:
  hunt: {takes: 40m}
  chase_tail: {takes: 10m}
  stalk_hens: {takes: 10m}
  sniff: {takes: 5m}
  rub_against: {params: {legs: target}, takes: 5m}
