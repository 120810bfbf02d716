time_factors:
  python: 5
  java: 2
explain:
  generator: generators/gen
  calls:
    - random {size} {seed}
    - far {size} {seed}
    - impossible {size} {seed}
    - gaps {size} {seed}
  timed_calls:
    - exact {size} {seed}
  largest: 31
