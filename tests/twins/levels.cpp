// Walking on a level, against twins that are shown every obstacle, tower, steep slope and facet.
#include <random>

#include "level/surroundings.hpp"
#include "support/brute_force.hpp"
#include "support/catch.hpp"
#include "twins/grounds.hpp"
#include "twins/playing.hpp"
#include "world/obstacles.hpp"

namespace test {
namespace {

using namespace throng;
using throng::UnitView;

// It takes floors from the ground, and on a mesh or on blocks walls too. It uses no index of what is built.
template <class AnyGround>
class PlainWalker {
public:
    PlainWalker(const World& world, const Surroundings<AnyGround>& around) : world_(world), around_(around) {}

    [[nodiscard]] bool fits(const Spot& spot) const {
        const std::vector<Barrier> all = barriers(spot.floor, spot.place, spot.place);
        return can_stand_on(spot.floor, around_.walker) &&
               std::none_of(all.begin(), all.end(), [&](const Barrier& barrier) {
                   return touches(barrier, spot.place, skin_at(spot.place));
               });
    }

    [[nodiscard]] Vec2 push_at(const Spot& spot) const {
        const std::vector<Barrier> all = barriers(spot.floor, spot.place, spot.place);
        return deepest_push(spot.place,
                            [&](BarrierTest test) { return std::any_of(all.begin(), all.end(), test); });
    }

    // The walker is `reach` wider than the body that asks.
    [[nodiscard]] std::array<NearWall, 2> nearest_walls(const Spot& spot, float reach) const {
        std::vector<NearWall> near;
        for (const Barrier& barrier : barriers(spot.floor, spot.place, spot.place)) {
            const Vec2 offset = nearest_on(barrier, spot.place) - spot.place;
            if (touches(barrier, spot.place, 0) && !is_zero(direction_of(offset)))
                near.push_back(
                    {direction_of(offset), std::max(length_of(offset) + reach - barrier.reach, 0.0F)});
        }
        std::ranges::sort(near, [](const NearWall& a, const NearWall& b) {
            return a.gap != b.gap ? a.gap < b.gap : comes_before(a.towards, b.towards);
        });
        if (near.empty()) return {};
        const auto other = std::ranges::find_if(
            near, [&](const NearWall& wall) { return dot(wall.towards, near[0].towards) <= 0.5F; });
        return {near[0], other == near.end() ? NearWall() : *other};
    }

    [[nodiscard]] std::optional<Spot> walk(const Spot& from, Vec2 to) const {
        const Vec2 way = direction_of(to - from.place);
        return cross(from, to, [&](const Floor& floor, Vec2 start, Vec2 end) {
            const std::vector<Barrier> all = barriers(floor, start, end);
            return std::any_of(all.begin(), all.end(), [&](const Barrier& barrier) {
                return blocks(barrier, start, end, way, skin_at(from.place, to));
            });
        });
    }

    [[nodiscard]] Spot slide(Spot at, Vec2 to) const {
        const Rect bounds = flat(around_.level.bounds);
        to = kept_within(bounds, to);
        const Vec2 intent = to - at.place;
        for (int slides = 0; slides < 4 && to != at.place; ++slides) {
            const std::optional<Touch> touch = advance(at, to);
            if (!touch) break;
            const Vec2 rest = across(touch->normal) * dot(to - at.place, across(touch->normal));
            if (dot(rest, intent) <= 0) break;
            to = kept_within(
                bounds, at.place + rest + touch->normal * std::min(touch->depth, 0.25F * length_of(rest)));
        }
        return at;
    }

private:
    std::optional<Touch> advance(Spot& at, Vec2 to) const {
        const Spot from = at;
        const Vec2 way = direction_of(to - from.place);
        const float skin = skin_at(from.place, to);
        Touch last{0, -way};
        const std::optional<Spot> arrival = cross(from, to, [&](const Floor& floor, Vec2 start, Vec2 end) {
            Touch first;
            for (const Barrier& barrier : barriers(floor, start, end)) {
                if (blocks(barrier, start, end, way, skin / 2))
                    first.keep_earlier(touch_with(barrier, start, way));
            }
            const float distance = std::min(first.distance, length_of(end - start) - 2 * skin);
            if (distance > (start == from.place ? 0 : 2 * skin))
                at = {start + way * distance, around_.ground.moved(floor, start + way * distance)};
            if (!is_zero(first.normal)) last = first;
            return !is_zero(first.normal);
        });
        if (!arrival) return last;
        at = *arrival;
        return std::nullopt;
    }

    std::optional<Spot> cross(Spot at, Vec2 to, const auto& is_stopped) const {
        const Vec2 from = at.place;
        for (float share = 0;;) {
            const Exit exit = around_.ground.leave(at.floor, from, to, share);
            const Vec2 end = exit.share >= 1 ? to : from + (to - from) * exit.share;
            if (is_stopped(at.floor, at.place, end)) return std::nullopt;
            if (!exit.next)
                return exit.share < 1 ? std::nullopt
                                      : std::optional(Spot{to, around_.ground.moved(at.floor, to)});
            at = {end, *exit.next};
            share = exit.share;
        }
    }

    [[nodiscard]] std::vector<Barrier> barriers(const Floor& floor, Vec2 from, Vec2 to) const {
        std::vector<Barrier> all;
        const auto add = [&](const Barrier& barrier) {
            all.push_back(barrier);
            return false;
        };
        const auto add_pieces = [&](const Volume& volume) {
            around_.any_piece(
                floor, volume, [](const Rect& /*anywhere*/) { return true; }, add);
        };
        const Terrain& terrain = world_.rules->terrain;
        if (!is_endless<AnyGround>) {
            static_cast<void>(around_.ground.any_wall(floor, from, to, add));
        } else if (!terrain.heights.empty()) {
            for (const Footprint& steep : terrain.index.footprints.items())
                add({steep.core.min, steep.core.max, around_.radius, Barrier::Form::rect});
        }
        each_obstacle(world_, [&](const Obstacle& obstacle, const Heap& heap) {
            const std::span<const Vec2> outline = heap.view(obstacle.outline);
            if (obstacle.stops == Stops::sight) return;
            if (outline.empty()) return add_pieces(obstacle.volume);
            if (!is_in_the_way(floor, obstacle.volume)) return;
            if (is_inside(outline, from)) add({from, from, around_.radius, Barrier::Form::rect});
            for (size_t side = 0; side < outline.size(); ++side)
                add({outline[(side + 1) % outline.size()], outline[side], around_.radius,
                     Barrier::Form::wall});
        });
        for (const UnitView unit : brute::units_of(world_)) {
            if (unit.kind() == Kind::tower && brute::is_body(unit))
                add_pieces(volume_of(Post{unit.position(), unit.radius(), unit.stats().height}));
        }
        return all;
    }

    [[nodiscard]] bool is_in_the_way(const Floor& floor, const Volume& volume) const {
        const HeightRange under = around_.ground.heights_under(floor, cover_of(volume));
        const float flush = is_endless<AnyGround> ? 0 : 0x1p-6F;
        return volume.max.y - flush > under.low && volume.min.y < under.high + around_.walker.height;
    }

    const World& world_;
    const Surroundings<AnyGround>& around_;
};

bool operator==(const Spot& a, const Spot& b) {
    return a.place == b.place && a.floor.y == b.floor.y && a.floor.ceiling == b.floor.ceiling;
}

class Walks {
public:
    // From near some unit, so that towers are often met. Some go far, and some by a tick's step.
    void compare_one(const World& world) {
        const Level level = level_of(world);
        const Walker walker{std::array{0.0F, 0.3F, 0.5F, 1.2F}[random_() % 4], 1.8F, 1, 3, true};
        const Vec3 near = world.units.motion[random_() % world.units.size()].position;
        const Vec2 beside = offset(4);
        const Vec2 line = offset(std::array{0.2F, 2.0F, 12.0F}[random_() % 3]);
        const std::optional<Spot> spot = spot_meant(level, walker, near + lifted(beside, 1));
        if (!spot) return;
        const Vec2 to = spot->place + line;
        CAPTURE(world.tick, walker.radius, spot->place.x, spot->place.y, to.x, to.y);
        with_surroundings(level, walker, [&](const auto& around) {
            const PlainWalker plain(world, around);
            REQUIRE(fits(level, walker, *spot) == plain.fits(*spot));
            REQUIRE((push_at(level, walker, *spot) == plain.push_at(*spot)));
            const std::optional<StraightWalk> walk = walk_line(level, walker, *spot, to);
            const std::optional<Spot> end = plain.walk(*spot, to);
            REQUIRE(walk.has_value() == end.has_value());
            REQUIRE((!walk || walk->end == *end));
            REQUIRE((slide(level, walker, *spot, to) == plain.slide(*spot, to)));
            ++(walk ? clear : blocked);
        });
        compare_near_walls(world, walker, *spot);
    }

    int clear = 0;
    int blocked = 0;
    int between_walls = 0;

private:
    void compare_near_walls(const World& world, const Walker& walker, const Spot& spot) {
        const Level level = level_of(world);
        const float reach = (clear + blocked) % 2 == 0 ? 0.5F : 3;
        const std::array<NearWall, 2> walls = nearest_walls(level, walker, spot, reach);
        Walker wider = walker;
        wider.radius += reach;
        const std::array<NearWall, 2> plain = with_surroundings(level, wider, [&](const auto& around) {
            return PlainWalker(world, around).nearest_walls(spot, reach);
        });
        for (size_t i = 0; i < walls.size(); ++i)
            REQUIRE((walls[i].towards == plain[i].towards && walls[i].gap == plain[i].gap));
        between_walls += is_zero(walls[1].towards) ? 0 : 1;
    }

    Vec2 offset(float most) {
        const auto part = [&] { return most * (static_cast<float>(random_() % 257) / 128 - 1); };
        const float x = part();
        return {x, part()};
    }

    std::mt19937 random_{7};  // NOLINT(cert-msc32-c,cert-msc51-cpp)
};

// Towers and obstacles of each shape come, move and go.
constexpr const char* building = R"("units": [
    {"name": "fort", "kind": "tower", "team": "red", "count": 3, "spread": [30, 0, 30]},
    {"name": "mast", "kind": "tower", "team": "red", "count": 4, "spread": [30, 0, 30], "stats": {"radius": 0.3}},
    {"kind": "hero", "team": "red", "count": 6, "spread": [30, 0, 30]}], "commands": [
    {"at": 0.1, "do": "add_obstacle", "name": "hut", "box": {"min": [-7, 0, 2], "max": [-1, 3, 5]}},
    {"at": 0.1, "do": "add_obstacle", "cylinder": {"position": [6, 0, -4], "radius": 2, "height": 9}},
    {"at": 0.1, "do": "add_obstacle", "cylinder": {"position": [0, 0, 9], "radius": 3, "height": 9}, "stops": ["sight"]},
    {"at": 0.2, "do": "add_obstacle", "prism": {"points": [[2, 2], [9, 3], [5, 5], [3, 10]], "bottom": 1, "top": 6}},
    {"at": 0.2, "do": "place", "unit": "mast", "to": [-9, 0, -9]},
    {"at": 0.3, "do": "remove_obstacle", "name": "hut"}, {"at": 0.3, "do": "remove", "unit": "fort"}])";

TEST_CASE("a body fits, is pushed out, feels walls, walks and slides as when it is shown every barrier") {
    const size_t ground = GENERATE(range(first_ground_of_behaviour_2, ground_count));
    CAPTURE(ground);
    Walks walks;
    play("{" + keys_of_ground(ground) + building + "}", 12, [&](const World& world) {
        for (int walk = 0; walk < 50; ++walk) walks.compare_one(world);
    });
    CHECK(std::min(walks.clear, walks.blocked) > 40);
    CHECK(walks.between_walls > 10);
}

TEST_CASE("the same holds among the towers and walls of the built-in maps") {
    const std::string map = GENERATE("three_lanes", "walled_lanes");
    Walks walks;
    play(fill(R"({"behaviour": 2, "map": "$1"})", map), 1, [&](const World& world) {
        for (int walk = 0; walk < 1500; ++walk) walks.compare_one(world);
    });
    CHECK(std::min(walks.clear, walks.blocked) > 100);
}

TEST_CASE("the floors of a mesh above and below a point are those that a look at every facet finds") {
    const std::shared_ptr<const Rules> rules =
        load_rules("{" + RandomLevel(GroundKind::mesh, 9).json() + "}");
    const MeshGround ground(rules->terrain, {0.4F, 1.8F, 1, 3, true});
    Dice dice(1, 1, Purpose::spread);
    int between_floors = 0;
    for (int asked = 0; asked < 1500; ++asked) {
        // Often on the very line between two cells.
        const auto coordinate = [&] { return static_cast<float>(dice.below(160)) / 4 - 20; };
        const float x = coordinate();
        const Vec2 place(x, coordinate());
        const auto y = static_cast<float>(dice.below(9));
        std::optional<float> below;
        std::optional<float> above;
        for (const Facet& facet : rules->terrain.mesh_index.facets) {
            if (!facet.holds(place, fringe + skin_at(place) / 2)) continue;
            const float height = facet.height_at(place);
            if (height <= y) below = std::max(height, below.value_or(height));
            if (height > y) above = std::min(height, above.value_or(height));
        }
        const auto y_of = [](const std::optional<Floor>& floor) {
            return floor ? std::optional(floor->y) : std::nullopt;
        };
        CAPTURE(place.x, place.y, y);
        REQUIRE((y_of(ground.floor_below(place, y)) == below));
        REQUIRE((y_of(ground.floor_above(place, y)) == above));
        between_floors += below && above ? 1 : 0;
    }
    CHECK(between_floors > 20);
}

TEST_CASE("the trees of a level's obstacles offer every one that is in a region") {
    std::string obstacles;
    Dice dice(2, 1, Purpose::spread);
    const auto point = [&](float most) {
        const float x = dice.between(-most, most);
        return Vec2(x, dice.between(-most, most));
    };
    // With the larger number, the tree has a grid too.
    for (int left = GENERATE(20, 1500); left > 0; --left) {
        const Vec2 min = point(100);
        const float size = left % 50 == 0 ? 40 : dice.between(0.1F, 3);
        obstacles += fill(R"({"box": {"min": [$1, 0, $2], "max": [$3, 2, $4]}},)", min.x, min.y, min.x + size,
                          min.y + 2);
    }
    const std::shared_ptr<const Rules> rules =
        load_rules(fill(R"({"terrain": {"obstacles": [$1]}})", obstacles));
    size_t found = 0;
    const auto compare = [&](const auto& tree, const auto& region) {
        std::set<uint32_t> offered;
        tree.any(region, [&](const auto& item) {
            offered.insert(item.obstacle);
            return false;
        });
        for (const auto& item : tree.items()) {
            if (!region(cover_of(item))) continue;
            REQUIRE(offered.contains(item.obstacle));
            ++found;
        }
    };
    for (int asked = 0; asked < 100; ++asked) {
        const Vec2 from = point(110);
        const Vec2 to = from + point(asked % 2 == 0 ? 3 : 60);
        const float reach = dice.between(0, 4);
        compare(rules->terrain.index.solids, Along(from, to, reach));
        compare(rules->terrain.index.solids, Around(spanning(from, to), reach));
        compare(rules->terrain.index.footprints, Within(from, 5 * reach));
    }
    CHECK(found > 20);
}

}  // namespace
}  // namespace test
