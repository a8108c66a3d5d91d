// throng diff: where two recordings or saved worlds first differ, and why.
#include <array>

#include "json.hpp"
#include "records.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

// By bit of enum throng_cause.
constexpr std::array cause_names{"tables", "scenario", "seed", "command", "length", "simulation"};

std::string causes_json(uint32_t causes) {
    std::vector<std::string> names;
    for (size_t bit = 0; bit < cause_names.size(); ++bit) {
        if (((causes >> bit) & 1U) != 0) names.push_back(json_text(cause_names.at(bit)));
    }
    return json_list(names);
}

std::string fields_json(const throng_diff* diff) {
    size_t count = 0;
    call(throng_diff_get_fields, diff, nullptr, sizeof(throng_difference), size_t{0}, &count);
    std::vector<throng_difference> fields(count);
    call(throng_diff_get_fields, diff, fields.data(), sizeof(throng_difference), count, &count);
    std::vector<std::string> objects;
    objects.reserve(count);
    for (const throng_difference& field : fields) {
        objects.push_back(json_object({{"unit", field.unit == 0 ? "null" : std::to_string(field.unit)},
                                       {"subject", json_text(field.subject)},
                                       {"field", json_text(field.field)},
                                       {"a", json_text(field.a)},
                                       {"b", json_text(field.b)}}));
    }
    return json_list(objects);
}

std::string json_of(const throng_diff* diff, const throng_diff_info& info) {
    return json_object({{"differs", info.differs != 0 ? "true" : "false"},
                        {"tick", std::to_string(info.tick)},
                        {"causes", causes_json(info.causes)},
                        {"fields_tick", std::to_string(info.fields_tick)},
                        {"field_count", std::to_string(info.field_count)},
                        {"fields", fields_json(diff)}});
}

int diff_files(const Arguments& arguments) {
    const Owned<throng_replay> a = open_replay(arguments.text("A"));
    const Owned<throng_replay> b = open_replay(arguments.text("B"));
    const Owned<throng_diff> diff = create<throng_diff>(throng_diff_create_from_replays, a.get(), b.get());
    const auto info = get<throng_diff_info>(throng_diff_get_info, diff.get());
    print(arguments.has("--json") ? json_of(diff.get(), info) + "\n"
                                  : get_text(throng_diff_get_text, diff.get()));
    return info.differs != 0 ? found_difference : success;
}

}  // namespace

Subcommand diff_command() {
    return {"diff",
            "Say where two recordings or saved worlds first differ, and why",
            {{"A", "", "A recording or a saved world"},
             {"B", "", "Another"},
             {"--json", "", "Print the report as data"}},
            diff_files};
}

}  // namespace throng::cli
