// What stands behind the opaque handles, and the checks that let a call through to it.
#pragma once

#include <memory>

#include "throng/throng.h"
#include "world/world.hpp"

struct throng_rules {
    std::shared_ptr<const throng::Rules> rules;
};

struct throng_world {
    throng_world(std::shared_ptr<const throng::Rules> rules, const throng::Host& host)
        : world(std::move(rules), host), staged(host.memory), staged_heap(host.memory) {}

    throng::World world;
    // Commands on their way in. They are kept so that a steady frame does not allocate.
    throng::Array<throng::Command> staged;
    throng::Heap staged_heap;
};

namespace throng::capi {

struct DestroyWorld {
    void operator()(throng_world* handle) const noexcept;
};
using OwnedWorld = std::unique_ptr<throng_world, DestroyWorld>;

// An empty world, in the host's memory.
OwnedWorld new_world(std::shared_ptr<const Rules> rules, const Host& host);

// What a definition lends, checked. A null one lends nothing.
Host host_of(const throng_world_def* def, size_t size);

// Each throws for a null handle, and for a world that is torn.
const Rules& rules_of(const throng_rules* handle);
const World& world_of(const throng_world* handle);
World& world_of(throng_world* handle);

// Throws if there is no such unit, or if it is not of the kind asked for.
const Unit& unit_of(const World& world, Id id, Kind kind = Kind::none);

}  // namespace throng::capi
