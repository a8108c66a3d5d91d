// What has been done to one unit or asked of it, and the paths that it has had, as viewer/journal.js reads
// them. Ticks count from the start of the page.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "throng/throng.h"

namespace throng::cli {

class Journal {
public:
    // An order's sort is this plus its verb. Any other entry's is its type of event.
    static constexpr uint32_t first_order = 128;

    // It keeps only the types of event that explain a unit.
    void add(int64_t tick, const throng_event& event);
    // For every tick in turn. The order is the one being carried out, or all zeros.
    void add(int64_t tick, const throng_unit_order& order);
    void add(int64_t tick, std::span<const throng_vec3> corners);

    void encode(std::string& bytes) const;
    [[nodiscard]] bool empty() const { return entries_.empty() && paths_.empty(); }

private:
    using Corner = std::array<int64_t, 2>;  // x and z, in steps

    void put_entry(int64_t tick, uint32_t sort, throng_id other, int64_t amount, int64_t detail);

    std::string entries_;
    std::string paths_;
    int64_t entry_tick_ = 0;
    int64_t path_tick_ = 0;
    throng_unit_order order_{};
    std::vector<Corner> corners_;
};

}  // namespace throng::cli
