// Where the level has changed since units and their paths were last looked at.
#pragma once

#include "level/floor.hpp"
#include "level/rect_trie.hpp"

namespace throng {

struct Alteration {
    enum class Cause : uint8_t { barrier_added, barrier_removed, link_added, link_removed, land };

    Box box;
    Cause cause = Cause::land;

    // Any block may be a wall, a step, or the floor of a path.
    [[nodiscard]] bool may_block() const { return cause == Cause::barrier_added || cause == Cause::land; }
    [[nodiscard]] bool may_open() const {
        return cause != Cause::barrier_added && cause != Cause::link_removed;
    }
};

inline Rect cover_of(const Alteration& alteration) { return flat(alteration.box); }

class Alterations {
public:
    // An alteration that may open a way, and what has been worked out about it.
    struct Opening {
        Alteration alteration;
        std::optional<Walker> tried_for;  // the last body that has tried to walk all round it
        bool is_island = false;           // whether that body could
    };
    struct OpeningRow {
        Rect cover;
        uint32_t row = 0;
    };

    explicit Alterations(const Memory& memory) : closings_(memory), openings_(memory), rows_(memory) {}

    void make_room(size_t count) {
        closings_.make_room(count);
        openings_.make_room(count);
        throng::make_room(rows_, count);
    }
    void clear() {
        closings_.clear();
        openings_.clear();
        rows_.clear();
    }

    void add(const Alteration& alteration) {
        if (alteration.may_block() || !alteration.may_open())
            closings_.insert(alteration, static_cast<uint32_t>(closings_.size()));
        if (!alteration.may_open()) return;
        const auto row = static_cast<uint32_t>(rows_.size());
        openings_.insert({cover_of(alteration), row}, row);
        rows_.push_back({alteration, {}, false});
    }

    [[nodiscard]] bool empty() const { return !has_closings() && !has_openings(); }
    [[nodiscard]] bool has_closings() const { return closings_.size() != 0; }
    [[nodiscard]] bool has_openings() const { return !rows_.empty(); }

    // Whether test(alteration) holds for any in the region that may have closed a way.
    bool any_closing(const auto& region, const auto& test) const { return closings_.any(region, test); }
    // Whether test(opening) holds for any in the region.
    bool any_opening(const auto& region, const auto& test) {
        return openings_.any(region, [&](const OpeningRow& item) { return test(rows_[item.row]); });
    }

private:
    RectTrie<Alteration> closings_;
    RectTrie<OpeningRow> openings_;
    Array<Opening> rows_;
};

inline Rect cover_of(const Alterations::OpeningRow& item) { return item.cover; }

}  // namespace throng
