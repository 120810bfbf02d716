n=int(input())
f=[[-1]*(n+2) for i in range(n+1)]
f[0][1]=0
for i in range(1,n+1):
    s=input().split()
    for j in range(1,i+1):
        f[i][j]=max(f[i-1][j-1],f[i-1][j])+int(s[j-1])
#找最后一行的最大值
p=1
for j in range(2,n+1):
    if f[n][j]>f[n][p]:
        p=j
print(f[n][p])
res=[p]
i=n
while i>1:
    i-=1
    if f[i][p-1]>f[i][p]:
        p-=1
    res.append(p)
print(*res[::-1])
