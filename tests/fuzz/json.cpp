// An input is a scenario, its overrides, and then any number of commands. It may include any stage by name.
#include "fuzz/json_mutator.hpp"
#include "fuzz/stages.hpp"
#include "support/files.hpp"

namespace fuzz {
namespace {

// Of its rules, as any set_table has left them.
uint64_t fingerprint_of(const throng_world* world) {
    const auto rules = make<throng_rules>(throng_rules_create_from_world, world);
    uint64_t fingerprint = 0;
    call(throng_rules_get_fingerprint, rules.get(), &fingerprint);
    return fingerprint;
}

// The rules in a saved world are read again here, which loading into the same world would skip.
void check_saved_rules(const throng_world* world) {
    const std::string bytes = saved(world);
    throng_world* made = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, size_t{0}, &made);
    const Owned<throng_world> loaded(made);
    require(saved(made) == bytes, "resolved rules load to the same rules");
    require(fingerprint_of(made) == fingerprint_of(world), "saving keeps the fingerprint");
}

void submit(throng_world* world, std::string_view command) {
    const std::vector<char> text = exact(command);
    const std::string before = state_of(world);
    require(accepted(throng_world_submit_json, world, text.data(), text.size()) || state_of(world) == before,
            "a command that is refused changes nothing");
}

Owned<throng_rules> rules_of(const std::vector<char>& scenario, const std::vector<char>& overrides) {
    const std::string names =
        get_text(throng_scenario_get_includes, scenario.data(), scenario.size(), "", size_t{0});
    std::vector<throng_included_file> files;
    std::string text;
    const auto add = [&text](const std::string& more) {
        text += more;
        return throng_range{static_cast<uint32_t>(text.size() - more.size()),
                            static_cast<uint32_t>(more.size())};
    };
    for (const Stage& stage : stages()) {
        if (names.find(stage.name) != std::string::npos)
            files.push_back({add(stage.name), add(stage.scenario)});
    }
    return make<throng_rules>(throng_rules_create_with_includes, scenario.data(), scenario.size(),
                              overrides.data(), overrides.size(), files.data(), files.size(), text.data(),
                              text.size());
}

bool run_json(std::string_view input) {
    Texts parts = split(input);
    if (parts.size() < 2) parts.emplace_back();
    const std::vector<char> scenario = exact(parts[0]);
    const std::vector<char> overrides = exact(parts[1]);
    const auto rules = rules_of(scenario, overrides);
    if (rules == nullptr) return false;

    Lender lender;
    auto world = make<throng_world>(throng_world_create, rules.get(), &lender.def, sizeof lender.def);
    if (world == nullptr) return false;
    for (size_t part = 2; part < parts.size(); ++part) submit(world.get(), parts[part]);
    exercise(world.get(), lender, 40);
    if (input.size() % 4 == 0) check_saved_rules(world.get());
    world.reset();
    lender.require_all_returned();
    return true;
}

std::string as_utf16(std::string_view ascii) {
    std::string wide = "\xff\xfe";
    for (const char letter : ascii) wide += {letter, '\0'};
    return wide;
}

Texts json_seeds() {
    Texts inputs;
    for (const Stage& stage : stages()) {
        Texts parts{stage.scenario, "tables.minions.melee.hp=45\nunits[0].name=ann\nweather=thunder"};
        parts.insert(parts.end(), sample_commands().begin(), sample_commands().end());
        inputs.push_back(joined(parts));
        inputs.push_back(stage.scenario);
    }
    for (const std::string name : {"bot_match", "everything", "village", "wildlife", "wolves"})
        inputs.push_back(test::read_file(test::source_path("data/scenarios/" + name + ".json")));
    // Only so many are sorted into a grid.
    for (const std::string kind :
         {R"("minion", "team": "red")", R"("wolf")", R"("boid", "type": "murmuration")"}) {
        inputs.push_back(R"({"units": [{"kind": "hero", "team": "blue", "position": [0, 0, 0]}, {"kind": )" +
                         kind +
                         R"(, "count": 170, "position": [0, 0, 0], "spread": [30, 9, 30], "stats": {}}]})");
    }
    inputs.emplace_back(
        R"({"include": ["a/../quarry"], "units": [{"kind": "wolf"}], "terrain": {"blocks": []}})");
    inputs.push_back(as_utf16(R"({"units": [{"kind": "wolf", "name": "r\u00e9x"},], /* a */ "seed": 1e3})"));
    return inputs;
}

void mutate_parts(std::string& input, Dice& dice) {
    Texts parts = split(input);
    if (parts.size() > 2 && dice.one_in(4)) {
        mutate_command(parts[2 + dice.below(parts.size() - 2)], dice);
    } else if (parts.size() > 1 && dice.one_in(8)) {
        mutate_bytes(parts[1], dice);
    } else {
        mutate_scenario(parts[0], dice);
    }
    input = joined(parts);
}

}  // namespace

const Target json_target{"json", run_json, json_seeds, mutate_parts};

}  // namespace fuzz
