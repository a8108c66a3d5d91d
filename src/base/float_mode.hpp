// Hosts change the processor's rounding and denormal modes, and either would change a result.
#pragma once

#include <cstdint>

namespace throng {

// While it lives: round to nearest, keep denormals, trap nothing. Then the host's modes are back.
class StrictFloats {
public:
    StrictFloats();
    ~StrictFloats();
    StrictFloats(const StrictFloats&) = delete;
    StrictFloats& operator=(const StrictFloats&) = delete;

private:
    [[maybe_unused]] uint64_t host_mode_ = 0;
};

}  // namespace throng
