# Worth is the sum of weight times amount. Values merge through `is`, and only a positive score runs.
catalog:
  facts: {armed: {type: bool}}
  actions: {act: {}}
  scripts: {act: {steps: [{do: act}]}}
  goals:
    mixed: {serves: {t1: 1, t2: 10, t3: 100, t4: 0.1, t5: 0.01, t6: 0.001, t7: 1000}, script: act}
    hunt: {serves: {t1: 1, danger: 1}, script: act}
  characters:
    base: {values: {t1: like, t2: like, t3: need, t4: dislike}}
    heir: {is: base, values: {t2: seek, t5: avoid, t6: abhor, t7: 0.5}, goals: [mixed]}
    wary: {is: base, values: {danger: {relation: avoid, when: not armed}}, goals: [hunt]}
cast: {a: heir, b: wary}
steps:
  - expect: {a: {goal: mixed, why: {goals: {mixed: {worth: 920.876}}}}, b: {goal: null, why: {goals: {hunt: {worth: -1}}}}}
  - set: {b.armed: true}
  - expect: {b: {goal: hunt, script: act}}
