# mistake: reads on after the end of the input
while True:
    n, m = map(int, input().split())  # breaks here
    trees = sorted(map(int, input().split()), reverse=True)
    total = best = 0
    for k, h in enumerate(trees, 1):
        total += h
        best = max(best, (total - m) // k)
    print(best)
