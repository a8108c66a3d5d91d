// An input is the stored data of a wolf that is then spawned.
#include "fuzz/stages.hpp"

namespace fuzz {
namespace {

// Its data as it is written back, or nothing if the text is refused.
std::string spawn(throng_world* world, std::string_view data) {
    const std::vector<char> text = exact(data);
    const throng_id wolf = info_of(world).next_id;
    throng_command command{};
    command.verb = THRONG_VERB_SPAWN;
    command.kind = THRONG_KIND_WOLF;
    command.other = 1;
    command.wolf_data = {0, static_cast<uint32_t>(text.size())};
    if (!accepted(throng_world_submit_batch, world, &command, sizeof command, size_t{1}, text.data(),
                  text.size(), nullptr, size_t{0})) {
        require(info_of(world).pending_count == 0, "a command that is refused is not kept");
        return "";
    }
    call(throng_world_step, world, 1, nullptr);
    return get_text(throng_world_get_wolf_data, world, wolf);
}

auto lone_hero(std::string_view scenario) {
    return make<throng_world>(throng_world_create_from_json, scenario.data(), scenario.size());
}

bool is_taken_by(const throng_world* stage, std::string_view input) {
    Lender lender;
    const auto world =
        make<throng_world>(throng_world_create_from_world, stage, &lender.def, sizeof lender.def);
    call(throng_world_set_sync_test, world.get(), 1U);
    const std::string written = spawn(world.get(), input);
    if (written.empty()) return false;
    const std::string again = spawn(world.get(), written);
    // A wolf with merits to spare spends them on a gift at once.
    const bool may_give = get<throng_wolf>(throng_world_get_wolf, world.get(), 2U).next_gift != 0;
    require(again == written || (may_give && !again.empty()), "wolf data reads back as it was written");
    check_steps(world.get(), lender, 1);
    return true;
}

bool run_snbt(std::string_view input) {
    static const auto first = lone_hero(R"({"units": [{"kind": "hero"}]})");
    static const auto second = lone_hero(R"({"behaviour": 2, "units": [{"kind": "hero"}]})");
    const bool is_taken_by_first = is_taken_by(first.get(), input);
    return is_taken_by(second.get(), input) || is_taken_by_first;
}

Texts snbt_seeds() {
    return {
        R"({"betterdogs:wolf_data": {personality: 1, scale: 1.15f, is_inbred: 1b, gift_merits: 3}})",
        R"({is_guarding: true, guard_x: -56, guard_y: 0s, guard_z: 30L, favorite_treat: "minecraft:bone"})",
        R"(Rex has the following entity data: {Health: 20.0f, data: {'betterdogs:wolf_data': {scale: 2d}}})",
        R"(betterdogs:wolf_data: {'odd key': [I; 1, 2], deep: {a: [{b: 'é\''}], c: 1.5e3F}, mod:flag: 0b})",
        R"({personality: -1, guardMode: bool(2), guardPos: [I; -0x10si, 0b11, 255ub], feedCount: 3, feedCount: 4})",
        R"({scale: 1, id: uuid("f81d4fae-7dec-11d0-a765-00a0c91e6bf6"), name: "\N{SNOWMAN}"})",
        R"({favorite_treat: "\ud83d\udc3a\U0001F43A\x41\n", list: [[], [B;], "", -.5]})"};
}

void add_entry(std::string& input, Dice& dice) {
    const size_t at = input.find_first_of("{,", dice.below(input.size() + 1));
    if (at == std::string::npos) return mutate_bytes(input, dice);
    const std::string key =
        dice.one_of({"personality", "scale", "is_inbred", "is_guarding", "guard_x", "guard_y", "guard_z",
                     "favorite_treat", "gift_merits", "guardMode", "guardPos", "feedCount", "a", "''"});
    const std::string value = dice.one_of({"0",
                                           "2b",
                                           "-1",
                                           "16",
                                           "0.0625f",
                                           "1e39f",
                                           "1e-400",
                                           "65536",
                                           "-65537",
                                           "1000000000",
                                           "9223372036854775808L",
                                           "false",
                                           "''",
                                           "'a:b'",
                                           "'\\u0000'",
                                           "0xFFub",
                                           "bool(1)",
                                           "[I; 1, 0, -65536]",
                                           "[]",
                                           "{}",
                                           "[{a: [L;]}]"});
    input.insert(at + 1, key + ": " + value + ",");
}

}  // namespace

const Target snbt_target{"snbt", run_snbt, snbt_seeds, add_entry};

}  // namespace fuzz
