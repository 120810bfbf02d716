# mistake: index -1 joins the left edge to the right one
# label: small
# fails on: "3\n1\n1 9\n9 0 0\n"
n = int(input())
dp = [[int(input())]]
for i in range(1, n):
    up = dp[-1]
    dp.append([int(v) + max(up[j - 1], up[min(j, i - 1)]) for j, v in enumerate(input().split())])
j = dp[-1].index(max(dp[-1]))
print(dp[-1][j])
path = [j + 1]
for i in range(n - 2, -1, -1):
    if j > i or (j > 0 and dp[i][j - 1] > dp[i][j]):
        j -= 1
    path.append(j + 1)
print(*path[::-1])
