// Units' stats as they stand. Most units share their type's sheet; the rest share one with those
// whose stats were just made the same, so that a crowd with `stats` costs no more than one without.
#pragma once

#include "base/memory.hpp"
#include "rules/rules.hpp"

namespace throng {

class Sheets {
public:
    static constexpr uint32_t blank = 0;  // what a unit holds before it has stats

    explicit Sheets(const Memory& memory) : sheets_(memory), latest_(memory) {}

    // Forgets every sheet.
    void reset(const Rules& rules);
    // After this, `count` sheets can be taken without allocating.
    void make_room(size_t count) { throng::make_room(sheets_, sheets_.size() + count); }

    // After this, `other` can be assigned without allocating.
    void make_room_for(const Sheets& other);
    [[nodiscard]] size_t size() const { return sheets_.size(); }

    uint32_t take(TypeHandle type, Team team, const Stats& stats);
    void give_back(uint32_t sheet);

    const Stats& operator[](uint32_t sheet) const { return sheets_[sheet].stats; }

private:
    struct Sheet {
        Stats stats;
        uint32_t users = 0;
        uint32_t next_free = blank;
    };

    Array<Sheet> sheets_;
    Array<std::array<uint32_t, 2>> latest_;  // by type and team: the sheets most worth trying
    uint32_t first_free_ = blank;
};

}  // namespace throng
