solution: /submissions/accepted/table.cpp

data:
  sample:
    data:
      "1":
        in: |
          1
          8
          5
          0
  secret:
    data:
      - one-queen: gen ascending 1 0
      - no-placement:
          in: |
            2
            3
            0
      - ten-queens: gen largest 1 0
      - ascending: gen ascending 10 0
      - descending: gen descending 10 0
      - few: gen random 6 {seed}
      - random:
          generate: gen random 40 {seed}
          count: 2
      - many-small: gen small 10000 {seed}
      # Searching again for each query runs out of time on these.
      - many-alternating: gen alternating 10000 0
      - many-largest: gen largest 10000 0
