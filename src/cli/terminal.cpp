#include "terminal.hpp"

#include <algorithm>
#include <cstdio>

#if defined(_WIN32)
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
#else
#include <unistd.h>
#endif

namespace throng::cli {
namespace {

constexpr double redraw_every = 0.1;  // seconds

}  // namespace

void prepare_standard_streams() {
#if defined(_WIN32)
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    // The console outlives the program, so it gets its own code page back.
    static const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(code_page); });
#endif
}

bool is_on_terminal() { return isatty(2) != 0; }

Progress::Progress() : on_terminal_(is_on_terminal()) {}

Progress::~Progress() {
    if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
}

void Progress::show(const std::string& line) {
    width_ = std::max(width_, static_cast<int>(line.size()));
    std::fprintf(stderr, "\r%-*s", width_, line.c_str());
    next_at_ = watch_.seconds() + redraw_every;
}

void note(const std::string& message) { std::fprintf(stderr, "throng: %s\n", message.c_str()); }

}  // namespace throng::cli
