// Runs a learner's C++ file on the cases. docs/architecture.md has the protocol.
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#ifdef __GLIBC__
#include <execinfo.h>
#include <unistd.h>
extern "C" char __executable_start;
#endif

// Everything that the solution's macros could disturb comes before it.
namespace rayboard {
using std::string, std::vector;

void reply(const char* kind, const string& text) {
#ifdef __GLIBC__
    static const pid_t driver = getpid();
    if (getpid() != driver) _exit(0);  // The solution forked, and this is the copy.
#endif
    std::cout.flush();
    std::printf("\x1erayboard:%s %s\n", kind, text.c_str());
    std::fflush(stdout);
}

template <class T> string encode(const T& value) {
    if constexpr (std::is_same_v<T, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_arithmetic_v<T>) {
        return std::to_string(value);
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        std::ostringstream quoted;
        quoted << std::quoted(value);
        return quoted.str();
    } else if constexpr (requires { value.second; }) {
        return "[" + encode(value.first) + "," + encode(value.second) + "]";
    } else {
        string items;
        for (const auto& item : value) items += (items.empty() ? "" : ",") + encode(item);
        return "[" + items + "]";
    }
}

// The solution's innermost line on the stack, where addr2line can tell it.
string line() {
#ifdef __GLIBC__
    void* frames[32];
    std::ostringstream command;
    command << "addr2line 2>/dev/null -s -e solution.exe" << std::hex;
    for (int index = 0, count = backtrace(frames, 32); index < count; index++) {
        // A return address lies just past its call, and a fault's on its instruction.
        command << ' ' << static_cast<char*>(frames[index]) - &__executable_start - (index > 3);
    }
    char text[256];
    for (FILE* places = popen(command.str().c_str(), "r"); places && std::fgets(text, sizeof text, places);) {
        if (!std::strncmp(text, "solution.cpp:", 13)) return " (" + string(text, std::strcspn(text, " \n")) + ")";
    }
#endif
    return "";
}

void crashed(int signal) {
    string cause = signal == SIGSEGV ? "a bad memory access, or too deep a recursion"
                   : signal == SIGFPE ? "a division by zero"
                   : signal == SIGABRT ? "an index out of range, a failed assertion or an exception"
                                       : "a function ended without returning a value";
    reply("error", cause + line());
    std::_Exit(1);
}

void watch() {
    std::setvbuf(stdout, nullptr, _IOLBF, 4096);
#ifdef __GLIBC__
    static char spare[1 << 18];
    stack_t stack{spare, 0, sizeof spare};
    sigaltstack(&stack, nullptr);
    struct sigaction action{};
    action.sa_handler = crashed;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    for (int signal : {SIGSEGV, SIGFPE, SIGABRT, SIGILL, SIGTRAP}) sigaction(signal, &action, nullptr);
#endif
}

template <class Solve, class... Values> string answer(Solve solve, Values... values) {
    if constexpr (std::is_void_v<decltype(solve(values...))>) {
        solve(values...);
        return "null";
    } else {
        return encode(solve(values...));
    }
}

template <class Solve> string rook(Solve solve, const string& text) {
    vector<vector<char>> board;
    for (int start = 0; start < 64; start += 8) board.emplace_back(&text[start], &text[start + 8]);
    return answer(solve, board);
}

template <class Solve> string duel(Solve solve, const string& text) {
    return answer(solve, text.substr(0, 2), text.substr(2));
}

template <class Solve> string queens(Solve solve, const string& text) {
    vector<vector<int>> queens;
    for (size_t at = 2; at < text.size(); at += 2) queens.push_back({text[at] - '0', text[at + 1] - '0'});
    return answer(solve, queens, vector<int>{text[0] - '0', text[1] - '0'});
}

template <class Solve> void run(Solve solve) {
    watch();
    std::ifstream cases("cases.txt");
    reply("ready", "");
    for (string text; cases >> text;) reply("answer", @PUZZLE@(solve, text));
}
}  // namespace rayboard

using namespace std;
#define main rayboard_unused_main
#include "solution.cpp"
#undef main
#undef int

int main() {
    rayboard::run([](auto&... values) { return @RECEIVER@@FUNCTION@(values...); });
}
