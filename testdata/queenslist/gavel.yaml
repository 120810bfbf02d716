time_factors:
  python: 5
  java: 2
explain:
  generator: generators/gen
  calls:
    - exact {size} {seed}
  largest: 9
