# method: a table in a dict, one entry for each number
# label: quadratic
n = int(input())
best = {}
for i in range(n):
    for j, word in enumerate(input().split()):
        best[i * 1001 + j] = int(word)
for i in reversed(range(n - 1)):
    for j in range(i + 1):
        best[i * 1001 + j] += max(best[i * 1001 + 1001 + j], best[i * 1001 + 1002 + j])
path = [0]
for i in range(1, n):
    j = path[-1]
    path.append(j + (best[i * 1001 + j + 1] > best[i * 1001 + j]))
print(best[0])
print(*(j + 1 for j in path))
