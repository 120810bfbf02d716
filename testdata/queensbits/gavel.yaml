time_factors:
  java: 2
explain:
  generator: generators/gen
  calls:
    - exact {size} {seed}
  largest: 15
