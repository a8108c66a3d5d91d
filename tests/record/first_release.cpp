// Release 1.0 must call each file that it cannot read newer. It does so for a behaviour, a section, a field,
// an enumerator or a key that it does not know, but calls a wider range damaged. These tests need no build of
// it.
#include <map>
#include <nlohmann/json.hpp>

#include "record/kit.hpp"
#include "scenario/load.hpp"
#include "support/files.hpp"

using namespace test;
using namespace throng;

namespace {

// Such as "stats.hp maximum", for each limit in a schema.
class Ranges {
public:
    explicit Ranges(const std::string& text) : schema_(nlohmann::json::parse(text)) {
        add(schema_, "scenario");
        for (const auto& entry : schema_["definitions"].items()) {
            if (entry.value().contains("properties")) add(entry.value(), entry.key());
        }
    }

    std::map<std::string, double> all;

private:
    void add(const nlohmann::json& shape, const std::string& path) {
        if (!shape.is_object()) return;
        for (const auto& entry : shape.items()) {
            const std::string& key = entry.key();
            const nlohmann::json& value = entry.value();
            if (key.starts_with("min") || key.starts_with("max")) {
                all[path + " " + key] = value;
            } else if (key == "items" || key == "additionalProperties") {
                add(value, path + ".*");
            } else if (key == "allOf" || key == "anyOf") {
                for (const nlohmann::json& choice : value) add(choice, path);
            } else if (key == "properties") {
                for (const auto& member : value.items()) add(member.value(), path + "." + member.key());
            } else if (key == "$ref") {
                const auto& named = schema_[nlohmann::json::json_pointer(value.get<std::string>().substr(1))];
                if (!named.contains("properties") && std::count(path.begin(), path.end(), '.') < 6)
                    add(named, path);
            }
        }
    }

    const nlohmann::json schema_;
};

bool has_section(const File& file, Tag tag) {
    constexpr size_t header_size = 28;
    constexpr size_t frame_size = 20;
    for (size_t at = header_size; at < file.size(); at += frame_size + fixed_at<uint32_t>(&file[at + 4])) {
        if (fixed_at<Tag>(&file[at]) == tag) return true;
    }
    return false;
}

std::string wolf_with(const std::string& entry) {
    return R"("name": "rex", "kind": "wolf", "wolf_data": )" +
           nlohmann::json("{scale: 1, " + entry + "}").dump();
}

std::string lists(size_t depth) { return "x: " + std::string(depth, '[') + std::string(depth, ']'); }

std::string entry_of_size(size_t bytes) { return "x: " + std::string(bytes - 3, 'a'); }

constexpr size_t most_bytes_in_first_release = (size_t{1} << 20U) - 4096;

}  // namespace

// ranges-1.0.json is what 1.0's `throng schema` prints, less all but the ranges.
TEST_CASE("each key that release 1.0 had still has the range that it had") {
    const Ranges first(read_file(source_path("tests/record/ranges-1.0.json")));
    Ranges now(scenario_schema());
    REQUIRE(first.all.size() > 1300);
    for (const auto& [name, limit] : first.all) {
        if (name == "scenario.behaviour maximum") continue;
        // A table may have "defaults" beside its rows, which a file never holds.
        const bool is_table = name.ends_with(" maxProperties") && name.find("tables.") != std::string::npos;
        INFO(name << ": a wider range needs a new behaviour or a new key");
        CHECK((now.all.at(name) == limit || (is_table && now.all[name] == limit + 1)));
    }
}

TEST_CASE("a file names its behaviour in its header, which release 1.0 reads first") {
    const uint32_t behaviour = GENERATE(1U, 2U);
    Sim sim(fill(R"({"behaviour": $1})", behaviour));
    CHECK(Parts(save(sim.world())).header.behaviour == behaviour);
    CHECK(Parts(record(sim, 1)).header.behaviour == behaviour);
}

TEST_CASE("a file of behaviour 1 is marked if release 1.0 could not read its SNBT, and only then") {
    const auto [entry, is_later] = GENERATE(table<std::string, bool>({
        {"x: bool(1)", true},
        {R"(x: [{y: uuid("f81d4fae-7dec-11d0-a765-00a0c91e6bf6")}])", true},
        {R"(x: "\N{SNOWMAN}")", true},
        {R"("\N{SNOWMAN}": 1)", true},
        {lists(63), true},
        {entry_of_size(most_bytes_in_first_release + 1), true},
        {"gift_merits: bool(2)", false},
        {R"--(x: "bool(1) \\N{SNOWMAN}")--", false},
        {lists(62), false},
        {entry_of_size(most_bytes_in_first_release), false},
    }));
    INFO(entry.substr(0, 80));
    const std::string wolf = wolf_with(entry);
    for (const char* scenario : {R"({"units": [{$1}]})", R"({"commands": [{"at": 9, "do": "spawn", $1}]})"}) {
        Sim sim(fill(scenario, wolf));
        const File saved = save(sim.world());
        CHECK(has_section(saved, tag::later_snbt) == is_later);
        CHECK(load(saved).hash() == sim.hash());
        const File recorded = record(sim, 2);
        CHECK(has_section(recorded, tag::later_snbt) == is_later);
        CHECK(Replay(recorded).step() == THRONG_FINISHED);
    }

    // Release 1.0 has no `spellings` in a command or in a wolf.
    Sim sim("{}");
    sim.command(fill(R"({"do": "spawn", $1})", wolf));
    inside(sim).pending.for_each([is_later = is_later](const Command& spawn) {
        CHECK((spawn.birth.wolf.spellings != 0) == is_later);
    });
    const Sim loaded = load(save(load(save(sim.world())).step().world()));
    CHECK((find_unit(inside(loaded), loaded.id("rex")).wolf().spellings != 0) == is_later);
}
