# Words agree with the one who feels, and with the one who is felt about.
catalog: ..
cast: {mara: mara, tobin: farmer}
steps:
  - set: {mara.trust(player): 5, tobin.trust(peddler): 5, mara.drink: 3, tobin.drink: 3}
  - expect: {mara: {prompt: "Right now: Mara is talkative with ale, and is at ease with the traveler."}}
  - expect: {mara: {prompt: "Ahora mismo: Mara está algo achispada y se siente cómoda con el viajero."}}
    language: es
  - expect: {tobin: {prompt: "Ahora mismo: Tobin está algo achispado y se siente cómodo con la buhonera."}}
    language: es
    toward: peddler
  - expect: {mara: {prompt: "Сейчас Мара слегка навеселе и рада путнику."}}
    language: ru
  - expect: {tobin: {prompt: "Сейчас Тобин слегка навеселе и рад торговке."}}
    language: ru
    toward: peddler
