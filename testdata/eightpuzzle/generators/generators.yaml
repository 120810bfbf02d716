solution: /submissions/accepted/a_star.cpp

# No test asks for much more than one search of all 181,440 boards, so that a plain
# breadth-first search with an ordered map passes.
data:
  sample:
    data:
      "1":
        in: |
          2

          2 8 3
          1 6 4
          7 0 5
          2 3 0
          1 8 4
          7 6 5

          2 8 3
          1 6 4
          7 0 5
          2 8 3
          1 4 6
          7 0 5
  secret:
    data:
      - solved:
          in: |
            1

            5 1 3
            2 0 7
            8 4 6
            5 1 3
            2 0 7
            8 4 6
      # The gap does not wrap from the end of one row to the start of the next.
      - no-wrap:
          in: |
            2

            1 2 0
            3 4 5
            6 7 8
            1 2 3
            0 4 5
            6 7 8

            1 2 3
            4 5 6
            0 7 8
            1 2 3
            4 5 0
            6 7 8
      - one-move: gen exact 1 {seed}
      - few-moves: gen exact 5 {seed}
      - every-gap: gen gaps 8 {seed}
      - short: gen exact 13 {seed}
      - medium: gen exact 17 {seed}
      - random: gen random 25 {seed}
      # Found by a search for cases on which an estimate that overshoots gives a longer route:
      # weights of 1.2 to 3, or the gap counted as a tile, with various ways of breaking ties.
      - overshoot-a:
          in: |
            2

            8 1 0
            6 4 3
            2 7 5
            2 5 0
            7 8 1
            4 3 6

            7 2 1
            5 8 4
            0 3 6
            0 5 8
            6 2 1
            4 7 3
      - overshoot-b:
          in: |
            2

            1 7 0
            3 6 2
            5 4 8
            3 5 4
            8 7 0
            6 1 2

            6 5 1
            8 2 4
            7 3 0
            0 3 1
            5 6 2
            4 8 7
      - overshoot-c:
          in: |
            2

            1 7 5
            8 6 2
            0 4 3
            4 2 7
            6 3 8
            0 1 5

            3 7 4
            1 8 6
            2 5 0
            0 1 8
            5 7 4
            2 6 3
      - overshoot-d:
          in: |
            2

            4 6 1
            3 7 5
            2 0 8
            0 8 2
            4 3 7
            5 1 6

            1 3 0
            5 8 2
            6 4 7
            3 5 8
            4 6 1
            0 2 7
      - overshoot-e:
          in: |
            2

            8 5 6
            0 1 7
            4 3 2
            0 2 1
            8 6 3
            7 4 5

            4 2 0
            1 5 6
            8 7 3
            7 6 0
            5 3 4
            1 2 8
      - overshoot-f:
          in: |
            2

            0 1 2
            8 3 4
            6 7 5
            7 6 0
            3 2 1
            5 4 8

            7 5 1
            4 8 0
            6 2 3
            3 5 2
            8 7 6
            1 4 0
      - impossible:
          generate: gen impossible 3 {seed}
          count: 2
      - far: gen far 27 {seed}
      - farthest: gen far 31 {seed}
      - longest:
          in: |
            1

            8 6 7
            2 5 4
            3 0 1
            1 2 3
            4 5 6
            7 8 0
      # The Manhattan distance is 12 and the answer 30. Without a visited set, A* expands 57 million
      # boards here however it breaks ties.
      - weak-estimate:
          in: |
            1

            3 2 1
            6 0 4
            5 8 7
            1 2 3
            4 5 6
            7 8 0
