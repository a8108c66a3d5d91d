#include "watch/bystanders.hpp"

#include <algorithm>

namespace throng::watch {
namespace {

constexpr float strip_width = 2;
constexpr float widest_small = 4;

int32_t strip_at(float z) { return floored(z / strip_width); }

}  // namespace

Bystanders::Bystanders(const Round& round) {
    for (const Watched& who : round.units) {
        if (!has_body(who)) continue;
        const float extent = who.now.radius + length_of(flat(who.now.step));
        if (extent > widest_small) {
            large_.push_back(&who);
        } else {
            small_.push_back({strip_at(who.now.position.z), who.now.position.x, &who});
            widest_ = greater(widest_, extent);
        }
    }
    std::stable_sort(small_.begin(), small_.end());
}

void Bystanders::for_each_near(Vec3 place, float reach, FunctionRef<void(const Watched&)> visit) const {
    for (const Watched* who : large_) visit(*who);
    reach += widest_;
    auto entry = small_.begin();
    for (int32_t strip = strip_at(place.z - reach); strip <= strip_at(place.z + reach);) {
        entry = std::lower_bound(entry, small_.end(), Entry{strip, place.x - reach});
        for (; entry != small_.end() && entry->strip == strip && entry->x <= place.x + reach; ++entry)
            visit(*entry->who);
        if (entry == small_.end()) return;
        strip = greater(strip + 1, entry->strip);  // the reach may span a great many that are empty
    }
}

}  // namespace throng::watch
