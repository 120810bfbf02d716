time_factors:
  python: 5
  java: 2
explain:
  generator: generators/gen
  calls:
    - random {size} {seed}
    - low {size} {seed}
    - tiny {size} {seed}
    - exact {size} {seed}
    - tall {size} {seed}
    - overflow {size} {seed}
    - largest {size} {seed}
  largest: 1000000
