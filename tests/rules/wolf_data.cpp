#include "scenario/wolf_data.hpp"

#include "loading.hpp"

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
        return write_wolf_data({.personality = rules->type(birth.type).stored_id,
                                .scale = wolf.scale,
                                .inbred = wolf.inbred,
                                .guarding = wolf.guarding,
                                .post = wolf.post,
                                .treat = heap.text(wolf.treat),
                                .merits = wolf.merits,
                                .unknown_keys = heap.text(wolf.unknown_keys)});
    }
    void check_bad(const std::string& text, Phrases phrases, Fault fault = Fault::bad_input) {
        INFO(text.substr(0, 200));
        check_error([&] { read(text); }, phrases, fault);
    }
};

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
    check_bad("{scale: 1, 'scale': 1}", {"column 12", "repeated"});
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
