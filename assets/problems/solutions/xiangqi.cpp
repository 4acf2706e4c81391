// Looks outward from each point that the general could move to. The board holds the red pieces alone.
#include <cstring>
#include <iostream>
using namespace std;

const int DOWN[] = {-1, 0, 1, 0}, ACROSS[] = {0, 1, 0, -1};
char board[11][10];

bool isOnBoard(int row, int column) { return row >= 1 && row <= 10 && column >= 1 && column <= 9; }
char pieceAt(int row, int column) { return isOnBoard(row, column) ? board[row][column] : 0; }

// The first or second piece in one direction, or 0.
char pieceAlong(int row, int column, int way, int nth) {
    while (isOnBoard(row += DOWN[way], column += ACROSS[way]))
        if (board[row][column] && --nth == 0) return board[row][column];
    return 0;
}

bool isAttacked(int row, int column) {
    for (int way = 0; way < 4; way++) {
        char first = pieceAlong(row, column, way, 1);
        if (first == 'R' || first == 'G' || pieceAlong(row, column, way, 2) == 'C') return true;
    }
    // Seen from its target, a horse's leg is a diagonal neighbour.
    for (int down = -1; down <= 1; down += 2)
        for (int across = -1; across <= 1; across += 2)
            if (!pieceAt(row + down, column + across) &&
                (pieceAt(row + 2 * down, column + across) == 'H' || pieceAt(row + down, column + 2 * across) == 'H'))
                return true;
    return false;
}

int main() {
    int count, blackRow, blackColumn;
    while (cin >> count >> blackRow >> blackColumn && count > 0) {
        memset(board, 0, sizeof board);
        while (count--) {
            char kind;
            int row, column;
            cin >> kind >> row >> column;
            board[row][column] = kind;
        }
        bool escapes = pieceAlong(blackRow, blackColumn, 2, 1) == 'G';
        for (int way = 0; way < 4; way++) {
            int row = blackRow + DOWN[way], column = blackColumn + ACROSS[way];
            if (row >= 1 && row <= 3 && column >= 4 && column <= 6 && !isAttacked(row, column)) escapes = true;
        }
        cout << (escapes ? "NO" : "YES") << endl;
    }
}
