# Thoughts with `while` come and go at the exact time, may depend on each other, and can tell a model something.
catalog:
  axes:
    food:
      kind: need
      range: [0, 100]
      baseline: 100
      rate: -10
      hysteresis: 0
      bands: [{id: hungry, range: [0, 40], mention: never}, {id: fed, range: [40, 100], mention: never}]
    mood:
      kind: mood
      range: [0, 100]
      baseline: 50
      rate: 4
      hysteresis: 0
      bands: [{id: sad, range: [0, 45], text: is sad}, {id: fine, range: [45, 100], mention: never}]
  facts: {ward: target, saw_knife: bool}
  thoughts:
    gloomy: {while: mood == sad and not starving, text: sees no point}
    hungry: {while: food <= hungry and food >= 20, adds: {mood: -10}, text: wants a meal}
    starving: {while: food < 20, adds: {mood: -20}, pulls: {mood: -8}, text: is weak with hunger}
    worried: {while: ward.starving}
    knife: {while: saw_knife, mention: always, text: saw the knife}
  characters:
    colonist: {subject: Kit, thoughts: [gloomy, hungry, starving, knife]}
    nurse: {is: colonist, axes: [mood], thoughts: [worried], without: [knife]}
cast: {kit: colonist, ann: nurse}
steps:
  - set: {ann.ward: kit, ann.saw_knife: true}
  - advance: 6h
  - expect: {kit: {thoughts: {}}, ann: {thoughts: {}}}
  - advance: 1s
  - expect: {kit: {values: {mood: 40}, crossings: 2, prompt: "Right now: Kit is sad, sees no point, and wants a meal."}}
  - save: slot
  - load: slot
  - advance: 2h59m59s
  # One hunger takes over from the other with no crossing there and back.
  - expect: {kit: {values: {mood: 26}, thoughts: {hungry: 0, gloomy: 0, starving: 1}, crossings: 2}}
  - expect: ann.worried == 1
  - set: {kit.saw_knife: true, kit.food: 100}
  - expect: {kit: {values: {mood: 46}, prompt: "Right now: Kit saw the knife."}, ann: {thoughts: {}}}
  - advance: 6h1s
  - expect: {kit: {values: {mood: 40}, thoughts: {hungry: 1, gloomy: 1}}}
  - remember: kit.hungry
    refused: unknown_thought
