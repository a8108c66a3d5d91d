// An input is a scenario, its overrides, and then any number of commands and files to include. It may
// also include any stage by name.
#include <map>
#include <sstream>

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

// A part that is a file to include has an @ and its name on its first line.
bool is_file(const std::string& part) {
    return part.starts_with('@') && part.find('\n') != std::string::npos;
}

// Gives the library those files that it asks for, as a host would.
class Includes {
public:
    Includes(const Texts& parts, const std::vector<char>& scenario) {
        for (const Stage& stage : stages()) known_[stage.name] = stage.scenario;
        for (const std::string& part : parts) {
            if (is_file(part)) known_[part.substr(1, part.find('\n') - 1)] = part.substr(part.find('\n') + 1);
        }
        follow(scenario, "");
    }

    std::vector<throng_included_file> files;
    std::vector<char> text;

private:
    throng_range add(const std::string& more) {
        text.insert(text.end(), more.begin(), more.end());
        return {static_cast<uint32_t>(text.size() - more.size()), static_cast<uint32_t>(more.size())};
    }

    void follow(const std::vector<char>& bytes, const std::string& includer) {
        std::istringstream names(get_text(throng_scenario_get_includes, bytes.data(), bytes.size(),
                                          includer.data(), includer.size()));
        for (std::string name; std::getline(names, name);) {
            const auto file = known_.extract(name);
            if (file.empty()) continue;
            files.push_back({add(name), add(file.mapped())});
            follow(exact(file.mapped()), name);
        }
    }

    std::map<std::string, std::string> known_;
};

bool run_json(std::string_view input) {
    Texts parts = split(input);
    if (parts.size() < 2) parts.emplace_back();
    const std::vector<char> scenario = exact(parts[0]);
    const std::vector<char> overrides = exact(parts[1]);
    const Includes included(parts, scenario);
    const auto rules = make<throng_rules>(throng_rules_create_with_includes, scenario.data(), scenario.size(),
                                          overrides.data(), overrides.size(), included.files.data(),
                                          included.files.size(), included.text.data(), included.text.size());
    if (rules == nullptr) return false;

    Lender lender;
    auto world = make<throng_world>(throng_world_create, rules.get(), &lender.def, sizeof lender.def);
    if (world == nullptr) return false;
    for (size_t part = 2; part < parts.size(); ++part) {
        if (!is_file(parts[part])) submit(world.get(), parts[part]);
    }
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
    const std::string tables =
        R"({"include": "../coven", "tables": {"heroes": {"hero": {"hp": 9}}}, "map": null})";
    for (const std::string ground :
         {R"({"include": ["../floors", "./b.json"]})", R"({"include": "..\\a\\level"})"}) {
        inputs.push_back(
            joined({R"({"behaviour": 2, "include": ["a/level", "a/b.json"], "units": [{"kind": "boid"}]})",
                    "units[0].hp=3", "@a/level\n" + ground, "@a/b.json\n" + tables}));
    }
    inputs.push_back(
        joined({R"({"behaviour": 2, "include": ["floors", "wide"]})", "",
                "@wide\n" + as_utf16(R"({"teams": {"gold": {}}, "terrain": {"mesh": {"inset": 0}}})")}));
    inputs.push_back(as_utf16(R"({"units": [{"kind": "wolf", "name": "r\u00e9x"},], /* a */ "seed": 1e3})"));
    return inputs;
}

void mutate_parts(std::string& input, Dice& dice) {
    Texts parts = split(input);
    if (parts.size() > 2 && dice.one_in(4)) {
        std::string& part = parts[2 + dice.below(parts.size() - 2)];
        if (is_file(part)) {
            std::string file = part.substr(part.find('\n') + 1);
            mutate_scenario(file, dice);
            part.replace(part.find('\n') + 1, std::string::npos, file);
        } else {
            mutate_command(part, dice);
        }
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
