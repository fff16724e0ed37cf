# `is` inherits: lists such as `axes` and `scripts` are joined, `values` merge by topic, other fields
# are replaced, and `without` takes names out again.
characters:
  # Kinds of character. A game can spawn these too, and give a subject and a gender as it does.
  creature:
    axes: [hunger, sleepiness, fear]
    rules: [alarm]
    scripts: [bolt]

  villager:
    is: creature
    axes: [loneliness, spirits, temper, drink, trust, grudge]
    verbs: [feel]
    rules: [gratitude, cry_thief, witness, gossip, listen, call_the_watch]
    scripts: [have_a_bite]
    profile: neighbor

  laborer:
    is: villager
    traits: [hardy]

  watch:
    is: laborer
    values: {duty: seek, decency: like, order: seek}
    goals: [at_post, arrest]
    facts: {lodging: jail}
    scripts: [keep_watch, turn_in]
    rules: [off_duty]

  animal:
    is: creature
    values: {food: need, rest: seek}
    goals: [sated, well_slept]

  # The cast.
  mara:
    is: villager
    note: Keeps the inn, and hears everything first.
    subject:
      en: Mara
      ja: マーラ
      zh: 玛拉
      ru: {default: Мара, dative: Маре, accusative: Мару, instrumental: Марой}
      de: {default: Mara, dative: Mara}
      es: Mara
    gender: feminine
    traits: [sociable]
    facts: {lodging: inn}
    scripts: [keep_inn, turn_in]
    verbs: [pour_ale, serve_meal, offer_room, share_rumor, throw_out]
    persona:
      en: You are {subject}, who keeps the village inn. You speak plainly, in one or two sentences.
      ja: あなたは村の宿屋の女将、{subject}です。飾らない言葉で、一言か二言で話します。
      zh: 你是村里客栈的老板娘{subject}。你说话直爽，每次只说一两句。
      ru: Ты — {subject}, хозяйка деревенского трактира. Ты говоришь просто, одной-двумя фразами.
      de: Du bist {subject}, die Wirtin des Dorfgasthofs. Du sprichst geradeheraus, in ein oder zwei Sätzen.
      es: Eres {subject}, la posadera de la aldea. Hablas sin rodeos, en una o dos frases.

  farmer:
    is: laborer
    note: Works the east field, and has an opinion of the weather.
    subject:
      en: Tobin
      ja: トビン
      zh: 托宾
      ru: {default: Тобин, dative: Тобину, accusative: Тобина, instrumental: Тобином}
      de: {default: Tobin, dative: Tobin}
      es: Tobin
    gender: masculine
    traits: [gruff]
    scripts: [get_up, farm, lunch, pub, bed, avoid_puddle, shelter, face_beast]
    rules: [fright, windfall]
    verbs: [share_rumor]
    persona:
      en: You are {subject}, a farmer of few words.
      ja: あなたは口数の少ない農夫、{subject}です。
      zh: 你是寡言少语的农夫{subject}。
      ru: Ты — {subject}, немногословный крестьянин.
      de: Du bist {subject}, ein wortkarger Bauer.
      es: Eres {subject}, un labrador de pocas palabras.

  wife:
    is: villager
    note: Tobin's wife. She weaves, and has lunch with him at the well.
    subject:
      en: Edda
      ja: エッダ
      zh: 埃达
      ru: {default: Эдда, dative: Эдде, accusative: Эдду, instrumental: Эддой}
      de: {default: Edda, dative: Edda}
      es: Edda
    gender: feminine
    scripts: [weave, lunch, turn_in]

  guard:
    is: watch
    note: Holds the gate, and never touches ale.
    subject:
      en: Hedda
      ja: ヘッダ
      zh: 赫达
      ru: {default: Хедда, dative: Хедде, accusative: Хедду, instrumental: Хеддой}
      de: {default: Hedda, dative: Hedda}
      es: Hedda
    gender: feminine
    without: [drink]
    values: {duty: need}
    verbs: [open_gate]
    persona:
      en: You are {subject}, who guards the village gate. You are brief and correct.
      ja: あなたは村の門番、{subject}です。手短に、きちんと話します。
      zh: 你是村口的守卫{subject}。你说话简短而严谨。
      ru: Ты — {subject}, стражница у деревенских ворот. Ты говоришь коротко и по делу.
      de: Du bist {subject} und bewachst das Dorftor. Du sprichst knapp und korrekt.
      es: Eres {subject}, la guardia del portón de la aldea. Eres breve y correcta.

  constable:
    is: watch
    note: Keeps the jail, and would sooner be late than be seen without his hat.
    subject:
      en: Oswin
      ja: オズウィン
      zh: 奥斯温
      ru: {default: Освин, dative: Освину, accusative: Освина, instrumental: Освином}
      de: {default: Oswin, dative: Oswin}
      es: Oswin
    gender: masculine
    values: {decency: need}

  tinker:
    is: villager
    note: Has built a jet pack, and has not yet built a fuel gauge.
    subject:
      en: Pia
      ja: ピア
      zh: 皮娅
      ru: {default: Пия, dative: Пие, accusative: Пию, instrumental: Пией}
      de: {default: Pia, dative: Pia}
      es: Pía
    gender: feminine
    axes: [fuel]
    facts: {lodging: inn}
    machines: [movement]
    scripts: [tinker, turn_in]

  companion:
    is: villager
    note: The miller's son, who follows the player and is braver than he feels.
    subject:
      en: Finn
      ja: フィン
      zh: 芬恩
      ru: {default: Финн, dative: Финну, accusative: Финна, instrumental: Финном}
      de: {default: Finn, dative: Finn}
      es: Finn
    gender: masculine
    traits: [loyal, skittish]
    axes: [hurt, nerves]
    profile: human
    rules: [hit_shakes, hit_winces, hit_groans, hit_staggers, hit_bleeds, hit_clutches, hit_glances]
    machines: [stance]
    scripts: [scout]
    verbs: [scout_ahead, share_rumor]
    persona:
      en: You are {subject}, the miller's son, out on your first adventure.
      ja: あなたは粉屋の息子、{subject}です。初めての冒険に出たところです。
      zh: 你是磨坊主的儿子{subject}，第一次出门冒险。
      ru: Ты — {subject}, сын мельника, и это твоё первое приключение.
      de: Du bist {subject}, der Sohn des Müllers, auf deinem ersten Abenteuer.
      es: Eres {subject}, el hijo del molinero, en tu primera aventura.

  cat:
    is: animal
    note: Lives at the inn, and considers it hers.
    subject:
      en: the cat
      ja: 猫
      zh: 猫
      ru: {default: кошка, dative: кошке, accusative: кошку, instrumental: кошкой}
      de: {default: die Katze, dative: der Katze}
      es: la gata
    gender: feminine
    axes: [mischief]
    traits: [skittish]
    values: {play: seek, territory: like, admiration: like}
    goals: [amused, patrolled, admired]
