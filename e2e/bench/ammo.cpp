// The yardstick for limited ammo: Dijkstra over (cell, facing, shells left) with buckets by cost. It keeps one number
// for each (cell, facing), the most shells seen there, and so finds the cost but no route. The tank starts facing up.
// Reads ROWS COLUMNS and the rows, searches RUNS times with SHELLS, and prints the cost and the median milliseconds.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <vector>

struct Label {
  int state, shells;
};

static int search(const std::string& cells, int rows, int columns, int tank, int star, int ammo) {
  const int dx[] = {0, 1, 0, -1}, dy[] = {-1, 0, 1, 0}, ring = 8;
  std::vector<short> most(4 * cells.size(), -1);
  std::vector<Label> buckets[ring];
  buckets[0].push_back({4 * tank, ammo});
  for (int cost = 0, waiting = 1; waiting > 0; cost++) {
    auto& bucket = buckets[cost % ring];
    for (const auto [state, shells] : bucket) {
      if (shells <= most[state]) continue;
      most[state] = shells;
      const int cell = state / 4;
      if (cell == star) return cost;
      for (int facing = 0; facing < 4; facing++) {
        const int x = cell % columns + dx[facing], y = cell / columns + dy[facing];
        if (x < 0 || y < 0 || x >= columns || y >= rows) continue;
        const char tile = cells[y * columns + x];
        if (tile == 'R' || tile == '#') continue;
        const int hits = (tile == 'B') + 2 * (tile == 'S'), next = 4 * (y * columns + x) + facing;
        if (shells - hits <= most[next]) continue;
        buckets[(cost + 1 + hits + (facing != state % 4)) % ring].push_back({next, shells - hits});
        waiting++;
      }
    }
    waiting -= bucket.size();
    bucket.clear();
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
    cost = search(cells, rows, columns, tank, star, std::stoi(argv[2]));
    const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
    if (run >= 0) times.push_back(taken.count());
  }
  std::sort(times.begin(), times.end());
  std::cout << cost << ' ' << times[times.size() / 2] << '\n';
}
