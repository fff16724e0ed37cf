# Those that are `always` come first; in each group those about the listener, and then the newest.
catalog:
  languages: [en, es]
  prompt: {max_tokens: 32}
  thoughts:
    secret: {mention: always, text: {en: hides a letter, es: esconde una carta}}
    hurt:
      stack: 3
      text:
        en: "resents {target}"
        es: "ignora {target_gender, select, feminine {a la} other {al}} {target}"
    fed: {text: {en: ate well, es: comió bien}}
    quiet: {mention: never, text: {en: says nothing, es: calla}}
    long: {text: {en: keeps going over every word of what was said at the table the night before last, es: "da vueltas a cada palabra de lo que se dijo en la mesa anteanoche"}}
  targets: {cook: {name: {en: the cook, es: cocinera}, gender: feminine}}
  characters: {ada: {subject: Ada}}
cast: {ada: ada, bob: {subject: Bob}}
steps:
  - remember: {ada.hurt: cook}
  - expect: {ada: {prompt: "Right now: Ada resents the cook."}}
  - remember: ada.secret
  - expect: {ada: {prompt: "Ahora mismo: Ada esconde una carta e ignora a la cocinera."}}
    language: es
  - remember: {ada.hurt: bob}
  - remember: {ada.hurt: bob}
  - remember: [ada.fed, ada.quiet, ada.long]
  - save: slot
  - load: slot
  - expect: {ada: {prompt: "Right now: Ada hides a letter, ate well, and resents Bob."}}
  - expect: {ada: {prompt: "Right now: Ada hides a letter, resents the cook, and ate well."}}
    toward: cook
