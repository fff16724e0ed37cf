# The built-in phrasings, in the form of a catalog's `phrasing`. They are model-written.
# In each frame, a third-person verb phrase after the subject is grammatical.
en: {sentence: "Right now: {subject} {list}.", subject: this character, join: ", ", last: ", and "}
de: {sentence: "Im Moment: {subject} {list}.", subject: diese Figur, join: ", ", last: " und "}
es: {sentence: "Ahora mismo: {subject} {list}.", subject: este personaje, join: ", ", last: " y "}
fr: {sentence: "En ce moment : {subject} {list}.", subject: ce personnage, join: ", ", last: " et "}
it: {sentence: "In questo momento: {subject} {list}.", subject: questo personaggio, join: ", ", last: " e "}
pt: {sentence: "Neste momento: {subject} {list}.", subject: esta personagem, join: ", ", last: " e "}
ru: {sentence: "Сейчас {subject} {list}.", subject: этот персонаж, join: ", ", last: " и "}

# The topic particle depends on how a name ends, so this frame has none.
ko: {sentence: "지금 {subject}: {list}.", subject: 이 캐릭터, join: ", ", last: ", 그리고 "}

# These two drop the subject; it serves texts that use {subject}. The Chinese characters are the
# same in the simplified and the traditional script.
ja: {sentence: "今の様子：{list}。", subject: このキャラクター, join: "、", last: "、"}
zh: {sentence: "目前：{list}。", subject: 此角色, join: "，", last: "，"}
