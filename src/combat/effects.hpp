// Effects: adding, ending, and what they do each tick.
#pragma once

#include "world/world.hpp"

namespace throng {

// The same effect again only refreshes its time, and never shortens it.
void add_effect(World& world, Unit& unit, EffectHandle effect, Tick duration, Id source);
void remove_effect(World& world, Unit& unit, EffectHandle effect);
void expire_effects(World& world);
void regenerate(World& world);

void heal(World& world, Unit& unit, Milli amount, Id source = 0);

}  // namespace throng
