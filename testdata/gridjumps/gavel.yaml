time_factors:
  python: 2
  java: 2
explain:
  generator: generators/gen
  calls:
    - random {size} {seed}
    - tiny {size} {seed}
    - border {size} {seed}
    - return {size} {seed}
    - sparse {size} {seed}
    - choices {size} {seed}
  timed_calls:
    - random {size} {seed}
    - choices {size} {seed}
  largest: 1000
