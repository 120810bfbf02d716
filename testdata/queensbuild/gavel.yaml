time_factors:
  python: 3
  java: 3
explain:
  generator: generators/gen
  calls:
    - exact {size} {seed}
  largest: 200000
