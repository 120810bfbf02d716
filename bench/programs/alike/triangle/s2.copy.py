import sys
import math

def get_path(dp):
    # 回溯路径
    res = [1]
    for r in dp[1:]:
        k = res[-1]
        res.append(k if r[k-1] >= r[k] else k+1)
    return res

def debug(dp):
    for r in dp:
        print(r)

def solve(t):
    dp = [r[:] for r in t]
    for i in reversed(range(len(dp)-1)):
        nxt = dp[i+1]
        j = 0
        while j < len(dp[i]):
            dp[i][j] += max(nxt[j], nxt[j+1])
            j += 1
    return dp

def load():
    data = sys.stdin.read().splitlines()
    n = int(data[0])
    return [[int(x) for x in s.split()]
            for s in data[1:n+1]]

def run():
    dp = solve(load())
    print(dp[0][0])
    print(' '.join(str(x) for x in get_path(dp)))

if __name__ == '__main__':
    run()
