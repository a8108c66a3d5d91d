// Finding what a player would call a bug. Part of throng.hpp.
#pragma once

#include "world.hpp"

namespace throng {
inline namespace api {

class Watcher : public detail::Handle<throng_watcher, throng_watcher_destroy> {
public:
    Watcher() : Handle(detail::value<throng_watcher*>(throng_watcher_create)) {}

    void observe(const World& world) { detail::call(throng_watcher_observe, get(), world.get()); }

    throng_watcher_info info() const {
        return detail::record<throng_watcher_info>(throng_watcher_get_info, get());
    }
    std::vector<throng_finding> findings() const {
        return detail::all<throng_finding>(throng_watcher_get_findings, get());
    }
    std::string json() const { return detail::text(throng_watcher_get_json, get()); }
    std::string text() const { return detail::text(throng_watcher_get_text, get()); }
};

}  // namespace api
}  // namespace throng
