# method: backtracking with sets
# label: exponential
def place(r, cols, up, down):
    if r == n:
        return 1
    return sum(place(r + 1, cols | {c}, up | {r + c}, down | {r - c})
               for c in range(n) if c not in cols and r + c not in up and r - c not in down)

n = int(input())
print(place(0, set(), set(), set()))
