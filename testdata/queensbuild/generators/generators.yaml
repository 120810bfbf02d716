solution: /submissions/accepted/construction.cpp

data:
  sample:
    data:
      "1":
        in: |
          4
      "2":
        in: |
          3
  secret:
    data:
      - n1: gen exact 1 {seed}
      - n2: gen exact 2 {seed}
      - n5: gen exact 5 {seed}
      - n6: gen exact 6 {seed}
      - n7: gen exact 7 {seed}
      # N mod 6 is 2 or 3: even columns followed by odd ones fail.
      - n8: gen exact 8 {seed}
      - n9: gen exact 9 {seed}
      - n14: gen exact 14 {seed}
      - n15: gen exact 15 {seed}
      - n20: gen exact 20 {seed}
      - n21: gen exact 21 {seed}
      - n26: gen exact 26 {seed}
      - n27: gen exact 27 {seed}
      # Every remainder mod 6, with the two hard ones in both their forms mod 12.
      - n199989: gen exact 199989 {seed}
      - n199994: gen exact 199994 {seed}
      - n199995: gen exact 199995 {seed}
      - n199996: gen exact 199996 {seed}
      - n199997: gen exact 199997 {seed}
      - n199998: gen exact 199998 {seed}
      - n199999: gen exact 199999 {seed}
      - n200000: gen exact 200000 {seed}
