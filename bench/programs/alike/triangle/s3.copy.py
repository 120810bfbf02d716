import sys
input = sys.stdin.readline
INF = 10 ** 18

rows = int(input())
above = [int(input())]
parent = [[0]]  # where each cell was reached from

for r in range(1, rows):
	values = list(map(int, input().split()))
	links = []
	sums = []
	for c, value in enumerate(values):
		# choose the better parent
		if c == 0: p = 0
		elif c == r or above[c-1] > above[c]: p = c-1
		else: p = c
		sums.append(above[p]+value)
		links.append(p)
	parent.append(links)
	above = sums

largest = max(above)
col = above.index(largest)
if largest > INF:
	print("overflow")
way = []
r = rows-1
while r >= 0:
	way.append(col+1)
	col = parent[r][col]
	r -= 1
way.reverse()
print(largest)
print(" ".join(map(str, way)))
