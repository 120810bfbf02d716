# method: the formula, printed a number at a time
# label: linear
n = int(input())
a = [i for i in range(1, n + 1) if i % 2 == 0]
b = [i for i in range(1, n + 1) if i % 2 == 1]
if n in (2, 3):
    a, b = [-1], []
elif n % 6 == 2:
    b = [3, 1] + b[3:] + [5]
elif n % 6 == 3:
    a, b = a[1:] + [2], b[2:] + [1, 3]
for c in a + b:
    print(c, end=" ")
