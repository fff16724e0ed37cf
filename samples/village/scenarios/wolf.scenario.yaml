# A wolf at the gate frightens everyone, each in their own measure.
catalog: ..
start: 22:00
cast: {hedda: guard, finn: companion, cat: cat}
steps:
  - modify: {hedda.fear: 70, finn.fear: 70, cat.fear: 70}
    reason: saw a wolf
  - expect: hedda.fear == uneasy and finn.fear == terrified
  - expect: {cat: {prompt: "Right now: the cat is shaking with fright."}}

  # Hedda is below 20, where unease began, but it takes her a little longer to settle.
  - advance: 20m
  - expect: {hedda: {values: {fear: 15}, bands: {fear: uneasy}}}
  - advance: 10m
  - expect: hedda.fear == calm and finn.fear == terrified
