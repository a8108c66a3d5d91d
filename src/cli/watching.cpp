#include "watching.hpp"

#include "wording.hpp"

namespace throng::cli {

std::string verdict_of(const throng_watcher* watcher) {
    const auto count =
        static_cast<int64_t>(get<throng_watcher_info>(throng_watcher_get_info, watcher).finding_count);
    return "The watcher found " + (count == 0 ? "nothing wrong" : counted(count, "lapse", "lapses")) + ".\n";
}

Watching::Watching(throng_world* world)
    : world_(world), watcher_(create<throng_watcher>(throng_watcher_create)) {
    observe();
}

void Watching::observe() { call(throng_watcher_observe, watcher_.get(), world_); }

uint64_t Watching::finding_count() const {
    return get<throng_watcher_info>(throng_watcher_get_info, watcher_.get()).finding_count;
}

std::string Watching::report() const {
    return get_text(throng_watcher_get_text, watcher_.get()) + verdict_of(watcher_.get());
}

std::string Watching::state_with_findings() const {
    std::string state = get_text(throng_world_get_json, world_);
    state.pop_back();  // its closing brace
    return state + ",\"finding_count\":" + std::to_string(finding_count()) +
           ",\"findings\":" + get_text(throng_watcher_get_json, watcher_.get()) + "}\n";
}

}  // namespace throng::cli
