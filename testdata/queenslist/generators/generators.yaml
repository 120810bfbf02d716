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
      - n1: gen exact 1 0
      - n2: gen exact 2 0
      - n3: gen exact 3 0
      - n5: gen exact 5 0
      - n6: gen exact 6 0
      - n7: gen exact 7 0
      - n8: gen exact 8 0
      - n9: gen exact 9 0
