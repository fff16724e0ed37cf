languages:
  - en
  - de-AT
  - nb  #! missing-phrasing
  - sv
  - EN  #! duplicate
prompt: {max_tokens: 20}
phrasing:
  sv: {sentence: "Just nu: {subject}."}  #! bad-text
  da: {sentence: "{list} {list}"}  #! bad-text
  fi: {sentence: "{gender, select, feminine {{list}} other {}}"}  #! bad-text
  pt-BR: {last: " e "}
  pt_br: {last: " e "}  #! duplicate
targets:
  player: {name: the guest}
  smith: {name: {en: the smith}}  #! missing-language
axes:
  a:
    kind: need
    range: [0, 12]
    bands:
      - {id: a, range: [0, 1], text: "likes {food}"}  #! bad-text
      - {id: b, range: [1, 2], text: "likes {list}"}  #! bad-text
      - {id: c, range: [2, 3], text: "{gender, select, feminine {x}}"}  #! bad-text
      - {id: d, range: [3, 4], text: "{gender, select, female {x} other {y}}"}  #! bad-text
      - {id: e, range: [4, 5], text: "{gender, plural, one {x} other {y}}"}  #! bad-text
      - {id: f, range: [5, 6], text: "{subject, number}"}  #! bad-text
      - {id: g, range: [6, 7], text: {en: "parle d'{target}", de-AT: x, nb: x, sv: x}}  #! apostrophe
      - {id: h, range: [7, 8], text: {fr: a faim}}  #! unknown-name
      - {id: i, range: [8, 9], text: {en: " ", de: "　"}}  #! band-no-text
      - {id: j, range: [9, 10], text: is hungry}  #! missing-language
      - {id: k, range: [10, 11], text: {en: is fed, for now}}  #! unknown-key
      - id: l
        range: [11, 12]
        text:
          de: gähnt
          nb: gjesper
          sv: gäspar
          en: goes on and on about the weather and the price of grain  #! text-over-budget
