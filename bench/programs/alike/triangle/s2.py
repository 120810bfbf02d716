import sys


def read_triangle():
    lines = sys.stdin.read().splitlines()
    count = int(lines[0])
    return [[int(word) for word in line.split()] for line in lines[1:count + 1]]


def best_sums(triangle):
    """Returns the best sum below and including each cell."""
    sums = [row[:] for row in triangle]
    for level in reversed(range(len(sums) - 1)):
        below = sums[level + 1]
        for index in range(len(sums[level])):
            sums[level][index] += max(below[index], below[index + 1])
    return sums


def trace(sums):
    """Follows the larger child from the top."""
    positions = [1]
    for row in sums[1:]:
        last = positions[-1]
        positions.append(last if row[last - 1] >= row[last] else last + 1)
    return positions


def main():
    sums = best_sums(read_triangle())
    print(sums[0][0])
    print(" ".join(str(p) for p in trace(sums)))


if __name__ == "__main__":
    main()
