thoughts:
  doctor: {while: true, mention: always, text: saw the doctor leave the library a little after ten with a black bag}
  colonel: {while: true, mention: always, text: heard the colonel quarrel with the victim about the new will at dinner}
  key: {while: true, mention: always, text: knows that the key to the conservatory has been missing since Tuesday}
  cellar: {while: true, mention: always, text: will never admit to having been in the wine cellar that evening}
characters:
  maid: {thoughts: [doctor, key]}
  butler: {is: maid, thoughts: [colonel, cellar]}  #! text-over-budget
  valet: {is: butler}
