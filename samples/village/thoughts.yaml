# A thought is the reason for a feeling. It moves values while it lasts, and the prompt says it.
thoughts:
  gift_from:
    adds: {trust(target): 1}
    pulls: {spirits: 1}
    lasts: 3d
    stack: 3
    falloff: 0.5 # A third gift in a row counts for little.
    text:
      en: is grateful to {target} for a gift
      ja: "{target}からの贈り物を喜んでいる"
      zh: 感激{target}送的礼物
      ru: "{gender, select, feminine {благодарна} other {благодарен}} {target, form, dative} за подарок"
      de: ist {target, form, dative} für ein Geschenk dankbar
      es: agradece el regalo que le hizo {target}

  lunched_with:
    pulls: {spirits: 1}
    lasts: 8h
    text:
      en: had lunch with {target}
      ja: "{target}と昼食をともにした"
      zh: 和{target}一起吃了午饭
      ru: "{gender, select, feminine {пообедала} other {пообедал}} с {target, form, instrumental}"
      de: hat mit {target, form, dative} zu Mittag gegessen
      es: almorzó con {target}

  saw_stealing:
    adds: {grudge(target): 5, trust(target): -4}
    lasts: 7d
    fades: true
    mention: always
    text:
      en: saw {target} steal
      ja: "{target}が盗むのを見た"
      zh: 亲眼看见{target}偷东西
      ru: "{gender, select, feminine {видела} other {видел}}, как {target} ворует"
      de: hat {target, form, dative} beim Stehlen zugesehen
      es: vio cómo {target} robaba

  heard_of_stealing:
    adds: {grudge(target): 2.5, trust(target): -2}
    lasts: 3d
    text:
      en: has heard that {target} steals
      ja: "{target}は泥棒だと聞いている"
      zh: 听说{target}偷过东西
      ru: "{gender, select, feminine {слышала} other {слышал}}, что {target} ворует"
      de: traut {target, form, dative} nach allem Gerede einen Diebstahl zu
      es: ha oído que {target} roba
