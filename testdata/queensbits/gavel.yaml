time_factors:
  java: 2
