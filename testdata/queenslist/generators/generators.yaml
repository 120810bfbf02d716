solution: /submissions/accepted/backtracking.cpp

# Every N from 1 to 9 occurs once.
data:
  sample:
    data:
      "1":
        in: |
          4
  secret:
    data:
      - n1: gen exact 1 {seed}
      - n2: gen exact 2 {seed}
      - n3: gen exact 3 {seed}
      - n5: gen exact 5 {seed}
      - n6: gen exact 6 {seed}
      - n7: gen exact 7 {seed}
      - n8: gen exact 8 {seed}
      - n9: gen exact 9 {seed}
