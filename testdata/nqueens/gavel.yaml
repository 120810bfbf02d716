time_factors:
  python: 5
