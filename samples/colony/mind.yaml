axes:
  food:
    kind: need
    range: [0, 100]
    baseline: 80
    rate: -6
    rates: [{when: asleep, rate: -3}]
    bands:
      - {id: famished, range: [0, 10], mention: never}
      - {id: peckish, range: [10, 35], mention: never}
      - {id: fed, range: [35, 100], mention: never}
  rest: {kind: need, range: [0, 100], baseline: 90, rate: -4.5, rates: [{when: asleep, rate: 10}]}
  joy: {kind: need, range: [0, 100], baseline: 70, rate: -2.5}
  mood:
    kind: mood
    range: [0, 100]
    baseline: 50
    rate: 8
    bands:
      - {id: breaking, range: [0, 25], text: is close to breaking, mention: always}
      - {id: low, range: [25, 40], text: is in low spirits}
      - {id: steady, range: [40, 65], mention: never}
      - {id: happy, range: [65, 100], text: is humming}
  opinion:
    kind: relationship
    note: It has no value of its own. All of it is what they remember of each other.
    range: [-100, 100]
    bands:
      - {id: rival, range: [-100, -20], text: "can't stand {target}"}
      - {id: neutral, range: [-20, 25], mention: never}
      - {id: friend, range: [25, 100], text: "is fond of {target}"}

facts:
  asleep: bool
  raining: {type: bool, scope: world}
  outdoors: bool

thoughts:
  # Held for as long as something is so.
  hungry: {while: food == peckish, pulls: {mood: -6}, text: is hungry}
  starving: {while: food == famished, pulls: {mood: -20}, text: is starving, mention: always}
  tired: {while: rest < 25, pulls: {mood: -8}, text: is worn out}
  refreshed: {while: rest > 80 and joy > 50, pulls: {mood: 4}}
  cooped_up: {while: joy < 25, pulls: {mood: -8}, text: has had no fun in ages}
  wet: {while: raining and outdoors, pulls: {mood: -7}, text: is soaked}

  # Remembered.
  fine_meal: {pulls: {mood: 6}, lasts: 8h, text: had a fine meal}
  raw_food: {pulls: {mood: -7}, lasts: 8h, text: ate raw roots}
  slept_rough: {pulls: {mood: -8}, lasts: 16h, text: slept on the ground}
  catharsis: {adds: {mood: 30}, lasts: 2d, fades: true, text: feels wrung out but calmer}
  chatted:
    adds: {opinion(target): 9}
    lasts: 6d
    fades: true
    stack: 5
    falloff: 0.9
    text: had a good talk with {target}
  insulted:
    adds: {opinion(target): -18}
    pulls: {mood: -5}
    lasts: 3d
    stack: 3
    falloff: 0.7
    text: was insulted by {target}
  comforted: {adds: {opinion(target): 15}, pulls: {mood: 8}, lasts: 1d, text: "was comforted by {target}"}
  saw_breakdown: {pulls: {mood: -4}, lasts: 12h, text: "saw {target} break down"}
