#include "combat/lines.hpp"

#include "level/barriers.hpp"
#include "level/sweep.hpp"
#include "world/obstacles.hpp"

namespace throng {
namespace {

constexpr float arms_length = 0.5F;  // bodies whose edges are this near are next to each other

// Towers make a world count as having terrain, and stop no line.
bool has_nothing_to_stop_lines(const World& world) {
    return world.rules->terrain.empty() && world.terrain.added.empty();
}

bool holds_eyes(const Solid& solid, std::span<const Vec2> outline, const Pose& pose) {
    const Volume& volume = solid.volume;
    const Vec3 eyes = eyes_of(pose);
    if (eyes.y < volume.min.y || eyes.y > volume.max.y || !contains(cover_of(volume), flat(eyes)))
        return false;
    if (solid.is_prism) return is_inside(outline, flat(eyes));
    return !volume.is_cylinder() || ground_distance_squared(eyes, volume.min) <= squared(volume.radius);
}

bool houses_tower(const Solid& solid, std::span<const Vec2> outline, const Pose& pose) {
    return pose.unit.kind() == Kind::tower && holds_eyes(solid, outline, pose);
}

Vec3 muzzle_of(const Pose& pose) { return pose.feet + Vec3(0, pose.unit.stats().projectile_height, 0); }

// The lines from one unit to another's eyes. `blocks` says which of the ground's blocks stop them.
class Sightline {
public:
    Sightline(const Pose& unit, const Pose& other, Stops blocks)
        : unit_(unit), other_(other), blocks_(blocks) {}

    [[nodiscard]] bool is_clear() const {
        return has_nothing_to_stop_lines(unit_.unit.world()) || is_clear(eyes_of(unit_), eyes_of(other_)) ||
               (unit_.unit.stats().projectile_speed != 0 && is_clear_from_muzzle());
    }

    // Under a low roof, a muzzle would be on the floor above.
    [[nodiscard]] bool is_clear_from_muzzle() const {
        const Vec3 muzzle = muzzle_of(unit_);
        return is_clear(muzzle, eyes_of(other_)) && is_clear(eyes_of(unit_), muzzle);
    }

private:
    [[nodiscard]] bool is_clear(Vec3 from, Vec3 to) const {
        const auto counts = [this](const Solid& solid, std::span<const Vec2> outline) {
            if (solid.stops == Stops::walk) return false;
            if (solid.stops == Stops::sight && (are_close() || holds_eyes(solid, outline, unit_)))
                return false;
            return !houses_tower(solid, outline, unit_) && !houses_tower(solid, outline, other_);
        };
        return !is_stopped(level_of(unit_.unit.world()), {.from = from, .to = to, .stops = blocks_}, counts);
    }

    [[nodiscard]] bool are_close() const {
        return length_squared(unit_.feet - other_.feet) <=
               squared(unit_.unit.radius() + other_.unit.radius() + arms_length);
    }

    Pose unit_;
    Pose other_;
    Stops blocks_;
};

}  // namespace

bool has_line_of_sight(const Pose& unit, const Pose& other) {
    return Sightline(unit, other, Stops::sight).is_clear();
}

bool has_line_of_attack(const Pose& unit, const Pose& other) {
    return Sightline(unit, other, Stops::both).is_clear();
}

Vec3 muzzle_for(UnitView shooter, UnitView target) {
    const bool is_clear = has_nothing_to_stop_lines(shooter.world()) ||
                          Sightline(shooter, target, Stops::both).is_clear_from_muzzle();
    return is_clear ? muzzle_of(shooter) : eyes_of(shooter);
}

bool is_shot_stopped(const World& world, UnitView shooter, UnitView target, Vec3 from, Vec3 to) {
    const auto counts = [&](const Solid& solid, std::span<const Vec2> outline) {
        return solid.stops == Stops::both && !(target && houses_tower(solid, outline, target)) &&
               !(shooter && houses_tower(solid, outline, shooter));
    };
    return !has_nothing_to_stop_lines(world) &&
           is_stopped(level_of(world), {.from = from, .to = to, .stops = Stops::walk}, counts);
}

}  // namespace throng
