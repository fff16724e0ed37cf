# A shared goal that is only a little better is not pushed out by the goal that fills the time.
catalog:
  facts: {willing: bool, tired: bool}
  actions: {act: {}}
  scripts: {lift: {steps: [{do: act}]}, sweep: {steps: [{do: act}]}}
  goals:
    carry: {serves: {x: 1.05}, when: willing, roles: {front: {script: lift}, back: {script: lift}}}
    tidy: {serves: {x: 1}, when: willing and not tired, script: sweep}
  characters: {porter: {values: {x: like}, goals: [carry, tidy]}}
cast: {a: porter, b: porter}
steps:
  - set: {a.willing: true}
  - save: slot
  - load: slot
  - expect: {a: {goal: tidy, why: {goals: {carry: {standing: short_of_roles}}}}}
  - set: {b.willing: true, b.tired: true}
  - expect: {a: {goal: carry}, b: {goal: carry}}
