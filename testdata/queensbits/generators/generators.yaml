solution: /submissions/accepted/mirror.cpp

# Every N from 1 to 15 occurs once.
data:
  sample:
    data:
      "1":
        in: |
          4
      "2":
        in: |
          8
  secret:
    data:
      - small:
          test_group.yaml:
            max_score: 30
          data:
            - n1: gen exact 1 {seed}
            - n2: gen exact 2 {seed}
            - n3: gen exact 3 {seed}
            - n5: gen exact 5 {seed}
            - n6: gen exact 6 {seed}
            - n7: gen exact 7 {seed}
            - n9: gen exact 9 {seed}
            - n10: gen exact 10 {seed}
      - medium:
          test_group.yaml:
            max_score: 30
          data:
            - n11: gen exact 11 {seed}
            - n12: gen exact 12 {seed}
            - n13: gen exact 13 {seed}
      - large:
          test_group.yaml:
            max_score: 40
          data:
            - n14: gen exact 14 {seed}
            - n15: gen exact 15 {seed}
