languages: [en, de]
axes:
  sleepiness:
    kind: need
    range: [0, 100]
    bands: [{id: awake, range: [0, 50], mention: never}, {id: drowsy, range: [50, 100], mention: never}]
phrasing:
  de: {instructions: "Antworte als {list}:"} #! bad-text
verbs:
  wave: {}
  feel: {} #! duplicate
  race: {when: sleepiness <= drowsey} #! unknown-name
  nap: {when: sleepiness >} #! syntax
  yawn: {wen: sleepiness == drowsy} #! unknown-key
  bow: {text: take a bow} #! missing-language
  sing: {text: {en: "sing to {tagret}", de: singen}} #! bad-text
  bet: {params: {stake: numbr}} #! bad-value
  doze: {params: {sleepiness: number}} #! duplicate
characters:
  mara:
    verbs: [wave, race, wvae] #! unknown-name
    persona: You keep the inn. #! missing-language
  tom:
    is: mara
    without: [wave, rcae] #! unknown-name
