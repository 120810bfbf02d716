time_limit_exceeded/arrays.cpp:
  score: 60
time_limit_exceeded/interpreted.py:
  score: 60
wrong_answer/copied_table.cpp:
  score: 30
brute_force/permutations.cpp:
  score: 30
