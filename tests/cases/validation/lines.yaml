axes: {cheer: {kind: mood, range: [0, 10]}}
facts: {coins: integer, weight: number, wet: bool, tool: {choice: [hoe]}, home: point}
targets:
  miller: {name: {en: {default: the miller, possessive: the miller's}}}
  smith: {name: the smith}  #! missing-form
lines:
  greet:
    mute: {when: wet}  #! missing-field
    number: {text: "I am at {cheer}."}  #! bad-text
    typo: {text: "{coinz}"}  #! bad-text
    rough: {text: "{weight, plural, one {a} other {b}}"}  #! bad-text
    open: {text: "{coins, plural, one {a}}"}  #! bad-text
    truth: {text: "{wet}"}  #! bad-text
    never: {text: "{tool, select, rake {a} other {b}}"}  #! bad-text
    where: {text: "{home}"}  #! bad-text
    counted: {text: "{coins, form, dative}"}  #! bad-text
    quoted: {text: "l'{coins}"}  #! apostrophe
    unsure: {text: Hm., when: cheeer > 1}  #! unknown-name
    whose: {text: "That is {target, form, possessive}."}
rules:
  speak:
    every: 1h
    steps:
      - say: gret  #! unknown-name
      - {say: greet, to: coins}  #! bad-value
characters: {ada: {rules: [speak]}}
