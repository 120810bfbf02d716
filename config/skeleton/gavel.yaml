# With this, Gavel can show a student a small failing input, and how their time grows.
explain:
  generator: generators/gen.py
  calls: ["{size} {seed}"]
  largest: 100000
