# Number triangle, by dynamic programming
size=int(input())
nums=[]
r=0
while r<size:
  nums.append(list(map(int,input().split())))
  r+=1
count=0
f=[[0]*(size+1) for r in range(size+1)]
for r in range(size-1,-1,-1):   # from the bottom up
  for c in range(r+1):
    f[r][c]=nums[r][c]+max(f[r+1][c],
                           f[r+1][c+1])
print(f[0][0])
route=[]
c=0
for r in range(size):
  route.append(c+1)
  if f[r+1][c+1]>f[r+1][c]: c+=1
print(*route)
