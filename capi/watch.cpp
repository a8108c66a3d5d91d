// watch.h
#include "handles.hpp"
#include "json_out.hpp"
#include "watch/watcher.hpp"

using namespace throng;
using namespace throng::capi;

struct throng_watcher {
    watch::Watcher watcher;
};

namespace {

static_assert(THRONG_LAPSE_BLIND_HIT == static_cast<int>(watch::Lapse::blind_hit));

const watch::Watcher& watcher_of(const throng_watcher* handle) { return required(handle, "watcher").watcher; }

throng_finding finding_record(const watch::Finding& finding) {
    throng_finding record{finding.tick,
                          finding.since,
                          enum_out(finding.lapse),
                          finding.unit,
                          finding.other,
                          vector_out(finding.position),
                          {}};
    copy_text(finding.text, record.text);
    return record;
}

void write_finding(JsonOut& json, const watch::Finding& finding, int32_t tick_rate) {
    json.open('{');
    json.key("tick").whole(finding.tick);
    json.key("time").seconds(finding.tick, tick_rate);
    json.key("since").whole(finding.since);
    json.key("lapse").name(throng_lapse_get_name(enum_out(finding.lapse)));
    json.key("unit").id(finding.unit);
    json.key("other").id(finding.other);
    json.key("position").vector(vector_out(finding.position));
    json.key("text").name(finding.text);
    json.close('}');
}

}  // namespace

throng_status throng_watcher_create(throng_watcher** watcher, throng_error* error) {
    return guard(error, [&] {
        required(watcher, "watcher") = nullptr;
        *watcher = std::make_unique<throng_watcher>().release();
    });
}

void throng_watcher_destroy(throng_watcher* watcher) { delete watcher; }

throng_status throng_watcher_observe(throng_watcher* watcher, const throng_world* world,
                                     throng_error* error) {
    return guard(error, [&] {
        const Simulation& sim = world_of(world);
        required(watcher, "watcher").watcher.observe(sim, world->paths);
    });
}

throng_status throng_watcher_get_info(const throng_watcher* watcher, throng_watcher_info* info, size_t size,
                                      throng_error* error) {
    return guard(error, [&] {
        const watch::Watcher& source = watcher_of(watcher);
        record_out(throng_watcher_info{source.tick(), source.finding_count()}, info, size, "info");
    });
}

throng_status throng_watcher_get_findings(const throng_watcher* watcher, throng_finding* findings,
                                          size_t size, size_t capacity, size_t* count, throng_error* error) {
    return guard(error, [&] {
        list_out(watcher_of(watcher).findings(), ListOut(findings, size, capacity, count, "findings"),
                 finding_record);
    });
}

throng_status throng_watcher_get_json(const throng_watcher* watcher, char* text, size_t capacity,
                                      size_t* length, throng_error* error) {
    return guard(error, [&] {
        const watch::Watcher& source = watcher_of(watcher);
        TextOut out(text, capacity, length);
        JsonOut json(out);
        json.open('[');
        for (const watch::Finding& finding : source.findings())
            write_finding(json, finding, source.tick_rate());
        json.close(']');
        out.finish();
    });
}

throng_status throng_watcher_get_text(const throng_watcher* watcher, char* text, size_t capacity,
                                      size_t* length, throng_error* error) {
    return guard(error, [&] { text_out(watch::text_of(watcher_of(watcher)), text, capacity, length); });
}
