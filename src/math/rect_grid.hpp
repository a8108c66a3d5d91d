// Items listed under each square of a grid that they reach into: a shortcut for small searches.
#pragma once

#include <span>

#include "base/memory.hpp"
#include "math/rect.hpp"

namespace throng {

template <class Item>
class RectGrid {
public:
    // It stays empty where the items are too spread out, too large or too many for it to help.
    void build(std::span<const Item> items, const Rect& cover) {
        starts_.clear();
        const Vec2 size = cover.max - cover.min + 1.0F;
        const float side = greater(square_root(size.x * size.y / static_cast<float>(items.size())), 2.0F);
        if (side > widest_square || items.size() > most_items) return;
        origin_ = cover.min;
        scale_ = 1 / side;
        last_ = size * scale_;
        columns_ = static_cast<size_t>(last_.x) + 1;
        uint64_t listed = 0;
        for (const Item& item : items) listed += squares_of(cover_of(item)).count();
        if (listed > most_copies * items.size()) return;

        starts_.assign(columns_ * (static_cast<size_t>(last_.y) + 1) + 2, 0);
        for (const Item& item : items) each_square(item, [&](size_t square) { ++starts_[square + 2]; });
        for (size_t i = 1; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
        items_.resize(starts_.back());
        for (const Item& item : items)
            each_square(item, [&](size_t square) { items_[starts_[square + 1]++] = item; });
    }

    [[nodiscard]] bool suits(const Rect& area) const {
        return !starts_.empty() && squares_of(area).count() <= most_squares;
    }

    // As RectTree::any, but it may meet an item more than once.
    template <class Region, class Test>
    bool any(const Region& region, const Test& test) const {
        const Squares squares = squares_of(region.area());
        for (size_t row = squares.min_z; row <= squares.max_z; ++row) {
            const uint32_t end = starts_[row * columns_ + squares.max_x + 1];
            for (uint32_t i = starts_[row * columns_ + squares.min_x]; i < end; ++i) {
                if (region(cover_of(items_[i])) && test(items_[i])) return true;
            }
        }
        return false;
    }

private:
    static constexpr float widest_square = 16;
    static constexpr size_t most_items = 500'000;
    static constexpr uint64_t most_copies = 12;  // of an item, on average
    static constexpr uint64_t most_squares = 9;  // in one search

    struct Squares {
        size_t min_x, min_z, max_x, max_z;

        [[nodiscard]] uint64_t count() const { return uint64_t{max_x - min_x + 1} * (max_z - min_z + 1); }
    };

    [[nodiscard]] Squares squares_of(const Rect& rect) const {
        const Vec2 min = kept_within({Vec2(0), last_}, (rect.min - origin_) * scale_);
        const Vec2 max = kept_within({Vec2(0), last_}, (rect.max - origin_) * scale_);
        const auto index = [](float at) { return static_cast<size_t>(static_cast<int32_t>(at)); };
        return {index(min.x), index(min.y), index(max.x), index(max.y)};
    }

    template <class Visit>
    void each_square(const Item& item, const Visit& visit) const {
        const Squares squares = squares_of(cover_of(item));
        for (size_t z = squares.min_z; z <= squares.max_z; ++z) {
            for (size_t x = squares.min_x; x <= squares.max_x; ++x) visit(z * columns_ + x);
        }
    }

    Vec2 origin_{0};
    Vec2 last_{0};  // in squares
    float scale_ = 1;
    size_t columns_ = 0;
    Array<uint32_t> starts_;  // by square, row by row
    Array<Item> items_;
};

}  // namespace throng
