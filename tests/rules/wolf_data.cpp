#include "scenario/wolf_data.hpp"

#include <set>

#include "loading.hpp"
#include "support/saving.hpp"

using namespace test;

namespace {

struct Fixture {
    std::shared_ptr<const Rules> rules =
        load(R"({"tables": {"wolves": {"dire": {"extends": "aggressive"}}}})");
    Heap heap;

    Birth read(const std::string& text, std::string_view type = {}) {
        Birth birth;
        if (!type.empty()) birth.type = find_type(*rules, Kind::wolf, type);
        read_wolf_data(*rules, text, birth, heap);
        return birth;
    }
    std::string rewritten(const std::string& text) {
        const Birth birth = read(text);
        const WolfBirth& wolf = birth.wolf;
        return write_wolf_data({.personality = birth.type == 0 ? -1 : rules->type(birth.type).stored_id,
                                .scale = wolf.scale,
                                .inbred = wolf.inbred,
                                .guarding = wolf.guarding,
                                .post = wolf.post,
                                .treat = heap.text(wolf.treat),
                                .merits = wolf.merits,
                                .unknown_keys = heap.text(wolf.unknown_keys),
                                .spellings = wolf.spellings});
    }
    void check_bad(const std::string& text, Phrases phrases, Fault fault = Fault::bad_input) {
        INFO(text.substr(0, 200));
        check_error([&] { read(text); }, phrases, fault);
    }
};

struct SecondBehaviour : Fixture {
    SecondBehaviour() { rules = load(R"({"behaviour": 2})"); }
};

struct EachBehaviour : Fixture {
    void choose(int behaviour) { rules = load(fill(R"({"behaviour": $1})", behaviour)); }
};

std::string wolf_in_second(std::string_view data, std::string_view keys = "") {
    return fill(R"({"behaviour": 2, "units": [{"kind": "hero", "name": "ann"},
                    {$2 "kind": "wolf", "name": "rex", "owner": "ann", "wolf_data": "$1"}]})",
                data, keys);
}

}  // namespace

TEST_CASE_METHOD(Fixture, "stored data is read as people paste it") {
    const std::string contents =
        R"({personality: 1, scale: 1.15f, is_inbred: 1b, is_guarding: 0b, guard_x: 128, guard_y: 64, )"
        R"(guard_z: -256, favorite_treat: "minecraft:beef", gift_merits: 8})";
    const std::string written = R"({"betterdogs:wolf_data": )" + contents + "}";
    const std::string entity =
        R"({Pos: [1.5d, -6.4E1d, .5D], UUID: [I; -1, 2], B: [B;1b], L: [ L ; ], Tags: [], )"
        R"(CustomName: '{"text":"it\'s has the following entity data: }"}', scale: 9, )"
        R"(Passengers: [{"betterdogs:wolf_data": {personality: 2}}], "fabric:attachments": )" +
        written + "}";
    for (
        const std::string& text : {
            written,
            contents,
            entity,
            "Rex {the dog} has the following entity data: " + entity,
            "[12:00:01] [CHAT] Zoë has the following entity data: " + contents + "\r\n",
            "betterdogs:wolf_data: " + contents,
            "{betterdogs:wolf_data:" + contents + "}",
            std::string(
                R"({'betterdogs:wolf_data':{"personality":1S,'scale':1.15D,is_inbred:TRUE,is_guarding:false,)"
                R"(guard_x:0x80,guard_y:64.0F,guard_z:-256L,favorite_treat:minecraft:beef,gift_merits:+8B,},})"),
            std::string("\n{\tgift_merits : 8 ,\r\n favorite_treat : 'mine\\x63raft:b\\u0065ef' , guard_z : "
                        "-256 , guard_y : 64 ,"
                        " guard_x : 128 , is_inbred : 1 , scale : 115e-2 , personality : 1b }\n"),
        }) {
        INFO(text);
        CHECK(rewritten(text) == written);
    }
}

TEST_CASE_METHOD(Fixture, "missing keys take defaults") {
    const Birth birth = read("{}");
    CHECK(rules->type(birth.type).name == "normal");
    CHECK(birth.wolf.scale == 1);
    CHECK(birth.wolf.treat.empty());
    CHECK_FALSE((birth.wolf.inbred || birth.wolf.guarding || birth.wolf.has_post));
    CHECK(rules->type(read("{scale: 2}", "pacifist").type).name == "pacifist");
    CHECK_FALSE(read("{is_guarding: 1b}").wolf.has_post);
    CHECK(read("{is_guarding: 1b, guard_x: 0, guard_y: 0, guard_z: 0}").wolf.has_post);
}

TEST_CASE_METHOD(Fixture, "a given type must have the stored personality") {
    CHECK(rules->type(read("{personality: 1}", "dire").type).name == "dire");
    CHECK(rules->type(read("{personality: 1}").type).name == "aggressive");
    check_refused(R"({"units": [{"kind": "wolf", "wolf_data": "{personality: 1}", "type": "pacifist"}]})",
                  {"units[0].wolf_data", "personality", "pacifist"});
}

TEST_CASE_METHOD(Fixture, "unknown keys come back unchanged") {
    const std::string unknown = R"('odd key' :[I;1,  2], deep: {a: [{b: 'é\''}], c: 1.50F}, mod:flag: 1b)";
    const std::string once = rewritten("{gift_merits: 3, " + unknown + "}");
    CHECK(once.ends_with("gift_merits: 3, " + unknown + "}}"));
    CHECK(rewritten(once) == once);
}

TEST_CASE_METHOD(Fixture, "what is written is read back exactly") {
    const std::string treat = "a\"b\\c\n🐺";
    const Birth birth = read(write_wolf_data({.scale = 0.70000005F,
                                              .guarding = true,
                                              .post = {1.5F, -0.4F, -2.6F},
                                              .treat = treat,
                                              .unknown_keys = {}}));
    CHECK(birth.wolf.scale == 0.70000005F);
    CHECK(birth.wolf.guarding);
    CHECK(birth.wolf.post == Vec3(2, 0, -3));
    CHECK(heap.text(birth.wolf.treat) == treat);
    CHECK(heap.text(read(R"({favorite_treat: "\ud83d\udc3a\U0001F43A"})").wolf.treat) == "🐺🐺");
}

TEST_CASE_METHOD(Fixture, "bad text gets its position and cause") {
    check_bad("", {"column 1", "ends"});
    check_bad("{scale: 1", {"column 10", "a comma or }"});
    check_bad("{scale: 1\n personality: 1}", {"line 2, column 2", "comma"});
    check_bad("{scale 1}", {"column 8", "colon"});
    check_bad("{scale: }", {"column 9", "a value"});
    check_bad("{scale: 1}}", {"column 11", "end of the text"});
    check_bad("{favorite_treat: \"beef}", {"column 18", "never ends"});
    check_bad(R"({favorite_treat: "\q"})", {"column 19", "escape"});
    check_bad(R"({favorite_treat: "\ud83d"})", {"not a character"});
    check_bad("{favorite_treat: \"\xFF\"}", {"column 19", "UTF-8"});
    check_bad("{favorite_treat: 5}", {"favorite_treat", "string"});
    check_bad("{personality: 3}", {"column 15", "0 (normal)", "2 (pacifist)"});
    check_bad("{scale: 0}", {"scale", "0.0625"});
    check_bad("{scale: NaNf}", {"scale"});
    check_bad("{is_inbred: 2b}", {"is_inbred", "0b, 1b"});
    check_bad("{guard_x: 1.5}", {"guard_x", "whole"});
    check_bad("{guard_x: 70000}", {"guard_x", "65536"});
    check_bad("{gift_merits: -1}", {"gift_merits"});
    check_bad("{'betterdogs:wolf_data': 1}", {"compound"});
    check_bad("{'betterdogs:wolfdata': {scale: 1}}", {"betterdogs:wolf_data"});
    check_bad("{a: " + std::string(100000, '['), {"nesting"}, Fault::over_limit);
    check_bad(std::string((1U << 20U) + 1, ' '), {"limit"}, Fault::over_limit);
}

TEST_CASE_METHOD(Fixture, "text cut short anywhere is an error") {
    const std::string text = R"({a: [I; 1], "betterdogs:wolf_data": {scale: 1f, b: ["\u00e9\\", {c:d:e}]}})";
    REQUIRE_NOTHROW(read(text));
    for (size_t length = 0; length < text.size(); ++length) check_bad(text.substr(0, length), {"column"});
}

TEST_CASE_METHOD(EachBehaviour, "integers are read in each base, with any sign and suffix") {
    choose(GENERATE(1, 2));
    const std::vector<std::pair<std::string, float>> integers{{"0b101", 5},
                                                              {"0B1_01L", 5},
                                                              {"-0b11sb", -3},
                                                              {"0b11111111b", -1},
                                                              {"0b", 0},
                                                              {"0b0", 0},
                                                              {"0b1b", 1},
                                                              {"+0x10", 16},
                                                              {"-0x10", -16},
                                                              {"-0x80sb", -128},
                                                              {"0x10ub", 16},
                                                              {"0x10s", 16},
                                                              {"0x1_0I", 16},
                                                              {"0xFFb", 0xFFB},
                                                              {"0x1f", 31},
                                                              {"0xFFub", -1},
                                                              {"0x8000s", -32768},
                                                              {"0x8000L", 32768},
                                                              {"0xFFFFFFF9", -7},
                                                              {"0xFFFFFFFFFFFFFFFEul", -2},
                                                              {"4294967295ui", -1},
                                                              {"-0x0", 0},
                                                              {"1_000", 1000},
                                                              {"bool(0.5)", 1},
                                                              {"bool (false,)", 0},
                                                              {"bool(bool( -0x2 ))", 1}};
    for (const auto& [text, value] : integers) {
        INFO(text);
        CHECK(read("{guard_x: " + text + "}").wolf.post.x == value);
    }
    for (const char* text :
         {"0b2", "0x", "0xg", "-0x", "--0x1", "0x-1", "0x1u", "0b1f", "0xFFFFFFFFL", "0x1FFFFFFFFFFFFFFFF"})
        check_bad(std::string("{guard_x: ") + text + "}", {"guard_x", "whole"});
}

TEST_CASE_METHOD(EachBehaviour, "operations and named characters are kept under an unknown key") {
    choose(GENERATE(1, 2));
    const std::string unknown =
        R"(id: uuid("f81d4fae-7dec-11d0-a765-00a0c91e6bf6"), ids: [uuid(1-2-3-4-5)], )"
        R"(on: bool(3), name: 'a\N{Black Heart Suit}', "\N{HYPHEN-MINUS}": word)";
    const std::string once = rewritten("{is_inbred:bool(7)," + unknown + " }");
    CHECK(read(once).wolf.inbred);
    CHECK(once.ends_with("gift_merits: 0, " + unknown + "}}"));
    check_bad("{scale: 1, a: boll(1)}", {"column 15", "did you mean \"bool\""});
    check_bad("{scale: 1, a: bool('1')}", {"column 20", "a number"});
    check_bad("{scale: 1, a: bool(1, 2)}", {"column 23", "closing )"});
    check_bad("{scale: 1, a: uuid(1-2-3-4)}", {"column 20", "five groups"});
    check_bad("{scale: uuid(1-2-3-4-5)}", {"scale", "0.0625"});
    check_bad("{favorite_treat: bool(1)}", {"favorite_treat", "string"});
    check_bad(R"({favorite_treat: "\N{BONE}"})", {"favorite_treat", "the character itself"});
    for (const char* escape : {"\\N", "\\N{", "\\N{}", "\\N{a_b}", "\\Nab}"})
        check_bad(std::string("{scale: 1, a: '") + escape + "'}", {"column 16", "character's name"});
    std::string deep = "{a: ";
    for (int level = 0; level < 1000; ++level) deep += "bool(";
    check_bad(deep, {"nesting"}, Fault::over_limit);
}

TEST_CASE_METHOD(EachBehaviour, "the last of a repeated key counts") {
    choose(GENERATE(1, 2));
    CHECK(rewritten("{scale: 99, a: 1, b: 2, 'scale': 2, a: 3}") == rewritten("{scale: 2, b: 2, a: 3}"));
}

TEST_CASE_METHOD(EachBehaviour, "a text that release 1.0 took keeps its meaning in behaviour 1") {
    const int behaviour = GENERATE(1, 2);
    choose(behaviour);
    const bool is_first = behaviour == 1;
    CHECK(read("{guard_x: 200ub}").wolf.post.x == (is_first ? 200 : 200 - 256));
    CHECK(read("betterdogs:wolf_data: {scale: 2}, betterdogs:wolf_data: {scale: 3}").wolf.scale ==
          (is_first ? 2 : 3));
    CHECK(heap.text(read("{favorite_treat: 0b11}").wolf.treat) == "0b11");
    const std::string aliases = "guardMode: 1b, guardPos: [I; 1, 2, 3], feedCount: 4";
    const WolfBirth wolf = read("{scale: 1, " + aliases + "}").wolf;
    CHECK(heap.text(wolf.unknown_keys) == (is_first ? aliases : ""));
    CHECK(wolf.guarding == !is_first);
    CHECK(wolf.post == (is_first ? Vec3(0) : Vec3(1, 2, 3)));
    CHECK(wolf.merits == (is_first ? 0 : 4));
}

TEST_CASE_METHOD(Fixture, "what behaviour 1 cannot read says that it needs 2") {
    check_bad("{guardMode: 1b}", {"guardMode", "needs behaviour 2"});
    check_bad("{personality: -1}", {"personality: -1", "needs behaviour 2"});
    check_refused(R"({"game_rules": {"betterdogs:bd_paci_health": 1}})", {"needs behaviour 2"});
}

TEST_CASE_METHOD(SecondBehaviour, "each value is written back under the names that it came with") {
    const std::string start = R"({"betterdogs:wolf_data": {personality: 0, scale: 1.0f, is_inbred: 0b, )";
    for (const std::string keys : {
             "guardMode: 1b, guardPos: [I; 20, 0, -7], feedCount: 3",
             "is_guarding: 1b, guardPos: [I; 20, 0, -7], gift_merits: 3",
             "guardMode: 0b, guard_x: 1, guard_y: 2, guard_z: 3, gift_merits: 3, feedCount: 3",
         })
        CHECK(rewritten('{' + keys + '}') == start + keys + "}}");
    CHECK(rewritten("{guardMode: 1b}") == start + "guardMode: 1b, guardPos: [I; 0, 0, 0], gift_merits: 0}}");
    CHECK(rewritten("{guardPos: [4, 5, 6]}") ==
          start + "guardMode: 0b, guardPos: [I; 4, 5, 6], gift_merits: 0}}");
    // The later name counts.
    CHECK(rewritten("{guardMode: 0b, is_guarding: 1b, guard_x: 9, guardPos: [I; 1, 2, 3], gift_merits: 1, "
                    "feedCount: 2}") ==
          start +
              "is_guarding: 1b, guardMode: 1b, guard_x: 1, guard_y: 2, guard_z: 3, guardPos: [I; 1, 2, 3], "
              "gift_merits: 2, feedCount: 2}}");
    CHECK(read("{guardPos: [I; 1, 2, 3], guard_x: 9}").wolf.post == Vec3(9, 0, 0));
    check_bad("{guardMode: 2b}", {"guardMode", "0b, 1b"});
    check_bad("{feedCount: -1}", {"feedCount"});
    for (const char* post : {"5", "[I; 1, 2]", "[I; 1, 2, 70000]", "[1.5, 2, 3]", "{x: 1, y: 2, z: 3}"})
        check_bad(std::string("{guardPos: ") + post + "}", {"guardPos", "[I; x, y, z]"});
}

TEST_CASE("a wolf keeps the game's names through a save, and they give what it is now") {
    Sim sim = loaded(saved(Sim(wolf_in_second("{guardMode: 1b, guardPos: [I; 6, 0, -7], feedCount: 3}"))));
    CHECK(distance(sim.run(1)["rex"], Point{6, 0, -7}) < 1);
    sim.command(R"({"do": "feed", "unit": "rex", "item": "minecraft:stick"})");
    sim.command(R"({"do": "follow", "unit": "rex"})");
    const std::string data = loaded(saved(sim.step())).wolf_data("rex");
    CHECK_THAT(data,
               ContainsSubstring("is_inbred: 0b, guardMode: 0b, guardPos: [I; 6, 0, -7], favorite_treat"));
    CHECK(data.ends_with("\", feedCount: 4}}"));
}

TEST_CASE("a personality of -1 is rolled as if none were given") {
    const std::string scenario =
        wolf_in_second("{personality: -1, scale: 1.25f}", R"("count": 40, "spread": [20, 0, 20],)");
    const Sim rolled(R"({"behaviour": 2, "units": [{"kind": "hero"}, {"kind": "wolf", "count": 40}]})");
    const Sim sim(resolved_json(*load(scenario)));
    std::set<std::string> types;
    for (const UnitView& wolf : sim.named("rex")) {
        types.insert(wolf.type);
        CHECK(wolf.type == rolled[wolf.id].type);
        const int stored = wolf.type == "normal" ? 0 : (wolf.type == "aggressive" ? 1 : 2);
        CHECK_THAT(sim.wolf_data(wolf.id), ContainsSubstring(fill("{personality: $1, scale: 1.25f", stored)));
    }
    CHECK(types.size() == 3);
    CHECK(Sim(wolf_in_second("{personality: -1b}", R"("type": "pacifist",)"))["rex"].type == "pacifist");
}

TEST_CASE("a game rule may have the mod's prefix, and the later name counts") {
    const auto chase_limit = [](const std::string& rules_given) {
        const auto rules = load(R"({"behaviour": 2, "game_rules": {)" + rules_given + "}}");
        return rules->type(find_type(*rules, Kind::wolf, "aggressive")).stats.chase_limit;
    };
    CHECK(chase_limit(R"("betterdogs:bd_aggro_chase_dist": "7")") == 7);
    CHECK(chase_limit(R"("betterdogs:bd_aggro_chase_dist": 7, "bd_aggro_chase_dist": 8)") == 8);
    CHECK(chase_limit(R"("bd_aggro_chase_dist": 8, "betterdogs:bd_aggro_chase_dist": 7)") == 7);
    check_refused(R"({"behaviour": 2, "game_rules": {"betterdogs:bd_agro_chase_dist": 1}})",
                  {"did you mean \"betterdogs:bd_aggro_chase_dist\""});
    check_refused(R"({"behaviour": 2, "game_rules": {"betterdogs:bd_paci_flee_chance": 101}})", {"100"});
}
