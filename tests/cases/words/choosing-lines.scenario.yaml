# Lines cool down and are spent, and that outlasts saves, a rename, and an update that lacks them.
catalog: &first
  facts: {debt: integer}
  thoughts: {insulted: {lasts: 1d}}
  events: {met: {params: {who: target}}}
  lines:
    greet:
      debut: {text: We have not met., once: true, priority: 2}
      sore: {when: insulted(target) > 0, text: You again., cooldown: 1h}
      nod: {text: "Hm, {target}."}
    beg: {poor: {when: debt > 0, text: Spare a coin.}}
  rules: {meet: {event: met, steps: [{say: beg}, {say: greet, to: who}]}}
  characters: {ada: {rules: [meet]}, boris: {subject: Boris}}
cast: {ada: ada, boris: boris}
steps:
  - expect: {ada: {line: null}}
  - say: ada.beg
  - expect: {ada: {line: null}}
  - &meeting {send: {ada.met: {who: boris}}}
  - expect: {ada: {line: {id: greet.debut}}}
  - remember: {ada.insulted: boris}
  - say: ada.greet
  - expect: {ada: {line: {id: greet.nod}}}
  - *meeting
  - expect: {ada: {line: {id: greet.sore, text: You again.}}}
  - advance: 30m
  - save: slot
  - advance: 2h
  - load: slot
  - *meeting
  - expect: {ada: {line: {text: "Hm, Boris."}}}
  - reload: {<<: *first, lines: {greet: {nod: {text: Hm.}}, beg: {poor: {text: Alms.}}}}
  - reload:
      <<: *first
      rules: {meet: {event: met, steps: [{say: hail, to: who}]}}
      lines:
        hail:
          renamed_from: [greet]
          first: {text: We have not met., once: true, priority: 2, renamed_from: [debut]}
          sore: {when: insulted(target) > 0, text: You again., cooldown: 1h}
          nod: {text: Hm.}
  - advance: 29m
  - *meeting
  - expect: {ada: {line: {id: hail.nod}}}
  - advance: 1m
  - *meeting
  - expect: {ada: {line: {id: hail.sore}}}
