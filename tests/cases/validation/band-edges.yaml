axes:
  points:
    kind: need
    range: [0, 10]
    bands:
      - {id: empty, range: [0, 0], mention: never}  #! band-inverted
      - {id: most, range: [0, 10], mention: never}
      - {id: full, range: [10, 10], mention: never}
  points_below:
    kind: need
    range: [0, 10]
    edge: below
    bands:
      - {id: empty, range: [0, 0], mention: never}
      - {id: most, range: [0, 10], mention: never}
      - {id: full, range: [10, 10], mention: never}  #! band-inverted
  rounded:
    kind: need
    range: [0, 1]
    bands:
      - {id: a, range: [0, 0.30000000000000004], mention: never}
      - {id: b, range: [0.3, 1], mention: never}
  order_hides_gaps:
    kind: need
    range: [0, 10]
    bands:
      - {id: a, range: [0, 1], mention: never}
      - {id: c, range: [7, 10], mention: never}
      - {id: b, range: [2, 8], mention: never}  #! band-order
  faulty_neighbors:
    kind: need
    range: [0, 10]
    bands:
      - {id: a, range: [0, 2], mention: never}
      - {id: b, range: [4, 2], mention: never}  #! band-inverted
      - {id: c, range: [4, 6], mention: never}
      - {id: d, range: [6, .nan], mention: never}  #! not-finite
      - {id: e, mention: never}  #! missing-field
  short:
    kind: mood
    range: [0, 10]
    baseline: 11  #! baseline-outside-range
    bands:
      - {id: a, range: [1, 5], mention: never}  #! bands-uncovered
      - {id: b, range: [5, 12], mention: never}  #! band-outside-range
  reversed:
    kind: mood
    range: [10, 0]  #! bad-range
    baseline: 5
    bands:
      - {id: a, range: [0, 5], mention: never}
      - id: b  #! band-gap
        range: [6, 10]
        mention: never
