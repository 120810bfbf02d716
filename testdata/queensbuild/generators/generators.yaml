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
      - n1: gen exact 1 0
      - n2: gen exact 2 0
      - n5: gen exact 5 0
      - n6: gen exact 6 0
      - n7: gen exact 7 0
      # N mod 6 is 2 or 3: even columns followed by odd ones fail.
      - n8: gen exact 8 0
      - n9: gen exact 9 0
      - n14: gen exact 14 0
      - n15: gen exact 15 0
      - n20: gen exact 20 0
      - n21: gen exact 21 0
      - n26: gen exact 26 0
      - n27: gen exact 27 0
      # Every remainder mod 6, with the two hard ones in both their forms mod 12.
      - n199989: gen exact 199989 0
      - n199994: gen exact 199994 0
      - n199995: gen exact 199995 0
      - n199996: gen exact 199996 0
      - n199997: gen exact 199997 0
      - n199998: gen exact 199998 0
      - n199999: gen exact 199999 0
      - n200000: gen exact 200000 0
