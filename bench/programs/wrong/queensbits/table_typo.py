# mistake: two digits of the count for 13 are exchanged
# label: secret-only
a = [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73721, 365596, 2279184]
print(a[int(input()) - 1])
