# A relationship has a value for each pair: Mara may trust the player and not the peddler.
#
# `{target}` is pasted in as it is written, which takes some care:
#   de  Every text puts it in the dative, so the names under `targets` are in the dative too.
#       No text has "bei", "von" or "zu" before it, which would contract with "dem".
#   es  No text has "a" or "de" before it, which would have to contract with "el".
#   ru  Even a first name declines, so these texts say "the one spoken to", in the target's gender.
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
          ru: держится с {target_gender, select, feminine {собеседницей} other {собеседником}} настороженно
          de: begegnet {target} mit Zurückhaltung
          es: guarda las distancias con {target}
      - id: warm
        range: [3, 8]
        mention: always
        text:
          en: is at ease with {target}
          ja: "{target}には気を許している"
          zh: 和{target}相处得很自在
          ru: "{gender, select, feminine {рада} other {рад}} {target_gender, select, feminine {собеседнице} other {собеседнику}}"
          de: ist {target} wohlgesinnt
          es: "se siente {gender, select, feminine {cómoda} other {cómodo}} con {target}"
      - id: close
        range: [8, 15]
        mention: always
        text:
          en: would tell {target} a secret
          ja: "{target}になら秘密も打ち明けられる"
          zh: 愿意对{target}说心里话
          ru: делится с {target_gender, select, feminine {собеседницей} other {собеседником}} сокровенным
          de: würde {target} ein Geheimnis anvertrauen
          es: compartiría un secreto con {target}
      - id: devoted
        range: [15, 20]
        mention: always
        text:
          en: would follow {target} anywhere
          ja: "{target}にならどこまでもついていくつもりだ"
          zh: 愿意跟随{target}到天涯海角
          ru: "{gender, select, feminine {готова} other {готов}} идти за {target_gender, select, feminine {собеседницей} other {собеседником}} на край света"
          de: würde {target} überallhin folgen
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
          ru: "{gender, select, feminine {обижена} other {обижен}} на {target_gender, select, feminine {собеседницу} other {собеседника}}"
          de: trägt {target} eine Kränkung nach
          es: "sigue {gender, select, feminine {dolida} other {dolido}} con {target}"
      - id: bitter
        range: [6, 10]
        pace: 0.25 # A deep grudge takes weeks.
        text:
          en: wants nothing to do with {target}
          ja: "{target}の顔も見たくないと思っている"
          zh: 不想再跟{target}有任何来往
          ru: не желает знаться с {target_gender, select, feminine {собеседницей} other {собеседником}}
          de: will mit {target} nichts mehr zu tun haben
          es: no quiere tener nada que ver con {target}

# Those who are felt about, and have no inner life of their own. A character is a target already.
targets:
  player:
    name: {en: the traveler, ja: 旅人, zh: 旅人, ru: путник, de: dem Gast, es: el viajero}
    gender: masculine
  peddler:
    note: Comes through on market days, and gives short weight.
    name: {en: the peddler, ja: 行商人, zh: 货商, ru: торговка, de: der Krämerin, es: la buhonera}
    gender: feminine
