# What a misspelt section declares is not reported again wherever it is used.
langauges: [en, de]  #! unknown-key
axis:  #! unknown-key
  hunger: {kind: need, range: [0, 1]}
traits:
  greedy: {axes: {hunger: {rate_scale: 2}}}
  dry: {axes: {thirst: {rate_scale: 2}}}  #! unknown-name
characters:
  mara: {language: de, subject: {en: Mara, de: Mara}}
