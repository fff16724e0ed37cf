# Texts read facts, in lines and in prompts. A fact that holds a target gives its name, in any form.
catalog:
  languages: [en, de]
  facts:
    coins: integer
    rival: target
    owes: {type: integer, scope: relationship}
    sacks: {type: integer, scope: world, default: 1200}
  thoughts:
    rich:
      text:
        en: "has {coins, plural, one {# coin} other {# coins}}"
        de: "hat {coins, plural, one {eine Münze} other {# Münzen}}"
  lines:
    gripe:
      rival:
        text:
          en: "{rival, select, none {Nobody} other {{rival}}} has {sacks} sacks."
          de: "Ich traue {rival, form, dative} nicht, bei {sacks} Säcken."
    dun: {sum: {text: {en: "{target} owes {owes}.", de: "{target} schuldet {owes}."}}}
  targets:
    miller: {name: {en: the miller, de: {default: der Müller, dative: dem Müller}}}
  characters: {ada: {subject: Ada}}
cast:
  ada: ada
  hans: {subject: {default: der Hans, dative: dem Hans}}
steps:
  - say: ada.gripe
  - expect: {ada: {line: {text: "Nobody has 1,200 sacks."}}}
  - set: {ada.rival: miller, ada.coins: 1, ada.owes(miller): 3}
  - {say: ada.gripe, language: de}
  - expect: {ada: {line: {text: "Ich traue dem Müller nicht, bei 1.200 Säcken."}}}
  - {say: ada.dun, toward: miller}
  - expect: {ada: {line: {text: the miller owes 3.}}}
  - set: {ada.rival: hans}
  - save: slot
  - load: slot
  - {say: ada.gripe, language: de}
  - expect: {ada: {line: {text: "Ich traue dem Hans nicht, bei 1.200 Säcken."}}}
  - remember: ada.rich
  - expect: {ada: {prompt: "Right now: Ada has 1 coin."}}
