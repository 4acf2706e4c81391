// The yardstick: textbook Dijkstra over (cell, facing) with std::priority_queue. The tank starts facing up.
// Reads ROWS COLUMNS and the rows, searches RUNS times, and prints the cost and the median milliseconds.
#include <algorithm>
#include <chrono>
#include <climits>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

static int search(const std::string& cells, int rows, int columns, int tank, int star) {
  const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0};
  std::vector<int> costs(4 * cells.size(), INT_MAX);
  using Entry = std::pair<int, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<Entry>> queue;
  costs[4 * tank] = 0;
  queue.push({0, 4 * tank});
  while (!queue.empty()) {
    const auto [cost, state] = queue.top();
    queue.pop();
    if (cost > costs[state]) continue;
    const int cell = state / 4;
    if (cell == star) return cost;
    for (int facing = 0; facing < 4; facing++) {
      const int x = cell % columns + dx[facing], y = cell / columns + dy[facing];
      if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
      const char tile = cells[y * columns + x];
      if (tile == 'R' || tile == '#') continue;
      const int total = cost + 1 + (tile == 'B') + 2 * (tile == 'S') + (facing != state % 4);
      const int next = 4 * (y * columns + x) + facing;
      if (total < costs[next]) {
        costs[next] = total;
        queue.push({total, next});
      }
    }
  }
  return -1;
}

int main(int, char** argv) {
  int rows, columns, cost = -1;
  std::string cells, row;
  std::cin >> rows >> columns;
  while (std::cin >> row) cells += row;
  const int tank = cells.find('T'), star = cells.find('X');
  std::vector<double> times;
  for (int run = -1; run < std::stoi(argv[1]); run++) {
    const auto start = std::chrono::steady_clock::now();
    cost = search(cells, rows, columns, tank, star);
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (run >= 0) times.push_back(taken.count());
  }
  std::sort(times.begin(), times.end());
  std::cout << cost << ' ' << times[times.size() / 2] << '\n';
}
