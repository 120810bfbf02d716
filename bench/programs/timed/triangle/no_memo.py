# method: recursion without a memo
# label: exponential
import sys
sys.setrecursionlimit(5000)
n = int(input())
t = [[int(x) for x in input().split()] for _ in range(n)]

def down(i, j):
    if i == n:
        return 0, []
    s, path = max(down(i + 1, j), down(i + 1, j + 1))
    return s + t[i][j], [j + 1] + path

s, path = down(0, 0)
print(s)
print(*path)
