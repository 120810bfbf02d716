n = int(input())
a = []
for i in range(n):
    a.append(list(map(int, input().split())))

# dp[i][j] is the best sum from (i, j) to the bottom
dp = [[0] * (n + 1) for i in range(n + 1)]
for i in range(n - 1, -1, -1):
    for j in range(i + 1):
        dp[i][j] = a[i][j] + max(dp[i + 1][j], dp[i + 1][j + 1])
print(dp[0][0])

path = []
j = 0
for i in range(n):
    path.append(j + 1)
    if dp[i + 1][j + 1] > dp[i + 1][j]:
        j += 1
print(*path)
