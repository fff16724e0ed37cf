# A world's load releases claims and keeps who shares a goal; its objects are still there.
catalog:
  actions: {lift: {params: {with: target}}, doze: {}}
  objects: {stool: {tags: [seat], run: [{do: doze}]}}
  scripts:
    front: {steps: [{do: {lift: {with: back}}}]}
    back: {steps: [{do: {lift: {with: front}}}]}
    rest: {steps: [{use: seat}]}
  goals: {carry: {serves: {x: 1}, roles: {front: {script: front}, back: {script: back}}}}
  characters: {porter: {values: {x: like}, goals: [carry]}, idler: {scripts: [rest]}}
cast: {a: porter, b: porter, d: idler}
steps:
  - place: {s: {object: stool}}
  - invoke: d.rest
  - save: slot
  - finish: {a: done, b: done, d: done}
  - advance: 1h
  - load: slot
  - expect: {a: {goal: carry, args: {with: b}}, b: {args: {with: a}}, d: {object: s, action: doze}}
