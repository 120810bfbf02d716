time_factors:
  python: 3
  java: 2
explain:
  generator: generators/gen
  calls:
    - random {size} {seed}
    - wide {size} {seed}
    - binary {size} {seed}
    - zeros {size} {seed}
    - largest {size} {seed}
    - left {size} {seed}
    - right {size} {seed}
    - trap {size} {seed}
  timed_calls:
    - random {size} {seed}
    - zeros {size} {seed}
  largest: 1000
