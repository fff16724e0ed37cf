# A number fact has the same tolerance as an axis, with or without a range.
catalog:
  axes: {stock: {kind: need, range: [0, 10]}}
  facts:
    meals: {type: number, range: [0, 10]}
    free: number
    vast: {type: number, range: [0, 1e15]}
    large: number
    full: bool
  rules:
    cook: {every: 1h, steps: [{modify: {meals: 0.1, stock: 0.1, free: 0.1, large: 100000000.1}}]}
    notice: {when: meals >= 1, steps: [{set: {full: true}}]}
  characters: {c: {rules: [cook, notice]}}
cast: {a: c}
steps:
  - advance: 9h
  - expect: a.meals < 1 and not a.full
  - advance: 1h
  - expect: a.stock >= 1
  - expect: a.meals >= 1 and a.meals == 1 and not a.meals < 1 and a.meals in 1..2 and a.full
  - expect: a.free == 1 and a.large == 1000000001
  - expect: a.meals < 1.000001 and a.free < 1.000001 and a.large < 1000000001.01
  - expect: a.vast < 0.001
