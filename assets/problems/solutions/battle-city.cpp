// Dijkstra's algorithm over cells. Entering a brick takes two turns: one to fire, and one to move.
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
#include <vector>
using namespace std;

int fewestTurns(vector<string> grid) {
    int rows = grid.size(), columns = grid[0].size();
    typedef tuple<int, int, int> State;  // turns, y, x
    priority_queue<State, vector<State>, greater<State>> waiting;
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            if (grid[y][x] == 'Y') waiting.push(State(0, y, x));

    const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};
    while (!waiting.empty()) {
        int turns, y, x;
        tie(turns, y, x) = waiting.top();
        waiting.pop();
        if (grid[y][x] == 'T') return turns;
        if (grid[y][x] == 'S') continue;
        grid[y][x] = 'S';  // Closed from now on.
        for (int way = 0; way < 4; way++) {
            int v = y + down[way], u = x + across[way];
            if (v < 0 || u < 0 || v >= rows || u >= columns || grid[v][u] == 'S' || grid[v][u] == 'R') continue;
            waiting.push(State(turns + (grid[v][u] == 'B' ? 2 : 1), v, u));
        }
    }
    return -1;
}

int main() {
    int rows, columns;
    while (cin >> rows >> columns && rows > 0) {
        vector<string> grid(rows);
        for (string &row : grid) cin >> row;
        cout << fewestTurns(grid) << endl;
    }
}
