#include "tick/backup.hpp"

#include <utility>

#include "tick/restore.hpp"

namespace throng {
namespace {

// While it lasts, the world has no commands waiting. No tick that fails changes those, and they may be many.
class WithoutMail {
public:
    explicit WithoutMail(World& world) : world_(world), held_(world.host.memory) {
        std::swap(world_.pending, held_);
    }
    ~WithoutMail() { std::swap(world_.pending, held_); }
    WithoutMail(const WithoutMail&) = delete;
    WithoutMail& operator=(const WithoutMail&) = delete;

private:
    World& world_;
    Mailbox held_;
};

}  // namespace

void Backup::take(Simulation& sim) {
    const WithoutMail meanwhile(sim);
    if (!copy_) copy_.emplace(sim.scenario, sim.host);
    copy_state(*copy_, sim);
    make_room_to_copy_state(sim, *copy_);
    events_ = sim.events.mark();
    is_current_ = true;
}

void Backup::go_back(Simulation& sim) {
    if (!std::exchange(is_current_, false)) return;
    const AllocationRule all_is_reserved(false);
    const WithoutMail meanwhile(sim);
    sim.torn = true;
    restore_state(sim, *copy_);
    sim.events.go_back_to(events_);
    sim.torn = false;
}

}  // namespace throng
