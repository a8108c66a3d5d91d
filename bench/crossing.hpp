// The crowd that Throng, the brute-force baseline and DetourCrowd are all timed on: two square blocks of
// walkers that change places, through each other, on open ground.
#pragma once

#include <array>
#include <cmath>
#include <vector>

namespace bench {

struct Walker {
    using Point = std::array<float, 3>;
    static constexpr float radius = 0.4F;
    static constexpr float speed = 3.5F;

    [[nodiscard]] bool has_arrived(float x, float z) const {
        return std::hypot(x - goal[0], z - goal[2]) < 2;
    }

    Point start;
    Point goal;
};

inline constexpr int crossing_ticks = 900;  // of 1/30 s

// For 1,000 walkers the way is 46 long, and would take 400 ticks alone.
inline std::vector<Walker> crossing_walkers(int64_t count) {
    constexpr float spacing = 2;
    const auto side = static_cast<int64_t>(std::ceil(std::sqrt(static_cast<double>(count) / 2)));
    const float width = spacing * static_cast<float>(side);
    std::vector<Walker> walkers;
    for (int64_t n = 0; n < count / 2; ++n) {
        const int64_t row = n / side;
        const float x = spacing * static_cast<float>(n % side);
        const float z = spacing * static_cast<float>(row);
        walkers.push_back({{x - width, 0, z}, {x, 0, z}});
        walkers.push_back({{x, 0, z + 0.3F}, {x - width, 0, z + 0.3F}});
    }
    return walkers;
}

}  // namespace bench
