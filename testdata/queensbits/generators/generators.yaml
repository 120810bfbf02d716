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
            - n1: gen exact 1 0
            - n2: gen exact 2 0
            - n3: gen exact 3 0
            - n5: gen exact 5 0
            - n6: gen exact 6 0
            - n7: gen exact 7 0
            - n9: gen exact 9 0
            - n10: gen exact 10 0
      - medium:
          test_group.yaml:
            max_score: 30
          data:
            - n11: gen exact 11 0
            - n12: gen exact 12 0
            - n13: gen exact 13 0
      - large:
          test_group.yaml:
            max_score: 40
          data:
            - n14: gen exact 14 0
            - n15: gen exact 15 0
