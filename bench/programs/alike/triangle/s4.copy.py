class Tower:
  """The number tower."""

  def __init__(self, height):
    self.height = height
    self.data = []
    self.visited = 0
    self.turn = [[False]*height for k in range(height)]

  def show(self):
    # walk down from the top
    y = 0
    x = 0
    while x < self.height:
      print(y+1, end=' ')
      if self.turn[x][y]:
        y = y+1
      x += 1
    print()

  def compute(self):
    f = list(self.data[-1])
    for x in range(self.height-2, -1, -1):
      for y in range(0, x+1):
        if f[y] < f[y+1]:
          self.turn[x][y] = True
          f[y] = f[y+1]
        f[y] += self.data[x][y]
    return f[0]

  def load(self):
    for k in range(self.height):
      self.data.append([int(t) for t in input().split()])

tower = Tower(int(input()))
tower.load()
print(tower.compute())
tower.show()
