// Where a world's obstacles have lately changed, so that a cache can drop only what lies there.
#pragma once

#include <array>

#include "base/assert.hpp"
#include "rules/terrain.hpp"

namespace throng {

class ChangeLog {
public:
    // A cache that is farther behind than this drops everything.
    static constexpr uint64_t most_kept = 64;

    // How many changes there have been.
    [[nodiscard]] uint64_t revision() const { return revision_; }

    // An added obstacle has come or gone.
    void note(const Volume& volume) { entries_[revision_++ % most_kept] = {cover_of(volume), not_a_row}; }
    // One of the scenario's has.
    void note(uint32_t row) { entries_[revision_++ % most_kept] = {{}, row}; }
    void note_everything() { revision_ += most_kept + 1; }

    [[nodiscard]] bool reaches_back_to(uint64_t revision) const { return revision_ - revision <= most_kept; }
    // The ground of the change that came next after a revision that it reaches back to.
    [[nodiscard]] Rect cover_after(uint64_t revision, const Terrain& terrain) const {
        THRONG_ASSERT(revision != revision_ && reaches_back_to(revision));
        const Entry& entry = entries_[revision % most_kept];
        return entry.row == not_a_row ? entry.cover : cover_of(terrain.obstacles[entry.row].volume);
    }

private:
    static constexpr uint32_t not_a_row = UINT32_MAX;

    struct Entry {
        Rect cover;
        uint32_t row = not_a_row;
    };

    std::array<Entry, most_kept> entries_{};
    uint64_t revision_ = 0;
};

}  // namespace throng
