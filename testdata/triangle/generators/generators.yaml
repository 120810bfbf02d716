solution: /submissions/accepted/bottom_up.cpp

data:
  sample:
    data:
      "1":
        in: |
          4
          3
          6 4
          1 2 8
          5 3 2 7
      "2":
        in: |
          3
          1
          2 2
          0 5 0
  secret:
    data:
      - one-zero: gen zeros 1 0
      - one-row: gen wide 1 {seed}
      - two-rows: gen random 2 {seed}
      - small: gen random 6 {seed}
      - small-trap: gen trap 12 {seed}
      - left-edge: gen left 15 {seed}
      - right-edge: gen right 15 {seed}
      - ties:
          generate: gen binary 16 {seed}
          count: 2
      - wide:
          generate: gen wide 20 {seed}
          count: 2
      # A search without a memo runs out of time on these.
      - large-ties: gen binary 999 {seed}
      - large-zeros: gen zeros 1000 0
      - large-trap: gen trap 1000 {seed}
      - large-random: gen random 1000 {seed}
      - largest: gen largest 1000 0
