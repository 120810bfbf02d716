import sys

data = sys.stdin.buffer.read().split()
n = int(data[0])
idx = 1
d = []
for i in range(n):
    line = []
    for j in range(i + 1):
        line.append(int(data[idx]))
        idx = idx + 1
    d.append(line)

# add the larger child to each number, in place
i = n - 2
while i >= 0:
    for j in range(len(d[i])):
        left = d[i + 1][j]
        right = d[i + 1][j + 1]
        if left > right:
            d[i][j] = d[i][j] + left
        else:
            d[i][j] = d[i][j] + right
    i = i - 1

result = ["1"]
position = 0
for i in range(1, n):
    if d[i][position] <= d[i][position + 1]:
        position = position + 1
    result.append(str(position + 1))

print(d[0][0])
print(" ".join(result))
