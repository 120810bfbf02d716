"""Prints one input. Usage: gen.py SIZE SEED"""

import random
import sys

size = int(sys.argv[1])
random.seed(int(sys.argv[2]))
print(size)
print(*(random.randint(0, 10**9) for _ in range(size)))
