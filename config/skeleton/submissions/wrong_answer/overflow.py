"""A known mistake, which the tests must catch: a 32-bit sum."""

input()
print(sum(map(int, input().split())) % 2**32)
