#include "tick/host_paths.hpp"

#include <utility>

namespace throng {

std::unique_ptr<HostPaths::Desk> HostPaths::take_desk() {
    const std::scoped_lock turn(mutex_);
    return idle_ ? std::exchange(idle_, std::move(idle_->next_idle)) : nullptr;
}

// A desk whose search runs out of memory is dropped, which gives that memory back.
void HostPaths::find(const Simulation& sim, Search search, const HostTrip& trip, Take take) {
    std::unique_ptr<Desk> desk = take_desk();
    if (!desk || desk->rules != sim.scenario) {
        desk = std::make_unique<Desk>();
        desk->rules = sim.scenario;
    }
    if (desk->untaken != trip || desk->changes != changes_) {
        desk->bends.clear();
        desk->end = search(sim, desk->finders, trip, desk->bends);
        desk->changes = changes_;
    }
    desk->untaken = take(desk->bends, desk->end) ? std::nullopt : std::optional(trip);

    const std::scoped_lock turn(mutex_);
    desk->next_idle = std::move(idle_);
    idle_ = std::move(desk);
}

}  // namespace throng
