# A relationship has a value for each pair: Mara may trust the player and not the peddler.
#
# `{target, form, dative}` takes that form of the name; each name lists its forms. Nothing contracts,
# so no German text has "bei", "von" or "zu" before a name, and no Spanish one has "a" or "de".
axes:
  trust:
    kind: relationship
    note: Earned slowly and never fades. A favor is worth about 1, a rescue about 5.
    range: [0, 20]
    model_delta: 0.5
    model_budget: 2/d # Flattery alone earns no more than this.
    bands:
      - id: guarded
        range: [0, 3]
        mention: always # Without it, a model greets every stranger as an old friend.
        text:
          en: keeps {target} at arm's length
          ja: "{target}とは少し距離を置いている"
          zh: 对{target}有所保留
          ru: держится с {target, form, instrumental} настороженно
          de: begegnet {target, form, dative} mit Zurückhaltung
          es: guarda las distancias con {target}
      - id: warm
        range: [3, 8]
        mention: always
        text:
          en: is at ease with {target}
          ja: "{target}には気を許している"
          zh: 和{target}相处得很自在
          ru: "{gender, select, feminine {рада} other {рад}} {target, form, dative}"
          de: ist {target, form, dative} wohlgesinnt
          es: "se siente {gender, select, feminine {cómoda} other {cómodo}} con {target}"
      - id: close
        range: [8, 15]
        mention: always
        text:
          en: trusts {target} as a close friend
          ja: "{target}を親しい友として信頼している"
          zh: 把{target}当作知心朋友
          ru: доверяет {target, form, dative} как близкому другу
          de: ist mit {target, form, dative} eng befreundet
          es: confía en {target} como en alguien de la familia
      - id: devoted
        range: [15, 20]
        mention: always
        text:
          en: would follow {target} anywhere
          ja: "{target}にならどこまでもついていくつもりだ"
          zh: 愿意跟随{target}到天涯海角
          ru: "{gender, select, feminine {готова} other {готов}} идти за {target, form, instrumental} на край света"
          de: würde {target, form, dative} überallhin folgen
          es: iría con {target} hasta el fin del mundo

  grudge:
    kind: relationship
    note: Apart from trust, so that a close friend can be cross with you. An insult is worth about 3.
    range: [0, 10]
    rate: 1/d
    model_delta: 1
    bands:
      - {id: square, range: [0, 2], mention: never}
      - id: sore
        range: [2, 6]
        text:
          en: is still waiting for an apology from {target}
          ja: "{target}が謝るのをまだ待っている"
          zh: 还在等{target}道歉
          ru: "{gender, select, feminine {обижена} other {обижен}} на {target, form, accusative}"
          de: trägt {target, form, dative} eine Kränkung nach
          es: "sigue {gender, select, feminine {dolida} other {dolido}} con {target}"
      - id: bitter
        range: [6, 10]
        pace: 0.25 # A deep grudge takes weeks.
        text:
          en: wants nothing to do with {target}
          ja: "{target}の顔も見たくないと思っている"
          zh: 不想再跟{target}有任何来往
          ru: не желает знаться с {target, form, instrumental}
          de: will mit {target, form, dative} nichts mehr zu tun haben
          es: no quiere tener nada que ver con {target}

# Those who are felt about, and have no inner life of their own. A character is a target already.
targets:
  player:
    name:
      en: the traveler
      ja: 旅人
      zh: 旅人
      ru: {default: путник, dative: путнику, accusative: путника, instrumental: путником}
      de: {default: der Gast, dative: dem Gast}
      es: el viajero
    gender: masculine
  peddler:
    note: Comes through on market days, and gives short weight.
    name:
      en: the peddler
      ja: 行商人
      zh: 货商
      ru: {default: торговка, dative: торговке, accusative: торговку, instrumental: торговкой}
      de: {default: die Krämerin, dative: der Krämerin}
      es: la buhonera
    gender: feminine
