# What the runtime refuses changes nothing, and the rest of the step still happens.
catalog:
  axes:
    mood: {kind: mood, range: [-10, 10], rate: 1}
    trust: {kind: relationship, range: [0, 10]}
  characters:
    cat: {axes: [mood]}
cast: {mara: {}, cat: cat}
steps:
  - set: {mara.mood: -.inf, mara.trust(player): 4}
    refused: not_finite
  - modify: {mara.mood: 1e999}
    refused: not_finite
  - modify: {mara.trust: 1, mara.mood(player): 1}
    refused: bad_target
  - modify: {mara.courage: 1, cat.trust(player): 1}
    refused: unknown_axis
  - set_rate: {mara.mood: -1}
    refused: bad_value
  - set_rate: {mara.mood: NaN}
    refused: not_finite
  - advance: -1ms
    refused: bad_time
  - advance: {by: -1h, step: 1m}
    refused: true
  - expect: {mara: {values: {mood: 0, trust(player): 4}}}
  - expect: clock == 00:00
  - remove: cat
    refused: false
  - modify: {cat.mood: 1}
    refused: stale_character
  - show: cat
    refused: stale_character
  - advance: 999999999999d
    refused: bad_time
  - advance: {by: 1e30h, step: 1h}
    refused: bad_time
  - advance: .inf
    refused: bad_time
  - advance: 100000000d
  - advance: 100000000d
    refused: bad_time
  - expect: day == 100000001
  - expect: {mara: {type: show, time: 8640000000000, who: mara}}
