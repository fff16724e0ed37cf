# The built-in phrasings, in the form of a catalog's `phrasing`. They are model-written.
# In each frame, a third-person verb phrase after the subject is grammatical.
en:
  sentence: "Right now: {subject} {list}."
  subject: this character
  join: ", "
  last: ", and "
  instructions: 'Answer with one JSON object. "say" is what {subject} says aloud:'
  actions: 'To act as well, put one of these in place of null:'
  feel: let what just happened change a feeling
de:
  sentence: "Im Moment: {subject} {list}."
  subject: diese Figur
  join: ", "
  last: " und "
  instructions: 'Antworte mit genau einem JSON-Objekt. "say" ist, was {subject} laut sagt:'
  actions: 'Um auch zu handeln, setze eine dieser Aktionen an die Stelle von null:'
  feel: ein Gefühl ändern, weil gerade etwas geschehen ist
es:
  sentence: "Ahora mismo: {subject} {list}."
  subject: este personaje
  join: ", "
  last: " y "
  instructions: 'Responde con un solo objeto JSON. "say" es lo que {subject} dice en voz alta:'
  actions: 'Para actuar además, pon una de estas acciones en lugar de null:'
  feel: dejar que lo que acaba de pasar cambie un sentimiento
fr:
  sentence: "En ce moment : {subject} {list}."
  subject: ce personnage
  join: ", "
  last: " et "
  instructions: 'Réponds par un seul objet JSON. "say" est ce que {subject} dit à voix haute :'
  actions: 'Pour agir aussi, mets une de ces actions à la place de null :'
  feel: laisser ce qui vient de se passer changer un sentiment
it:
  sentence: "In questo momento: {subject} {list}."
  subject: questo personaggio
  join: ", "
  last: " e "
  instructions: 'Rispondi con un solo oggetto JSON. "say" è ciò che {subject} dice ad alta voce:'
  actions: 'Per compiere anche un’azione, metti una di queste al posto di null:'
  feel: lasciare che quanto è appena successo cambi un sentimento
pt:
  sentence: "Neste momento: {subject} {list}."
  subject: esta personagem
  join: ", "
  last: " e "
  instructions: 'Responda com um único objeto JSON. "say" é o que {subject} diz em voz alta:'
  actions: 'Para também agir, ponha uma destas ações no lugar de null:'
  feel: deixar que o que acabou de acontecer mude um sentimento
ru:
  sentence: "Сейчас {subject} {list}."
  subject: этот персонаж
  join: ", "
  last: " и "
  instructions: 'Ответь одним объектом JSON. "say" — это то, что {subject} говорит вслух:'
  actions: 'Чтобы ещё и действовать, поставь вместо null одно из этих действий:'
  feel: изменить чувство из-за того, что только что произошло

# The topic particle depends on how a name ends, so this frame has none.
ko:
  sentence: "지금 {subject}: {list}."
  subject: 이 캐릭터
  join: ", "
  last: ", 그리고 "
  instructions: 'JSON 객체 하나로 답하세요. "say"는 {subject}의 대사입니다:'
  actions: '행동도 하려면 null 대신 다음 중 하나를 넣으세요:'
  feel: 방금 일어난 일에 따라 감정을 바꾼다

# These two frames drop the subject; it serves texts that use {subject}. The Chinese characters are the
# same in the simplified and the traditional script.
ja:
  sentence: "今の様子：{list}。"
  subject: このキャラクター
  join: "、"
  last: "、"
  instructions: 'JSONオブジェクトを一つだけ返してください。"say"は{subject}が声に出す台詞です：'
  actions: '行動もする場合は、nullの代わりに次のうち一つを入れてください：'
  feel: 今起きたことに応じて気持ちを変える
zh: &chinese
  sentence: "目前：{list}。"
  subject: 此角色
  join: "，"
  last: "，"
  instructions: '只用一份 JSON 作答。"say" 是{subject}的回答：'
  actions: '如果也要做某事，就用以下其中之一取代 null：'
  feel: 因眼前的事而有新的感受
zh-Hant: *chinese
zh-HK: *chinese
zh-MO: *chinese
zh-TW: *chinese
