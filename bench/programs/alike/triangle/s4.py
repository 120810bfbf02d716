class Solution:
    def __init__(self, n):
        self.n = n
        self.rows = []
        self.right = [[False] * n for _ in range(n)]

    def read(self):
        for _ in range(self.n):
            self.rows.append([int(x) for x in input().split()])

    def max_sum(self):
        total = list(self.rows[-1])
        for i in range(self.n - 2, -1, -1):
            for j in range(0, i + 1):
                if total[j] < total[j + 1]:
                    self.right[i][j] = True
                    total[j] = total[j + 1]
                total[j] += self.rows[i][j]
        return total[0]

    def print_path(self):
        col = 0
        for i in range(self.n):
            print(col + 1, end=" ")
            if self.right[i][col]:
                col = col + 1
        print()


s = Solution(int(input()))
s.read()
print(s.max_sum())
s.print_path()
