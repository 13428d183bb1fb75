#include <bits/stdc++.h>
using namespace std;
#define int long long
static const auto fast = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return 0; }();

string rookBishopAttack(const string& rook, const string& bishop) {
    int files = abs(rook[0] - bishop[0]), ranks = abs(rook[1] - bishop[1]);
    cout << files;
    printf("%lld", ranks);
    return files * ranks == 0 ? "rook" : files == ranks ? "bishop" : "neither";
}

signed main() {
    string rook, bishop;
    cin >> rook >> bishop;
    cout << rookBishopAttack(rook, bishop) << endl;
}
