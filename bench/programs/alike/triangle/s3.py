import sys
input = sys.stdin.readline

N = int(input())
prev = [int(input())]
came = [[0]]
for i in range(1, N):
    row = list(map(int, input().split()))
    cur = []
    frm = []
    for j, v in enumerate(row):
        if j == 0:
            k = 0
        elif j == i or prev[j - 1] > prev[j]:
            k = j - 1
        else:
            k = j
        cur.append(prev[k] + v)
        frm.append(k)
    came.append(frm)
    prev = cur

best = max(prev)
pos = prev.index(best)
ans = []
for i in range(N - 1, -1, -1):
    ans.append(pos + 1)
    pos = came[i][pos]
ans.reverse()
print(best)
print(' '.join(map(str, ans)))
