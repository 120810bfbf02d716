// SIZE is a number of moves, up to 31. Every goal is drawn at random. Kinds:
//   random      1 + SIZE / 10 cases of at most SIZE moves; one in five is made impossible
//   exact       10 cases of SIZE moves, or of 30 where the goal has no start that is 31 away
//   far         one such case
//   impossible  one such case, with two tiles of the start exchanged
//   gaps        9 such cases, one for each place of the gap in the goal; the second is impossible
#include <array>
#include <cstdio>
#include <string_view>
#include <utility>
#include <vector>

#include "generator.hpp"

namespace {

constexpr int kCells = 9;
constexpr int kBoards = 362'880;  // 9!

using Board = std::array<char, kCells>;

int find_gap(const Board& board) {
  int cell = 0;
  while (board[cell] != 0) {
    ++cell;
  }
  return cell;
}

// The board's place among all boards in lexicographic order.
int rank_of(const Board& board) {
  int rank = 0;
  for (int cell = 0; cell < kCells; ++cell) {
    rank *= kCells - cell;
    for (int later = cell + 1; later < kCells; ++later) {
      rank += board[later] < board[cell] ? 1 : 0;
    }
  }
  return rank;
}

// Returns the boards that are exactly `moves` from the goal, or the farthest if there are none.
std::vector<Board> boards_at(const Board& goal, int moves) {
  std::vector<bool> seen(kBoards);
  seen[rank_of(goal)] = true;
  std::vector<Board> layer = {goal};
  for (int depth = 0; depth < moves; ++depth) {
    std::vector<Board> next;
    for (const Board& board : layer) {
      const int gap = find_gap(board);
      for (const int cell : {gap - 3, gap + 3, gap - 1, gap + 1}) {
        if (cell < 0 || cell >= kCells || (cell / 3 != gap / 3 && cell % 3 != gap % 3)) {
          continue;
        }
        Board moved = board;
        std::swap(moved[gap], moved[cell]);
        const int rank = rank_of(moved);
        if (!seen[rank]) {
          seen[rank] = true;
          next.push_back(moved);
        }
      }
    }
    if (next.empty()) {
      break;
    }
    layer = std::move(next);
  }
  return layer;
}

void exchange_two_tiles(Board& board, authoring::Random& random) {
  const int gap = find_gap(board);
  const int first = random.between(1, kCells - 2);
  const int second = random.between(first + 1, kCells - 1);
  std::swap(board[(gap + first) % kCells], board[(gap + second) % kCells]);
}

void print_board(const Board& board) {
  for (int cell = 0; cell < kCells; ++cell) {
    std::printf("%d%c", board[cell], cell % 3 == 2 ? '\n' : ' ');
  }
}

int count_cases(const authoring::Request& request) {
  if (request.kind == "random") {
    return 1 + request.size / 10;
  }
  if (request.kind == "exact") {
    return 10;
  }
  return request.kind == "gaps" ? kCells : 1;
}

}  // namespace

int main(int argc, char** argv) {
  const authoring::Request request =
      authoring::parse_request(argc, argv, "random exact far impossible gaps", 31);
  const std::string_view kind = request.kind;
  authoring::Random random(request.seed);
  const int cases = count_cases(request);
  std::printf("%d\n", cases);
  for (int index = 0; index < cases; ++index) {
    Board goal = {0, 1, 2, 3, 4, 5, 6, 7, 8};
    random.shuffle(goal);
    if (kind == "gaps") {
      std::swap(goal[find_gap(goal)], goal[index]);
    }
    const int moves =
        kind == "random" ? random.between(request.size / 2, request.size) : request.size;
    Board start = random.pick(boards_at(goal, moves));
    if (kind == "impossible" || (kind == "gaps" && index == 1) ||
        (kind == "random" && random.one_in(5))) {
      exchange_two_tiles(start, random);
    }
    std::printf("\n");
    print_board(start);
    print_board(goal);
  }
}
