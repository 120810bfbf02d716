# This solution writes the answers.
solution: /submissions/accepted/solution.cpp

data:
  sample:
    data:
      "1":
        in: |
          3
          1 2 3
  secret:
    data:
      - small:
          generate: gen.py 10 {seed}
          count: 3
      - largest: gen.py 100000 {seed}
