// Plays the game second by second, with the steps in the statement's order.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

struct Tower { int x, y; };
struct Ant { int age, level, hp, fullHp, x, y, lastX, lastY; bool carries; };

const int DX[] = {0, 1, 0, -1}, DY[] = {1, 0, -1, 0};  // east, south, west, north
int n, m, damage, range, born, pheromone[9][9];
bool taken[9][9];
vector<Tower> towers;
vector<Ant> ants;

bool isOpen(const Ant &ant, int way) {
    int x = ant.x + DX[way], y = ant.y + DY[way];
    return x >= 0 && y >= 0 && x <= n && y <= m && !taken[x][y] && !(x == ant.lastX && y == ant.lastY);
}

void walk(Ant &ant) {
    int chosen = -1, most = -1;
    for (int way = 0; way < 4; way++)
        if (isOpen(ant, way) && pheromone[ant.x + DX[way]][ant.y + DY[way]] > most)
            chosen = way, most = pheromone[ant.x + DX[way]][ant.y + DY[way]];
    if (chosen >= 0 && (ant.age + 1) % 5 == 0) {
        do chosen = (chosen + 3) % 4;
        while (!isOpen(ant, chosen));
    }
    ant.lastX = ant.x, ant.lastY = ant.y;
    if (chosen < 0) return;
    taken[ant.x][ant.y] = false;
    ant.x += DX[chosen], ant.y += DY[chosen];
    taken[ant.x][ant.y] = true;
}

int squaredDistance(const Tower &tower, const Ant &ant) {
    return (ant.x - tower.x) * (ant.x - tower.x) + (ant.y - tower.y) * (ant.y - tower.y);
}

void fire(const Tower &tower) {
    const Ant *target = nullptr;
    for (const Ant &ant : ants) {
        if (squaredDistance(tower, ant) > range * range || (target && target->carries)) continue;
        if (!target || ant.carries || squaredDistance(tower, ant) < squaredDistance(tower, *target)) target = &ant;
    }
    if (!target) return;
    int beamX = target->x - tower.x, beamY = target->y - tower.y, length = squaredDistance(tower, *target);
    for (Ant &ant : ants) {
        int x = ant.x - tower.x, y = ant.y - tower.y;
        int along = x * beamX + y * beamY, aside = x * beamY - y * beamX;
        if (along >= 0 && along <= length && 4 * aside * aside <= length) ant.hp -= damage;
    }
}

// Returns whether the game is over.
bool playSecond() {
    if (ants.size() < 6 && !taken[0][0]) {
        int level = born++ / 6 + 1, hp = int(4 * pow(1.1, level));
        ants.push_back({0, level, hp, hp, 0, 0, 0, 0, false});
        taken[0][0] = true;
    }
    for (Ant &ant : ants) pheromone[ant.x][ant.y] += ant.carries ? 5 : 2;
    for (Ant &ant : ants) walk(ant);
    if (none_of(ants.begin(), ants.end(), [](const Ant &ant) { return ant.carries; }))
        for (Ant &ant : ants)
            if (ant.x == n && ant.y == m) ant.carries = true, ant.hp = min(ant.fullHp, ant.hp + ant.fullHp / 2);
    for (const Tower &tower : towers) fire(tower);
    for (Ant &ant : ants)
        if (ant.hp < 0) taken[ant.x][ant.y] = false;
    ants.erase(remove_if(ants.begin(), ants.end(), [](const Ant &ant) { return ant.hp < 0; }), ants.end());
    for (Ant &ant : ants)
        if (ant.carries && ant.x == 0 && ant.y == 0) return true;
    for (auto &row : pheromone)
        for (int &amount : row) amount = max(0, amount - 1);
    for (Ant &ant : ants) ant.age++;
    return false;
}

int main() {
    int count, seconds;
    cin >> n >> m >> count >> damage >> range;
    towers.resize(count);
    for (Tower &tower : towers) cin >> tower.x >> tower.y, taken[tower.x][tower.y] = true;
    cin >> seconds;

    int second = 1;
    while (second <= seconds && !playSecond()) second++;
    if (second <= seconds) cout << "Game over after " << second << " seconds\n";
    else cout << "The game is going on\n";
    cout << ants.size() << '\n';
    for (const Ant &ant : ants)
        cout << ant.age << ' ' << ant.level << ' ' << ant.hp << ' ' << ant.x << ' ' << ant.y << '\n';
}
