// All three puzzles, right unless a test fills in the name of a mistake to make.
#include <unistd.h>
const string BUG = "@BUG@";
int total = 0;

int first(function<bool(int, int)> occupied, int row, int column, int down, int right) {
    if (BUG == "swap") swap(row, column);
    int low = BUG == "zero" ? 1 : BUG == "wrap" ? -8 : 0, reach = BUG == "six" ? 6 : 7;
    for (int step = 1; step <= reach; step++) {
        int r = row + step * down, c = column + step * right;
        if (r < low || c < low || r > 7 || c > 7) break;
        if (occupied(r & 7, c & 7)) return (r & 7) * 8 + (c & 7);
    }
    return -1;
}

void misbehave() {
    vector<string> hoard;
    while (BUG == "loop" || BUG == "flood" || BUG == "memory") {
        if (BUG == "flood") cout << "again and again\n";
        if (BUG == "memory") hoard.emplace_back(1 << 24, 'x');
    }
    if (BUG == "crash") hoard[3] = "x";  // CRASH
    if (BUG == "exit") exit(0);
    if (BUG == "read" && getchar() == EOF) throw runtime_error("no input");
    if (BUG == "fork") {
        if (fork() == 0) setsid();
        sleep(600);
    }
}

class Solution {
public:
    int numRookCaptures(vector<vector<char>>& board) {
        misbehave();
        int at = 0, count = 0;
        while (board[at / 8][at % 8] != 'R') at++;
        auto stops = [&](int r, int c) { return board[r][c] == 'p' || (board[r][c] == 'B' && BUG != "blocking"); };
        for (auto [down, right] : {pair{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
            int end = first(stops, at / 8, at % 8, down, right);
            count += end >= 0 && board[end / 8][end % 8] == 'p';
        }
        total += count;
        if (BUG == "print") return cout << count, 0;
        return BUG == "global" ? total : count;
    }

    vector<vector<int>> queensAttacktheKing(vector<vector<int>>& queens, vector<int>& king) {
        vector<vector<int>> found;
        int order[8][8] = {}, count = 0;
        for (auto& queen : queens) order[queen[0]][queen[1]] = ++count;
        for (int way = 0; way < 9; way++) {
            int listed = 99;
            auto stops = [&](int r, int c) {
                if (order[r][c]) listed = min(listed, order[r][c]);
                return order[r][c] && BUG != "listed";
            };
            int end = first(stops, king[0], king[1], way / 3 - 1, way % 3 - 1);
            if (end >= 0) found.push_back({end / 8, end % 8});
            else if (listed < 99) found.push_back(queens[listed - 1]);
        }
        return found;
    }

    string rookBishopAttack(string rook, string bishop) {
        int files = abs(rook[0] - bishop[0]), ranks = abs(rook[1] - bishop[1]);
        if (files == 0 || (ranks == 0 && BUG != "rank")) return "rook";
        return (BUG == "divides" ? ranks && ranks % files == 0 : ranks == files) ? "bishop" : "neither";
    }
};
