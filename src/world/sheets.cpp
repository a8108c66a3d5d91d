#include "world/sheets.hpp"

#include <utility>

namespace throng {

void Sheets::reset(const Rules& rules) {
    sheets_.assign(1, Sheet{});
    latest_.assign((rules.tables(Team::none).types.size() + 1) * team_count, {blank, blank});
    first_free_ = blank;
}

void Sheets::make_room_for(const Sheets& other) {
    throng::make_room(sheets_, other.sheets_.size());
    throng::make_room(latest_, other.latest_.size());
}

uint32_t Sheets::take(TypeHandle type, Team team, const Stats& stats) {
    std::array<uint32_t, 2>& latest = latest_[type * team_count + index_of(team)];
    const auto fits = [&](uint32_t sheet) {
        return sheets_[sheet].users != 0 && sheets_[sheet].stats == stats;
    };
    if (!fits(latest[0])) {
        std::swap(latest[0], latest[1]);
        if (!fits(latest[0])) {
            if (first_free_ == blank) {
                sheets_.emplace_back();
                first_free_ = static_cast<uint32_t>(sheets_.size() - 1);
            }
            latest[0] = first_free_;
            first_free_ = sheets_[first_free_].next_free;
            sheets_[latest[0]].stats = stats;
        }
    }
    ++sheets_[latest[0]].users;
    return latest[0];
}

void Sheets::give_back(uint32_t sheet) {
    if (sheet == blank || --sheets_[sheet].users != 0) return;
    sheets_[sheet].next_free = std::exchange(first_free_, sheet);
}

}  // namespace throng
