# `adopt` ends and replaces the script of the same role, even from within it.
catalog:
  facts: {day_time: {type: bool, default: true}}
  events: {ruin: {}}
  actions: {act: {}}
  cues: {left_farm: {}}
  rules: {ruin: {event: ruin, steps: [{adopt: farm}]}}
  scripts:
    farm: {role: job, when: day_time, steps: [{do: act}, {adopt: bank}, {wait: 1h}], finally: [{cue: left_farm}]}
    bank: {role: job, when: day_time, steps: [{do: act}]}
  characters: {c: {scripts: [farm], rules: [ruin]}}
cast: {a: c}
steps:
  - expect: {a: {script: farm, why: {scripts: {bank: not_eligible}}}}
  - finish: {a: done}
  - expect: {a: {script: bank, cues: [left_farm], why: {scripts: {farm: not_eligible}}}}
  - send: a.ruin
  - expect: {a: {script: farm}}
