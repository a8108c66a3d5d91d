// The kernels that rule out most pairs of solid bodies, against the rules of traffic.hpp applied to every
// pair.
#include "neighbours/traffic.hpp"

#include "base/float_mode.hpp"
#include "math/random.hpp"
#include "support/catch.hpp"

namespace test {
namespace {

using namespace throng;

struct Walker {
    Vec2 place;
    float radius;
    Vec2 velocity;
    uint32_t party;

    [[nodiscard]] bool rests() const { return party >= resting_party; }
};

bool must_mind(const Walker& own, const Walker& other) {
    const Vec2 offset = other.place - own.place;
    const float distance_squared = length_squared(offset);
    const float radii = own.radius + other.radius;
    if ((own.rests() && other.rests()) || distance_squared >= squared(radii + meeting_gap)) return false;
    if (own.party == firm_party && distance_squared >= squared(greater(radii - harmless_depth, 0.0F)))
        return false;
    const float coming = dot(offset, own.velocity);
    const float leaving = dot(offset, other.velocity);
    const bool are_friends = own.party == other.party && own.party != no_party;
    const float closing =
        are_friends ? greater(coming - leaving, 0.0F) : greater(coming, 0.0F) - lesser(leaving, 0.0F);
    const float touch = greater((are_friends ? radii * (1 - brushing_depth) : radii) - harmless_depth, 0.0F);
    return distance_squared - closing * (2 * meeting_seconds) < squared(touch);
}

bool is_in_way(const Walker& own, const ViewAhead& view, const Walker& other) {
    const float touch = own.radius + other.radius;
    const Vec2 offset = other.place - own.place;
    const Vec2 closing = own.velocity - other.velocity;
    const float clear = is_zero(other.velocity) ? touch : touch * berth;
    return length_squared(other.place - Vec2(view.x, view.z)) < squared(touch + view.radius) &&
           dot(offset, own.velocity) > 0 &&
           dot(closing, own.velocity) >= length_squared(own.velocity) * least_closing &&
           squared(offset.x * closing.y - offset.y * closing.x) < clear * clear * length_squared(closing);
}

// Bodies that walk and rest at random. The grid sorts them once, and they then drift from their cells.
class Street {
public:
    Street(Simd simd, uint32_t count, float side)
        : grid(memory_, kernels_for(simd)), traffic(memory_, kernels_for(simd)) {
        std::vector<Body> bodies;
        for (uint32_t slot = 0; slot < count; ++slot) {
            const Vec3 position = lifted(offset(side / 2));
            bodies.push_back({position, dice_.between(0.1F, 0.9F), slot + 1, slot, 1});
        }
        grid.make_room(count);
        grid.build({}, bodies, false, meeting_gap);
        traffic.make_room(count);
        traffic.resize(count);
    }

    // Gives the bodies by place.
    std::vector<Walker> stir() {
        constexpr std::array parties{no_party, 1U, 1U, 2U, resting_party, firm_party};
        std::vector<Walker> walkers;
        grid.begin_moves();
        for (uint32_t place = 0; place < grid.size(); ++place) {
            const Vec3 position = grid.positions().at(place) + lifted(offset(0.7F));
            grid.positions().move(place, position);
            const uint32_t party = parties[dice_.below(parties.size())];
            const Vec2 velocity = party < resting_party ? offset(5) : Vec2(0);
            traffic.announce(place, velocity, party);
            walkers.push_back({flat(position), grid.body_at(place).radius, velocity, party});
        }
        REQUIRE(grid.end_moves(100));
        return walkers;
    }

private:
    Vec2 offset(float most) {
        const float x = dice_.between(-most, most);
        return {x, dice_.between(-most, most)};
    }

    Memory memory_;
    Dice dice_{7, 0, Purpose::spread};

public:
    BodyGrid grid;
    Traffic traffic;
};

// Calls check(street, walkers) on each SIMD path, for a few bodies, a dense crowd and a thin one.
void on_every_street(const auto& check) {
    const StrictFloats strict;
    for (const Simd simd : every_simd) {
        if (!is_available(simd)) continue;
        for (const auto& [count, side] : {std::pair{70U, 14.0F}, {400U, 30.0F}, {400U, 110.0F}}) {
            Street street(simd, count, side);
            for (int round = 0; round < 4; ++round) {
                CAPTURE(simd, count, side, round);
                check(street, street.stir());
            }
        }
    }
}

TEST_CASE("the bodies that must mind another are those that a look at every pair finds") {
    on_every_street([](Street& street, const std::vector<Walker>& walkers) {
        std::vector<uint8_t> expected(walkers.size());
        for (size_t own = 0; own < walkers.size(); ++own) {
            for (size_t other = 0; other < walkers.size(); ++other) {
                if (own != other && must_mind(walkers[own], walkers[other])) expected[own] = 1;
            }
        }
        REQUIRE(std::count(expected.begin(), expected.end(), 1) > 0);
        REQUIRE(std::count(expected.begin(), expected.end(), 0) > 0);

        std::vector<uint8_t> at_once(walkers.size());
        street.traffic.mark_meetings({}, street.grid, 1, at_once.data());
        REQUIRE(at_once == expected);
        if (street.grid.is_few()) return;
        std::vector<uint8_t> one_by_one(walkers.size());
        for (uint32_t place = 0; place < walkers.size(); ++place)
            street.traffic.mark_meetings_with(street.grid, place, 1, one_by_one.data());
        REQUIRE(one_by_one == expected);
    });
}

TEST_CASE("each walker looks on its own tick, and sees in its way whom a look at every body would") {
    size_t seen = 0;
    on_every_street([&](Street& street, const std::vector<Walker>& walkers) {
        constexpr uint32_t tick = 5;
        constexpr uint32_t period = 4;
        std::vector<uint32_t> due;
        for (uint32_t place = 0; place < walkers.size(); ++place) {
            if (!walkers[place].rests() && (street.grid.body_at(place).id + tick) % period == 0)
                due.push_back(place);
        }
        std::vector<uint32_t> lookers;
        street.traffic.for_each_looker({}, street.grid, tick, period,
                                       [&](uint32_t place) { lookers.push_back(place); });
        REQUIRE(lookers == due);

        for (const uint32_t place : lookers) {
            const Walker& own = walkers[place];
            const Vec2 centre = own.place + direction_of(own.velocity) * 3.0F;
            const ViewAhead view{place, centre.x, centre.y, 3};
            std::vector<uint8_t> expected(walkers.size());
            for (size_t other = 0; other < walkers.size(); ++other) {
                expected[other] = is_in_way(own, view, walkers[other]) ? 1 : 0;
                seen += expected[other];
            }
            std::vector<uint8_t> offered(walkers.size());
            street.traffic.any_in_way(street.grid, view,
                                      [&](uint32_t other) { return ++offered[other] == 0; });
            REQUIRE(offered == expected);
        }
    });
    CHECK(seen > 500);
}

}  // namespace
}  // namespace test
