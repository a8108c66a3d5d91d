#include "base/assert.hpp"

#include <cstdio>
#include <cstdlib>

namespace throng {

void fail_assertion(const char* condition, const char* file, int line) {
    std::fprintf(stderr, "%s:%d: Throng's assertion failed: %s\n", file, line, condition);
    std::abort();
}

}  // namespace throng
