# `is` inherits: lists such as `axes` and `traits` are joined, other fields are replaced, and
# `without` takes names out again.
characters:
  # Kinds of character. A game can spawn these too, and give a subject and a gender as it does.
  creature:
    axes: [hunger, sleepiness, fear]

  villager:
    is: creature
    axes: [loneliness, spirits, temper, drink, trust, grudge]

  laborer:
    is: villager
    traits: [hardy]

  # The cast.
  mara:
    is: villager
    note: Keeps the inn, and hears everything first.
    subject: {en: Mara, ja: マーラ, zh: 玛拉, ru: Мара, de: Mara, es: Mara}
    gender: feminine
    traits: [sociable]

  farmer:
    is: laborer
    note: Works the east field, and has an opinion of the weather.
    subject: {en: Tobin, ja: トビン, zh: 托宾, ru: Тобин, de: Tobin, es: Tobin}
    gender: masculine
    traits: [gruff]

  guard:
    is: laborer
    note: Holds the gate, and never touches ale.
    subject: {en: Hedda, ja: ヘッダ, zh: 赫达, ru: Хедда, de: Hedda, es: Hedda}
    gender: feminine
    without: [drink]

  companion:
    is: villager
    note: The miller's son, who follows the player and is braver than he feels.
    subject: {en: Finn, ja: フィン, zh: 芬恩, ru: Финн, de: Finn, es: Finn}
    gender: masculine
    traits: [loyal, skittish]

  cat:
    is: creature
    note: Lives at the inn, and considers it hers.
    subject: {en: the cat, ja: 猫, zh: 猫, ru: кошка, de: die Katze, es: la gata}
    gender: feminine
    axes: [mischief]
    traits: [skittish]
