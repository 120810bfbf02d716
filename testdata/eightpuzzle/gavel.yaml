time_factors:
  python: 5
  java: 2
