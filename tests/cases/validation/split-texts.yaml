languages: [en, de]
targets:
  tom:
    name: {
      en: hi, Tom,  #! unknown-key
      de: hallo, Tom  #! unknown-key
    }
traits: {shy, shy}  #! duplicate
