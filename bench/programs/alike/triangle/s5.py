import sys
sys.setrecursionlimit(10000)

n = int(input())
tri = [list(map(int, input().split())) for _ in range(n)]
memo = [[-1] * len(r) for r in tri]


def dfs(x, y):
    if x == n:
        return 0
    if memo[x][y] == -1:
        memo[x][y] = max(dfs(x + 1, y), dfs(x + 1, y + 1)) + tri[x][y]
    return memo[x][y]


print(dfs(0, 0))
y = 0
out = "1"
for x in range(1, n):
    if dfs(x, y) < dfs(x, y + 1):
        y += 1
    out += " " + str(y + 1)
print(out)
