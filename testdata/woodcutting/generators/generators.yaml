solution: /submissions/accepted/binary_search.cpp

data:
  sample:
    data:
      "1":
        in: |
          4 7
          20 15 10 17
          5 20
          4 42 40 26 46
  secret:
    data:
      - smallest:
          in: |
            1 1
            2
      - ground-level:
          in: |
            2 1
            1 1
            3 14
            5 5 5
            4 10
            1 2 3 5
      # Trees left over from an earlier case would change the later answers.
      - shrinking:
          in: |
            6 10
            90 80 70 60 50 99
            3 4
            3 1 2
            1 3
            7
      - tiny: gen tiny 100 {seed}
      - exact: gen exact 1000 {seed}
      - small: gen random 10 {seed}
      - medium: gen random 300 {seed}
      - many-low: gen low 1000000 {seed}
      # Lowering the saw one step at a time runs out of time on most of these.
      - extremes:
          in: |
            1 1
            999999999
            1 999999998
            999999999
            2 1999999997
            999999999 999999999
            3 2000000000
            999999999 999999999 3
            3 2000000000
            999999999 999999999 999999999
            5 2000000000
            999999999 999999999 999999999 999999999 999999999
            2 999999999
            1 999999999
            4 1
            1 999999999 1 999999999
            4 2000000000
            500000001 500000000 500000000 500000000
            8 2000000000
            999999999 1 1 999999999 1 1 1 1
            6 1999999999
            1 1 1 1 999999999 999999999
      - tall: gen tall 5000 {seed}
      - overflow: gen overflow 5000 {seed}
      - many-random: gen random 1000000 {seed}
      - largest: gen largest 1000000 0
