// throng diff: where two recordings or saved worlds first differ, and why.
#include <array>
#include <nlohmann/json.hpp>

#include "records.hpp"

namespace throng::cli {
namespace {

using OrderedJson = nlohmann::ordered_json;

// By bit of enum throng_cause.
constexpr std::array cause_names{"tables", "scenario", "seed", "command", "length", "simulation"};

OrderedJson causes_json(uint32_t causes) {
    OrderedJson names = OrderedJson::array();
    for (size_t bit = 0; bit < cause_names.size(); ++bit) {
        if (((causes >> bit) & 1U) != 0) names.push_back(cause_names.at(bit));
    }
    return names;
}

OrderedJson fields_json(const throng_diff* diff) {
    size_t count = 0;
    call(throng_diff_get_fields, diff, nullptr, sizeof(throng_difference), size_t{0}, &count);
    std::vector<throng_difference> fields(count);
    call(throng_diff_get_fields, diff, fields.data(), sizeof(throng_difference), count, &count);
    OrderedJson objects = OrderedJson::array();
    for (const throng_difference& field : fields) {
        objects.push_back({{"unit", field.unit == 0 ? OrderedJson() : OrderedJson(field.unit)},
                           {"subject", field.subject},
                           {"field", field.field},
                           {"a", field.a},
                           {"b", field.b}});
    }
    return objects;
}

std::string json_of(const throng_diff* diff, const throng_diff_info& info) {
    const OrderedJson json{{"differs", info.differs != 0},       {"tick", info.tick},
                           {"causes", causes_json(info.causes)}, {"fields_tick", info.fields_tick},
                           {"field_count", info.field_count},    {"fields", fields_json(diff)}};
    return json.dump();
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
