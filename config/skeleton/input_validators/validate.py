"""Exits with 42 if the input keeps the statement's promises."""

import sys

size = int(input())
numbers = [int(word) for word in input().split(" ")]
assert 1 <= size <= 100_000 and len(numbers) == size
assert all(0 <= number <= 10**9 for number in numbers)
assert sys.stdin.read() == ""
sys.exit(42)
