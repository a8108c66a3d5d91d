// Ground bodies in a sorted grid: who is near a point, how far each is pushed, and each one's nearest enemy.
//
// A few bodies share one cell, in order of side, and keep their places as they move. Many can keep theirs for
// a while too: every search then reaches farther, by the most that any has drifted since they were sorted.
#pragma once

#include <bit>
#include <span>

#include "base/bit_cast.hpp"
#include "base/tasks.hpp"
#include "neighbours/body.hpp"
#include "neighbours/close_pairs.hpp"
#include "neighbours/grid.hpp"

namespace throng {

// How far every body looks for its nearest enemy. A longer search goes on by itself.
inline constexpr float sighting_range = 16;

// By row.
struct Sightings {
    const uint32_t* slot;      // UINT32_MAX for none within `sighting_range`
    const float* gap_squared;  // and then this is a little over `sighting_range` squared
};

class BodyGrid {
public:
    BodyGrid(const Memory& memory, const Kernels& kernels);

    void make_room(size_t bodies);
    // The bodies come in order of slot. In a duel there are only two teams. Pairs are asked about up to
    // `pair_gap` apart.
    void build(const Tasks& tasks, std::span<const Body> bodies, bool is_duel, float pair_gap);
    // After building: if only a handful of many have that mark, a search for it alone then goes straight to
    // them.
    void list_if_rare(uint32_t mark);
    // It changes whenever bodies get other places.
    [[nodiscard]] uint64_t builds() const { return builds_; }

    struct Positions {
        float* x;
        float* y;
        float* z;

        [[nodiscard]] Vec3 at(size_t place) const { return {x[place], y[place], z[place]}; }
        void move(size_t place, Vec3 position) const {
            x[place] = position.x;
            y[place] = position.y;
            z[place] = position.z;
        }
    };

    // To move some of the bodies: begin, write their positions from any thread, and end. If that gives false,
    // they have drifted past the limit, and the grid must be built again.
    void begin_moves();
    Positions positions() { return {x_.data(), y_.data(), z_.data()}; }
    [[nodiscard]] bool end_moves(float drift_limit);
    // The same, for many bodies of which few have moved. list(note) calls note(place) for each of those.
    template <class List>
    [[nodiscard]] bool end_moves_of(const List& list, float drift_limit) {
        float most = 0;
        list([&](size_t place) {
            most =
                greater(most, squared(x_[place] - sorted_x_[place]) + squared(z_[place] - sorted_z_[place]));
        });
        drift_ = greater(drift_, 1.001F * square_root(most));
        return drift_ <= drift_limit;
    }

    [[nodiscard]] bool is_few() const { return size() <= few_points; }
    // For a few bodies. Calls move(slot, moved) for each, which calls moved(position) unless it rests at y =
    // 0.
    template <class Move>
    THRONG_INLINE void move_few(const Move& move) {
        float* const x = x_.data();
        float* const y = y_.data();
        float* const z = z_.data();
        const uint32_t* const slots = slot_.data();
        uint32_t heights = 0;
        for (size_t place = 0, count = size(); place < count; ++place) {
            move(slots[place], [&](Vec3 position) THRONG_INLINE_LAMBDA {
                x[place] = position.x;
                y[place] = position.y;
                z[place] = position.z;
                heights |= bits_as<uint32_t>(position.y);
            });
        }
        on_a_plain_ = heights == 0;
        listing_ = Listing::unchecked;
    }

    [[nodiscard]] size_t size() const { return grid_.size(); }
    [[nodiscard]] float widest() const { return widest_; }
    // Every mark that some body has.
    [[nodiscard]] uint32_t marks() const { return present_; }
    // The sum of their squared radii, in quanta.
    [[nodiscard]] int64_t area() const { return area_; }
    // No less than that sum for the bodies within `reach`. It counts cells' bodies, and reads none of them.
    [[nodiscard]] int64_t most_area_near(Vec2 centre, float reach) const;
    [[nodiscard]] const BodyColumns& columns() const { return columns_; }
    // For a pass that searches round some of the bodies, by rising place: what it will soon read in the next
    // row.
    THRONG_INLINE void prefetch_columns_near(size_t place) const {
        if (const size_t soon = place + 1024; soon < size()) prefetch_all(x_[soon], z_[soon], marks_[soon]);
    }
    [[nodiscard]] uint32_t slot_at(size_t place) const { return slot_[place]; }
    [[nodiscard]] Footing footing_at(size_t place) const { return static_cast<Footing>(footing_[place]); }
    [[nodiscard]] Body body_at(size_t place) const {
        return {.position = {x_[place], y_[place], z_[place]},
                .radius = radius_[place],
                .id = id_[place],
                .slot = slot_[place],
                .marks = marks_[place],
                .enemies = enemies_[place],
                .footing = footing_at(place),
                .measured_to_edge = edge_[place] >= 0};
    }

    // Calls visit(place) for each body with one of `marks` and none of `barred` whose edge is within
    // `reach`, and for a few that are farther. The order means nothing.
    template <class Visit>
    void for_each_near(Vec2 centre, float reach, uint32_t marks, Visit&& visit, uint32_t barred = 0) const {
        if ((marks & present_) == 0) return;
        const float radius = (reach + widest_) * 1.001F;
        if (marks == rare_mark_) [[unlikely]] {
            for (const uint32_t place : std::span(rare_).first(rare_count_)) {
                if (length_squared(Vec2(x_[place], z_[place]) - centre) <= radius * radius &&
                    (marks_[place] & barred) == 0)
                    visit(place);
            }
            return;
        }
        const Disc disc{centre.x, centre.y, radius * radius, marks, barred};
        const auto search = [&](const Batch& batch) {
            std::array<uint32_t, most_candidates + most_lanes> places;
            const uint32_t count = kernels_.find_in_disc(columns_, disc, batch, places.data());
            for (uint32_t n = 0; n < count; ++n) visit(places[n]);
        };
        for_each_batch_near(centre, radius, marks, search);
    }

    // Each calls use(batch) on batches that between them hold, once, each body whose centre is within
    // `reach`...
    // ...of a point, and that has one of `marks`,
    template <class Use>
    THRONG_INLINE void for_each_batch_near(Vec2 centre, float reach, uint32_t marks, const Use& use) const {
        if (is_few()) return use(sides_with(marks));
        Batcher batcher(use);
        grid_.runs_around(lifted(centre), reach + drift_, batcher);
        batcher.finish();
    }
    // ...or of any body of a block.
    template <class Use>
    THRONG_INLINE void for_each_batch_beside(Run block, float reach, const Use& use) const {
        Batcher batcher(use);
        grid_.runs_beside(cell_at(block.begin), cell_at(block.end - 1), reach + 2 * drift_, batcher);
        batcher.finish();
    }
    // Bodies side by side that one kernel can take, from `first` up to at most `end`.
    [[nodiscard]] Run block_from(uint32_t first, uint32_t end) const {
        return {first, lesser(first + kernels_.lanes, lesser(end, grid_.row_end(cell_at(first))))};
    }

    // For a few bodies.
    ClosePairs& close_pairs() {
        catch_up();
        return close_;
    }

    // For a few bodies. Calls visit(place, place) once for each pair that overlaps on x and z.
    template <class Visit>
    void for_each_overlap(Visit&& visit) {
        for (const Pairs pairs : close_pairs().overlapping(columns_)) {
            for (uint32_t lanes = pairs.lanes; lanes != 0; lanes &= lanes - 1) {
                visit(pairs.first + static_cast<uint32_t>(std::countr_zero(lanes)), pairs.place);
            }
        }
    }

    // Sums the pushes that this grid's bodies give to a block of its own, from `first` up to at most
    // `end`, and returns the size of the block.
    uint32_t sum_pushes(uint32_t first, uint32_t end, float vertical_reach,
                        std::array<PushQuanta, most_lanes>& pushes) const;
    // Adds the pushes that this grid's bodies give to any one body.
    void add_pushes(const Body& body, float vertical_reach, PushQuanta& push) const;

    // Finds each body's nearest enemy, as far as badges tell: the least by (distance, slot).
    void sight_enemies(const Tasks& tasks, float vertical_reach);
    // A row is the place of one of a few bodies. Many keep the order that they came in, and will be read in.
    [[nodiscard]] Sightings sightings() const { return {sighted_.data(), gap_squared_.data()}; }

private:
    // How the list of close pairs stands, now that the bodies are where they are.
    enum class Listing : uint8_t { unchecked, still_good, new_here };

    // The bodies of a few that have the same enemies. Those that can be targeted come first.
    struct Side {
        uint32_t begin = 0;
        uint32_t targets_end = 0;
        uint32_t end = 0;
        uint32_t marks = 0;    // every one that some of them has
        uint32_t exposed = 0;  // how many it has in exposed_, from `begin` on
    };

    // Of a few bodies: from the first side that has one of the marks to the last.
    [[nodiscard]] Batch sides_with(uint32_t marks) const {
        Batch batch;
        batch.count = 1;
        batch.runs[0] = {UINT32_MAX, 0};
        for (const Side& side : sides_) {
            if ((side.marks & marks) != 0)
                batch.runs[0] = {lesser(batch.runs[0].begin, side.begin), side.end};
        }
        return batch;
    }

    void point_at_columns();
    void put(size_t place, const Body& body);
    void line_up_few(std::span<const Body> bodies);
    [[nodiscard]] Grid::Cell cell_at(uint32_t place) const {
        return grid_.cell_of(has_moved_ ? Vec3(sorted_x_[place], 0, sorted_z_[place])
                                        : Vec3(x_[place], 0, z_[place]));
    }
    [[nodiscard]] uint32_t row_at(uint32_t place) const { return is_few() ? place : grid_.point_at(place); }
    void catch_up() {
        if (listing_ != Listing::unchecked) return;
        listing_ = close_.catch_up(columns_, static_cast<uint32_t>(size()), pair_gap_) ? Listing::new_here
                                                                                       : Listing::still_good;
        if (listing_ == Listing::new_here) knows_exposed_ = false;
    }
    void list_exposed();
    void list_exposed(Side& targets, const Side& seekers);
    void sight_across(const Side& seekers, const Side& enemies);
    uint32_t sight_from_block(uint32_t first, uint32_t end, float vertical_reach);

    const Kernels& kernels_;
    Grid grid_;
    ClosePairs close_;
    Array<float> x_, y_, z_, radius_, edge_, gap_squared_;
    Array<float> sorted_x_, sorted_z_;  // where many were when they were sorted, once they have moved
    Array<uint32_t> id_, footing_, marks_, enemies_, slot_, sighted_;
    BodyColumns columns_{};
    std::array<Side, 3> sides_{};  // by their `enemies` in a duel; otherwise all are in the first
    // Of a few: the places of the targets that an enemy may sight before the close pairs are listed again.
    std::array<uint8_t, few_points> exposed_{};
    std::array<uint32_t, 32> rare_{};  // the places of those with rare_mark_
    uint32_t rare_count_ = 0;
    uint32_t rare_mark_ = 0;
    bool knows_exposed_ = false;
    Listing listing_ = Listing::unchecked;
    int64_t area_ = 0;
    uint64_t builds_ = 0;
    float widest_ = 0;
    float pair_gap_ = 0;
    float drift_ = 0;  // no body is farther from where it was sorted
    bool has_moved_ = false;
    uint32_t present_ = 0;
    bool is_duel_ = true;
    bool on_a_plain_ = false;  // of a few: every y is 0
};

}  // namespace throng
