#include <bit>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "api/fixtures.hpp"

using namespace test;
using Json = nlohmann::json;

namespace {

std::string line_of(const Sim& sim, const throng_event& event) {
    return get_text(throng_events_get_json, sim.rules(), &event, sizeof event, size_t{1});
}

std::string value_after(const std::string& line, const std::string& key) {
    const size_t start = line.find(key) + key.size();
    return line.substr(start, line.find(',', start) - start);
}

std::string float_text(const Sim& sim, float value) {
    throng_event event{};
    event.position.x = value;
    return value_after(line_of(sim, event), "\"position\":[");
}

}  // namespace

TEST_CASE("the state has the documented keys, with null for none") {
    Sim sim(camp);
    sim.command(R"({"do": "damage", "unit": "grunt", "amount": 0.001})");
    sim.command(R"({"do": "add_effect", "unit": "grunt", "effect": "stun", "seconds": 9})").step(15);
    const Json state = Json::parse(sim.json());
    CHECK((state["tick"] == 15 && state["time"] == 0.5 && state["winner"].is_null() &&
           state["projectiles"].empty()));
    CHECK(state["hash"].get<std::string>().size() == 16);
    CHECK(std::stoull(state["hash"].get<std::string>(), nullptr, 16) == sim.hash());

    const Json& hero = state["units"][0];
    CHECK((hero["id"] == 1 && hero["name"] == "ann" && hero["tag"] == 77 && hero["jumped"] == false));
    CHECK((hero["gold"] == sim.hero("ann").gold && hero["xp"] == 0 && hero["level"] == 1 &&
           hero["owner"].is_null()));
    const Json& wolf = state["units"][1];
    CHECK(
        (wolf["kind"] == "wolf" && wolf["type"] == "normal" && wolf["team"] == "blue" && wolf["owner"] == 1));
    CHECK((wolf["position"] == Json{3, 0, 4} && wolf["state"] == "idle" &&
           wolf["wolf_data"] == sim.wolf_data("rex")));
    CHECK(state["units"][3]["team"].is_null());
    const Json& minion = state["units"][4];
    CHECK((minion["hp"] == 399.999 && minion["max_hp"] == 400 && minion.at("lane").is_null()));
    CHECK(minion["effects"][0]["effect"] == "stun");
}

TEST_CASE("names stay text") {
    const std::string name = "\"Zoë\"\\ </script> 狼";
    const Sim sim(Json{{"units", {{{"kind", "hero"}, {"name", name}}}}}.dump());
    CHECK(Json::parse(sim.json())["units"][0]["name"] == name);
}

TEST_CASE("an event is a line that names its details") {
    Sim sim(camp);
    sim.step().forget_events();
    sim.command(
        R"({"do": "damage", "unit": "ann", "amount": 12.5, "source": "grunt", "damage_type": "true"})");
    sim.command(R"({"do": "sit", "unit": "grunt", "tag": 18446744073709551615})").step();
    CHECK(
        line_of(sim, sim.events("damage").at(0).raw) ==
        R"({"tick":2,"time":0.06666666666666667,"event":"damage","unit":1,"other":5,"amount":12.5,)"
        R"("position":[0.0,0.0,0.0],"kind":"hero","type":"hero","team":"blue","tag":77,"damage_type":"true"})"
        "\n");
    const Json rejected = Json::parse(line_of(sim, sim.events("rejected").at(0).raw));
    CHECK((rejected["command"] == "sit" && rejected["reason"] == "wrong_kind" &&
           rejected["tag"] == UINT64_MAX));
}

TEST_CASE("floats are written with the fewest digits that read back") {
    const Sim sim("{}");
    CHECK(float_text(sim, 0.1F) == "0.1");
    CHECK(float_text(sim, -65536) == "-65536.0");
    CHECK(float_text(sim, 1.0F / 3) == "0.33333334");
    CHECK(float_text(sim, 0.001F) == "1.0e-3");
    CHECK(float_text(sim, -2.5e-20F) == "-2.5e-20");
    for (uint32_t bits = 1; bits < std::bit_cast<uint32_t>(1e18F); bits += bits % 2 == 0 ? 65536 : 60013) {
        const auto value = std::bit_cast<float>(bits);
        const std::string text = float_text(sim, value);
        if (std::strtof(text.c_str(), nullptr) != value) FAIL(text << " is not the float with bits " << bits);
    }
}

TEST_CASE("a time reads back as the tick over the tick rate") {
    for (const int rate : {10, 30, 77, 240}) {
        const Sim sim(fill(R"({"tick_rate": $1})", rate));
        throng_event event{};
        for (; event.tick < int64_t{1} << 40U; event.tick += 1 + event.tick / 50) {
            const std::string text = value_after(line_of(sim, event), "\"time\":");
            REQUIRE(std::strtod(text.c_str(), nullptr) == static_cast<double>(event.tick) / rate);
        }
    }
}
