#include <limits>
#include <random>

#include "record/kit.hpp"
#include "rules/limits.hpp"

using namespace test;
using namespace throng;

namespace {

// Loads into a world that is in use, and checks that a failure leaves it as it was.
Outcome try_loading(const File& file) {
    static const File untouched = save(Sim(quiet()).step(3).world());
    static const Sim target = load(untouched);
    const uint64_t before = target.hash();
    Outcome outcome = attempt([&] { call(throng_world_load, target.world(), file.data(), file.size()); });
    if (outcome.status == THRONG_OK)
        call(throng_world_load, target.world(), untouched.data(), untouched.size());
    if (target.hash() != before) FAIL("the target changed");
    return outcome;
}

Outcome try_playing(const File& file) {
    return attempt([&] { Replay(file).step(); });
}

File small_save() {
    Sim sim(quiet());
    return save(sim.command(R"({"tick": 9, "do": "stop", "unit": "ann"})").world());
}

File small_recording() { return record(quiet(), 50, {0, 10, 20, 0}); }

// Every place in the file but most of the rules' text, which is long and all alike.
std::vector<size_t> places_in(const File& file) {
    const size_t rules_end = 40 + Parts(file).body(tag::rules).size();
    std::vector<size_t> places;
    for (size_t at = 0; at < file.size(); at += at < 60 || at + 200 > rules_end ? 1 : 97)
        places.push_back(at);
    return places;
}

// A command with no verb, for any tick.
void submit_blank(World& world, Tick tick) {
    Command blank;
    blank.tick = tick;
    world.pending.submit({&blank, 1}, Heap(), 0);
}

void submit_huge_heal(World& world, Id id) {
    Command heal;
    heal.verb = Verb::heal;
    heal.tick = world.tick + 1;
    heal.unit.id = id;
    heal.amount = INT64_MAX;
    world.pending.submit({&heal, 1}, Heap(), 0);
}

// Saves a world after `spoil` has been at it.
std::string why_refused(throng_status expected, const std::function<void(World&, Unit, Unit)>& spoil) {
    static const Sim good = std::move(Sim(everything()).step(20));
    const Sim sim = clone(good.world());
    World& world = inside(sim);
    spoil(world, find_unit(world, sim.id("cat")), find_unit(world, sim.id("rex")));
    const Outcome outcome = try_loading(save(sim.world()));
    return outcome.status == expected ? outcome.message : "not refused with that status";
}

}  // namespace

TEST_CASE("no changed byte passes for good") {
    const bool is_save = GENERATE(true, false);
    File file = is_save ? small_save() : small_recording();
    for (const size_t at : places_in(file)) {
        const auto flip = static_cast<uint8_t>(1U << (at % 8));
        file[at] ^= flip;
        INFO("byte " << at);
        REQUIRE((is_save ? try_loading(file) : try_playing(file)).status == THRONG_ERROR_FILE);
        file[at] ^= flip;
    }
    CHECK((is_save ? try_loading(file) : try_playing(file)).status == THRONG_OK);
    file.push_back(0);
    CHECK((is_save ? try_loading(file) : try_playing(file)).status == THRONG_ERROR_FILE);
}

TEST_CASE("a saved world that is cut short is refused") {
    const File file = small_save();
    for (const size_t length : places_in(file)) {
        const Outcome outcome = try_loading(File(file.data(), file.data() + length));
        REQUIRE(outcome.status == THRONG_ERROR_FILE);
        REQUIRE_THAT(outcome.message, ContainsSubstring(length == 0 ? "empty" : "cut short"));
    }
}

TEST_CASE("a recording that is cut anywhere has whole blocks only, and says so") {
    const File file = small_recording();
    Parts opening(file);
    opening.sections.resize(2);
    int64_t reached = 0;
    for (const size_t length : places_in(file)) {
        const File cut(file.data(), file.data() + length);
        if (length < opening.sealed().size()) {
            REQUIRE(try_playing(cut).status == THRONG_ERROR_FILE);
            continue;
        }
        const Replay replay(cut);
        REQUIRE(replay.info().cut_short == 1);
        REQUIRE(replay.step() == THRONG_FINISHED);
        REQUIRE((replay.info().tick == reached || replay.info().tick == reached + 10));
        reached = replay.info().tick;
    }
    CHECK(reached == 50);
}

TEST_CASE("a block that is taken out is missed") {
    File file = small_recording();
    Parts before(file);
    Parts after(file);
    before.sections.resize(2);
    after.sections.resize(3);
    file.erase(file.begin() + std::ssize(before.sealed()), file.begin() + std::ssize(after.sealed()));
    CHECK(try_playing(file).status == THRONG_ERROR_FILE);
}

TEST_CASE("a foreign file is named as one") {
    const std::string text = quiet();
    CHECK_THAT(try_loading({text.begin(), text.end()}).message, ContainsSubstring("not a Throng"));
    CHECK_THAT(try_playing({text.begin(), text.end()}).message, ContainsSubstring("not a Throng"));
    CHECK_THAT(try_loading(small_recording()).message, ContainsSubstring("a recording, not a saved world"));

    uint32_t kind = 9;
    call(throng_file_get_kind, text.data(), text.size(), &kind);
    CHECK(kind == THRONG_FILE_OTHER);
    call(throng_file_get_kind, small_recording().data(), size_t{28}, &kind);
    CHECK(kind == THRONG_FILE_RECORDING);
}

TEST_CASE("a newer file is named as one") {
    Parts parts(save(Sim("{}").world()));
    File& state = parts.body(tag::state);
    SECTION("format") { parts.header.format = 2; }
    SECTION("behaviour") { parts.header.behaviour = newest_behaviour + 1; }
    SECTION("required section") {
        parts.sections.insert(parts.sections.begin() + 2, {tag_of("WIND"), {1, 2}});
    }
    SECTION("field") { state.insert(state.end() - 2, {99, 1}); }
    SECTION("enumerator") { replace(state, "\x05\x01", "\x04\x09\x05\x01"); }
    SECTION("scenario key") { replace(parts.body(tag::rules), "{", R"({"gravity": 3, )"); }
    SECTION("wider range") { replace(parts.body(tag::rules), R"("tick_rate": 30)", R"("tick_rate": 3000)"); }
    SECTION("wider type") { replace(parts.body(tag::rules), R"("tick_rate": 30)", R"("tick_rate": [30])"); }
    const Outcome outcome = try_loading(parts.sealed());
    CHECK(outcome.status == THRONG_ERROR_NEWER_FILE);
    CHECK_THAT(outcome.message, ContainsSubstring("newer release"));
}

TEST_CASE("a skippable section is skipped wherever it stands") {
    const Parts plain(small_recording());
    for (size_t at = 0; at < plain.sections.size(); ++at) {
        Parts parts = plain;
        parts.sections.insert(parts.sections.begin() + static_cast<ptrdiff_t>(at),
                              {tag_of("chat"), {1, 2, 3}});
        CHECK(try_playing(parts.sealed()).status == THRONG_OK);
    }
}

TEST_CASE("a huge count is refused, not allocated") {
    const std::string huge = "\xff\xff\xff\xff\xff\xff\xff\xff\x3f";
    Parts world(save(Sim("{}").world()));
    replace(world.body(tag::state), "\x06\x01", "\x06\x01\x07" + huge);
    CHECK(try_loading(world.sealed()).status == THRONG_ERROR_FILE);
    Parts name(small_save());
    replace(name.body(tag::state), "\x03zed", huge);
    CHECK(try_loading(name.sealed()).status == THRONG_ERROR_FILE);
    Parts block(small_recording());
    replace(block.body(tag::ticks), "\x0a", huge);
    CHECK(try_playing(block.sealed()).status == THRONG_ERROR_FILE);
}

#define REFUSED_AS(status, spoiling, field)                                                     \
    CHECK_THAT(why_refused(status, []([[maybe_unused]] World& world, [[maybe_unused]] Unit cat, \
                                      [[maybe_unused]] Unit rex) { spoiling; }),                \
               ContainsSubstring(field))
#define REFUSED(spoiling, field) REFUSED_AS(THRONG_ERROR_FILE, spoiling, field)
#define NEWER(spoiling, field) REFUSED_AS(THRONG_ERROR_NEWER_FILE, spoiling, field)

TEST_CASE("a state is validated behind its checksum") {
    REFUSED(world.tick = -1, "\"tick\"");
    REFUSED(world.next_id = rex.identity().id, "\"id\"");
    REFUSED(rex.identity().id = cat.identity().id, "\"id\"");
    REFUSED(rex.identity().type = 999, "\"type\"");
    REFUSED(rex.identity().type = cat.identity().type, "\"kind\"");
    REFUSED(rex.combat().hp = 10001, "above its maximum");
    REFUSED(rex.combat().hp = 0, "\"hp\"");
    REFUSED(rex.mind().state = State::dead, "\"state\"");
    REFUSED(rex.motion().position.x = 70000, "\"position\"");
    REFUSED(rex.motion().velocity.y = std::numeric_limits<float>::quiet_NaN(), "\"velocity\"");
    REFUSED(rex.motion().heading = Vec3(0), "\"heading\"");
    REFUSED(rex.combat().ready_at = -1, "\"ready_at\"");
    REFUSED(cat.mind().lane = 4, "\"lane\"");
    REFUSED((cat.mind().lane = 1, cat.mind().waypoint = 50), "\"waypoint\"");
    REFUSED(rex.mind().target = 9999, "\"target\"");
    REFUSED(rex.ties().owner = rex.identity().id, "\"owner\"");
    REFUSED(cat.ties().owner = rex.ties().owner;
            find_unit(world, rex.ties().owner).ties().owner = cat.identity().id, "cycle");
    REFUSED(rex.ties().leader = rex.identity().id, "\"leader\"");
    REFUSED(world.heap.view(cat.combat().effects)[0].effect = 99, "\"effects.effect\"");
    REFUSED(world.heap.view(cat.combat().overrides)[0].stat = 999, "\"stats");
    REFUSED(world.heap.view(cat.details().name)[0] = '\xff', "\"name\"");
    REFUSED(cat.hero().level = 0, "\"level\"");
    REFUSED(rex.wolf().scale = -1, "\"scale\"");
    REFUSED(world.units.identity[0].team = world.units.identity[0].team == Team::red ? Team::blue : Team::red,
            "map's tower");
    REFUSED(submit_blank(world, 21), "a command");
    REFUSED(submit_blank(world, 20), "a command");
}

TEST_CASE("a state or a command that is past a limit is from a release that has raised it") {
    NEWER(rex.combat().ready_at = INT64_MAX, "\"ready_at\"");
    NEWER(world.heap.view(cat.combat().overrides).back().stat = 999, "\"stats");
    NEWER(world.tick = limits::tick + 1, "\"tick\"");
    NEWER(rex.combat().hp = INT64_MAX, "\"hp\"");
    NEWER(rex.motion().velocity.x = -3 * limits::speed, "\"velocity\"");
    NEWER(cat.hero().level = limits::level + 1, "\"level\"");
    NEWER(cat.hero().gold = limits::gold + 1, "\"gold\"");
    NEWER(rex.wolf().scale = limits::smallest_scale / 2, "\"scale\"");
    NEWER(rex.wolf().scale = limits::largest_scale * 2, "\"scale\"");
    NEWER(world.heap.assign(rex.wolf().unknown_keys, std::string_view("x: later(1)")), "\"wolf_data\"");
    NEWER(world.heap.assign(cat.details().name, std::string(limits::name_bytes + 1, 'c')), "\"name\"");
    NEWER(submit_huge_heal(world, cat.id()), "a command");
}

TEST_CASE("rules that are not JSON are damaged") {
    Parts parts(small_save());
    parts.body(tag::rules).pop_back();
    CHECK(try_loading(parts.sealed()).status == THRONG_ERROR_FILE);
}

// Its worth is under the sanitizers. Whatever loads must also run, and then save as a valid world.
TEST_CASE("random changes behind the checksums are refused or run") {
    Sim sim(everything());
    sim.step(70).command(
        R"({"tick": 73, "do": "spawn", "kind": "wolf", "owner": "cat", "stats": {"hp": 9}})");
    const Parts good(save(sim.world()));
    std::mt19937 dice(1);
    int ran = 0;
    for (int round = 0; round < 1500; ++round) {
        Parts parts = good;
        File& body = parts.body(round % 10 == 0 ? tag::pending : tag::state);
        for (auto changes = 1 + dice() % 2; changes > 0; --changes) {
            uint8_t& byte = body[dice() % body.size()];
            byte = static_cast<uint8_t>(round % 2 == 0 ? dice() : byte ^ (1U << (dice() % 8)));
        }
        const File file = parts.sealed();
        const throng_status status = throng_world_load(sim.world(), file.data(), file.size(), nullptr);
        INFO("round " << round);
        if (status != THRONG_OK) {
            REQUIRE((status == THRONG_ERROR_FILE || status == THRONG_ERROR_NEWER_FILE));
            continue;
        }
        ++ran;
        call(throng_world_step, sim.world(), 12, nullptr);
        const File again = save(sim.world());
        call(throng_world_load, sim.world(), again.data(), again.size());
    }
    CHECK(ran > 100);
}
