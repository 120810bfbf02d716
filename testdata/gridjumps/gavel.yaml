time_factors:
  python: 2
  java: 2
