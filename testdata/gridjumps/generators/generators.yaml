solution: /submissions/accepted/greedy.cpp

data:
  sample:
    data:
      "1":
        in: |
          3
          15
          ?????
          15
          EE?WWW
          29
          WS?W?S?W?SES
  secret:
    data:
      - one-cell:
          in: |
            1
            1
            ?
      # The early choices pay off only in a direction that shows later.
      - late-direction:
          in: |
            6
            21
            E??WWWW
            21
            W??EEEE
            21
            N??SSSS
            21
            S??NNNN
            9999
            EE???NNN
            9999
            EEEWWW??
      - one-step: gen sparse 1 {seed}
      - tiny-grids: gen tiny 3 {seed}
      - small: gen random 8 {seed}
      - short: gen sparse 10 {seed}
      - border: gen border 20 {seed}
      - return: gen return 30 {seed}
      - long-fixed: gen fixed 1000 {seed}
      - long-border: gen border 1000 {seed}
      - long-return: gen return 1000 {seed}
      # Trying every choice runs out of time on these.
      - long-random: gen random 1000 {seed}
      - long-far: gen far 1000 {seed}
      - only-choices: gen choices 1000 {seed}
