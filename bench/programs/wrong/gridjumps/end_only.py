# mistake: looks only at where the walk ends
# label: small
# fails on: "1\n9\nEEWW\n"
for case in range(int(input())):
    n = int(input())
    s = input().strip()
    far = max(abs(s.count('E') - s.count('W')), abs(s.count('N') - s.count('S'))) + s.count('?')
    print(f"Case #{case + 1}: {max(0, n // 2 - far)}")
