#include "logs.hpp"

#include <span>

namespace throng::cli {
namespace {

constexpr size_t events_at_once = 1024;
// A guess that usually saves writing the text twice.
constexpr size_t json_bytes_per_unit = 448;

}  // namespace

void print_state(const throng_world* world) {
    Trace last("-", world);
    last.add();
    last.close();
}

void keep_events(throng_world_def& def, bool wanted) {
    if (wanted) {
        def.flags |= THRONG_WORLD_KEEP_ALL_EVENTS;
    } else {
        def.event_limit = 1;
    }
}

EventLog::EventLog(const std::string& path, throng_world* world)
    : world_(world),
      rules_(create<throng_rules>(throng_rules_create_from_world, world)),
      events_(events_at_once) {
    if (!path.empty()) file_.emplace(path);
}

void EventLog::drain() {
    for (size_t count = events_.size(); count == events_.size();) {
        uint64_t dropped = 0;
        call(throng_world_poll_events, world_, events_.data(), sizeof(throng_event), events_.size(), &count,
             &dropped);
        for (const throng_event& event : std::span(events_).first(count)) refusals_.add(event);
        refusals_.may_be_more |= dropped != 0;
        if (!file_) continue;
        if (dropped != 0) throw Failure("out of memory: " + std::to_string(dropped) + " events were lost");
        file_->write(
            text_.fetch(throng_events_get_json, rules_.get(), events_.data(), sizeof(throng_event), count));
    }
}

Trace::Trace(const std::string& path, const throng_world* world)
    : file_(path),
      world_(world),
      text_((get<throng_world_info>(throng_world_get_info, world).unit_count + size_t{4}) *
            json_bytes_per_unit) {}

void Trace::add() {
    file_.write(text_.fetch(throng_world_get_json, world_));
    file_.write("\n");
}

}  // namespace throng::cli
