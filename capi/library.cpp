// The calls that need no handle: versions, frame times and the built-in texts.
#include "outputs.hpp"
#include "record/sections.hpp"
#include "rules/limits.hpp"
#include "scenario/built_in.hpp"
#include "scenario/load.hpp"

using namespace throng;
using namespace throng::capi;

throng_status throng_version_get(throng_version* version, size_t size, throng_error* error) {
    return guard(error, [&] {
        const throng_version ours{.major = THRONG_VERSION_MAJOR,
                                  .minor = THRONG_VERSION_MINOR,
                                  .patch = THRONG_VERSION_PATCH,
                                  .abi = THRONG_ABI_VERSION,
                                  .file_format = format_version,
                                  .behaviour = newest_behaviour};
        record_out(ours, version, size, "version");
    });
}

throng_status throng_frame_count_ticks(double seconds, uint32_t tick_rate, int64_t max_ticks,
                                       double* fraction, int64_t* ticks, throng_error* error) {
    return guard(error, [&] {
        double& left_over = required(fraction, "fraction");
        int64_t& count = required(ticks, "ticks");
        if (!(seconds >= 0 && seconds <= limits::seconds)) refuse_argument("seconds must be from 0 to 1e9");
        if (!(left_over >= 0 && left_over < 1)) refuse_argument("fraction must be at least 0 and below 1");
        if (tick_rate < limits::lowest_tick_rate || tick_rate > limits::highest_tick_rate) {
            refuse_argument("tick_rate is " + std::to_string(tick_rate) + "; expected 10 to 240");
        }
        if (max_ticks < 0) refuse_argument("max_ticks is negative");

        const double due = left_over + seconds * tick_rate;
        const auto whole = static_cast<int64_t>(due);
        left_over = due - static_cast<double>(whole);
        count = max_ticks == 0 ? whole : lesser(whole, max_ticks);
    });
}

throng_status throng_scenario_get_names(char* text, size_t capacity, size_t* length, throng_error* error) {
    return guard(error, [&] {
        TextOut out(text, capacity, length);
        for (const std::string_view name : built_in_scenario_names()) {
            out.add(name);
            out.add('\n');
        }
        out.finish();
    });
}

throng_status throng_scenario_get_json(const char* name, size_t name_length, char* text, size_t capacity,
                                       size_t* length, throng_error* error) {
    return guard(error, [&] {
        text_out(built_in_scenario(text_in(name, name_length, "name")), text, capacity, length);
    });
}

throng_status throng_scenario_get_schema(char* text, size_t capacity, size_t* length, throng_error* error) {
    return guard(error, [&] { text_out(scenario_schema(), text, capacity, length); });
}

throng_status throng_scenario_get_reference(char* text, size_t capacity, size_t* length,
                                            throng_error* error) {
    return guard(error, [&] { text_out(scenario_reference(), text, capacity, length); });
}
