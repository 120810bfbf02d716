time_factors:
  python: 5
explain:
  generator: generators/gen
  calls:
    - random {size} {seed}
    - ascending {size} {seed}
    - descending {size} {seed}
  timed_calls:
    - alternating {size} {seed}
  largest: 10000
