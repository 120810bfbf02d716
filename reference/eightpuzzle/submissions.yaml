# It runs out of memory or of time, whichever comes first.
rejected/no_visited_set.cpp:
  permitted: [AC, TLE, RTE]
  required: [TLE, RTE]
