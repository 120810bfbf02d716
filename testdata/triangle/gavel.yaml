time_factors:
  python: 3
  java: 2
