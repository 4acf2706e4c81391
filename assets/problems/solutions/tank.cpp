// Dijkstra's algorithm over (cell, facing, shells left). The first line holds the shells only if they are limited.
// A best route shoots only the walls that it drives through, so entering a cell costs 1, its hits, and any turn.
#include <cstdio>
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int main() {
    string line;
    getline(cin, line);
    int rows, columns, shells = 0;
    bool limited = sscanf(line.c_str(), "%d %d %d", &rows, &columns, &shells) == 3;
    vector<string> grid(rows);
    for (string &row : grid) cin >> row;

    typedef tuple<int, int, int, int, int> State;  // cost, y, x, facing, shells left
    priority_queue<State, vector<State>, greater<State>> waiting;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (grid[y][x] == 'T') waiting.push(State(0, y, x, 0, shells));

    const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};
    vector<bool> closed(rows * columns * 4 * (shells + 1));
    while (!waiting.empty()) {
        int cost, y, x, facing, left;
        tie(cost, y, x, facing, left) = waiting.top();
        waiting.pop();
        if (grid[y][x] == 'X') {
            cout << cost << endl;
            return 0;
        }
        int index = ((y * columns + x) * 4 + facing) * (shells + 1) + left;
        if (closed[index]) continue;
        closed[index] = true;
        for (int way = 0; way < 4; way++) {
            int v = y + down[way], u = x + across[way];
            if (v < 0 || u < 0 || v >= rows || u >= columns) continue;
            char tile = grid[v][u];
            int hits = tile == 'B' ? 1 : tile == 'S' ? 2 : 0, spent = limited ? hits : 0;
            if (tile == 'R' || tile == '#' || spent > left) continue;
            waiting.push(State(cost + 1 + hits + (way != facing), v, u, way, left - spent));
        }
    }
    cout << -1 << endl;
}
