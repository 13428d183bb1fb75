// Runs a learner's C++ file on the cases. docs/architecture.md has the protocol.
#include "rayboard_standard.h"
#include <unistd.h>

// Leaks are no fault on the site. The rest keeps the sanitizer small and quick.
extern "C" const char* __asan_default_options() {
    return "detect_leaks=0:handle_abort=1:quarantine_size_mb=16:malloc_context_size=0:color=never:"
           "detect_stack_use_after_return=0";
}
extern "C" const char* __ubsan_default_options() { return "print_stacktrace=1:color=never"; }

// Everything that the solution's macros could disturb comes before it.
namespace rayboard {
using std::string, std::vector;

void reply(const char* kind, const string& text) {
#ifdef __GLIBC__
    static const pid_t driver = getpid();
    if (getpid() != driver) _exit(0);  // The solution forked, and this is the copy.
#endif
    // A stream of our own, as the solution may send standard output to a file.
    static std::FILE* const replies = fdopen(dup(1), "wb");
    static const char* const mark = std::getenv("RAYBOARD_MARK");
    std::cout.flush();
    std::fprintf(replies, "%s%s %s\n", mark, kind, text.c_str());
    std::fflush(replies);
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

// Runs before the solution's own globals are set up.
const std::ios_base::Init streams;
const bool has_started = [] {
    // What is printed just before a crash must not wait in a buffer.
    std::setvbuf(stdout, nullptr, _IONBF, 0);
    std::cout << std::unitbuf;
    reply("started", "");
    return true;
}();

// Fresh memory mostly holds 0s, so a variable that is never initialised would pass by luck.
// The stack and the heap are filled with 1s instead.
__attribute__((noinline, no_sanitize_address)) void fill_stack() {
    wchar_t ones[4096];
    std::wmemset(ones, 1, std::size(ones));
    asm volatile("" : : "r"(ones) : "memory");
}

extern "C" void __sanitizer_malloc_hook(const volatile void* start, size_t bytes) {
    // A larger block may come straight from the system, and calloc trusts that to be 0s.
    if (bytes <= 4096) std::wmemset((wchar_t*)start, 1, bytes / sizeof(wchar_t));
}

template <class Solve, class... Values> string answer(Solve solve, Values... values) {
    fill_stack();
    if constexpr (std::is_void_v<decltype(solve(values...))>) {
        solve(values...);
        return "null";
    } else {
        return encode(solve(values...));
    }
}

template <class Solve> string grid(Solve solve, const string& text) {
    vector<vector<char>> board;
    for (int start = 0; start < 64; start += 8) board.emplace_back(&text[start], &text[start + 8]);
    return answer(solve, board);
}

template <class Solve> string squares(Solve solve, const string& text) {
    return answer(solve, text.substr(0, 2), text.substr(2));
}

template <class Solve> string pairs(Solve solve, const string& text) {
    vector<vector<int>> queens;
    for (size_t at = 2; at < text.size(); at += 2) queens.push_back({text[at] - '0', text[at + 1] - '0'});
    return answer(solve, queens, vector<int>{text[0] - '0', text[1] - '0'});
}

template <class Solve> void run(Solve solve) {
    using namespace std::chrono;
    reply("ready", "");
    for (int number = 0;; number++) {
        // Waits for the next batch, and gives up if rayboard has gone.
        const string path = "cases-" + std::to_string(number) + ".txt";
        for (const auto end = steady_clock::now() + 10s; !std::ifstream(path); usleep(1000)) {
            if (steady_clock::now() > end) return;
        }
        std::ifstream cases(path);
        for (string text; cases >> text;) reply("answer", @ARGUMENTS@(solve, text));
    }
}
}  // namespace rayboard

using namespace std;
#define main rayboard_unused_main
#include "rayboard_solution.cpp"
#undef main
#undef int

int main() {
    rayboard::run([](auto&... values) { return @CALL@(values...); });
}
