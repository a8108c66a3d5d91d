// Every function, with each of its arguments spoilt in turn, gives a status and changes nothing.
#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>

#include "misuse/calls.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace test;

namespace {

using Role = Argument::Role;

// Returns how many arguments have the role.
int spoil_each(Role role, throng_status expected, const std::function<void(Argument&)>& spoil) {
    int spoilt = 0;
    for (const Call& call : every_call()) {
        Attempt attempt(call);
        const std::string before = attempt.scene.look();
        for (Argument& argument : attempt.arguments) {
            if (argument.role != role) continue;
            INFO(call.name << ", argument " << &argument - attempt.arguments.data() + 1);
            const Argument good = argument;
            spoil(argument);
            CHECK(call.make(attempt.arguments, nullptr) == expected);
            CHECK(attempt.make() == expected);
            CHECK((attempt.error.status == expected && attempt.error.message[0] != '\0'));
            CHECK(attempt.scene.look() == before);
            argument = good;
            ++spoilt;
        }
    }
    return spoilt;
}

Argument* with_role(Attempt& attempt, Role role) {
    const auto found = std::find_if(attempt.arguments.begin(), attempt.arguments.end(),
                                    [&](const Argument& argument) { return argument.role == role; });
    return found == attempt.arguments.end() ? nullptr : &*found;
}

}  // namespace

TEST_CASE("the list of calls has every function that returns a status, and each call is good") {
    const std::string opening = "\nTHRONG_API throng_status ";
    std::set<std::string> missing;
    for (const auto& chapter : std::filesystem::directory_iterator(source_path("include/throng"))) {
        const std::string text = read_file(chapter.path().string());
        for (size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
            at += opening.size();
            missing.insert(text.substr(at, text.find('(', at) - at));
        }
    }
    for (const Call& call : every_call()) {
        Attempt attempt(call);
        const throng_status status = attempt.make();
        INFO(call.name << ": " << attempt.error.message);
        CHECK(status == THRONG_OK);
        missing.erase(call.name);
    }
    CHECK(missing == std::set<std::string>{"throng_self_test"});  // it has nothing to spoil
}

TEST_CASE("a null pointer is refused") {
    const Role role = GENERATE(Role::needed, Role::vector, Role::items);
    CHECK(spoil_each(role, THRONG_ERROR_ARGUMENT, [](Argument& given) { given.pointer = nullptr; }) > 0);
}

TEST_CASE("NaN and infinity are refused") {
    const float bad = GENERATE(NAN, INFINITY, -INFINITY);
    CHECK(spoil_each(Role::real, THRONG_ERROR_ARGUMENT, [&](Argument& given) { given.real = bad; }) > 0);
    for (const throng_vec3 vector :
         {throng_vec3{bad, 0, 0}, throng_vec3{0, bad, 0}, throng_vec3{0, 0, bad}}) {
        CHECK(spoil_each(Role::vector, THRONG_ERROR_ARGUMENT,
                         [&](Argument& given) { given.pointer = &vector; }) > 0);
    }
}

TEST_CASE("NaN and infinity are refused in every number of a command") {
    Scene scene;
    throng_command command{};
    std::vector<float*> numbers{&command.radius, &command.height, &command.link_seconds};
    for (throng_vec3* vector : {&command.position, &command.heading, &command.velocity, &command.spread,
                                &command.box_min, &command.box_max, &command.link_from, &command.link_to})
        numbers.insert(numbers.end(), {&vector->x, &vector->y, &vector->z});
    const auto submit = [&] { return throng_world_submit(scene.world(), &command, sizeof command, nullptr); };

    throng_command spawn{};
    spawn.verb = THRONG_VERB_SPAWN;
    spawn.kind = THRONG_KIND_BOID;
    throng_command place{};
    place.verb = THRONG_VERB_PLACE;
    place.unit = ann;
    place.position = {1, 0, 1};
    throng_command box{};
    box.verb = THRONG_VERB_ADD_OBSTACLE;
    throng_command cylinder = box;
    box.box_max = {1, 1, 1};
    cylinder.radius = cylinder.height = 1;
    for (const throng_command& good : {spawn, place, box, cylinder}) {
        command = good;
        REQUIRE(submit() == THRONG_OK);
        const std::string before = scene.look();
        for (float* number : numbers) {
            for (const float bad : {NAN, INFINITY, -INFINITY}) {
                command = good;
                *number = bad;
                CHECK(submit() == THRONG_ERROR_ARGUMENT);
            }
        }
        CHECK(scene.look() == before);
    }
}

TEST_CASE("an id that has gone, or never was, is not found") {
    const throng_id id = GENERATE(as<throng_id>{}, gone, 0, 1000, UINT32_MAX);
    CHECK(spoil_each(Role::unit, THRONG_ERROR_NOT_FOUND, [&](Argument& given) { given.whole = id; }) > 0);
}

TEST_CASE("a struct that is too small is refused") {
    CHECK(spoil_each(Role::size, THRONG_ERROR_ARGUMENT, [](Argument& given) { --given.whole; }) > 0);
}

TEST_CASE("a buffer that is one item short says what it needs, and is not overrun") {
    for (const Call& call : every_call()) {
        Attempt attempt(call);
        Argument* capacity = with_role(attempt, Role::capacity);
        if (capacity == nullptr) continue;
        INFO(call.name);
        REQUIRE(attempt.make() == THRONG_OK);
        const size_t count = std::exchange(attempt.scene.count, 0);
        REQUIRE(count > 0);
        const auto item_size = static_cast<size_t>(with_role(attempt, Role::items)->whole);
        const bool has_nul = attempt.buffer[count * item_size] != '#';

        const size_t room = has_nul ? count : count - 1;
        capacity->whole = room;
        attempt.buffer.assign(attempt.buffer.size(), '#');
        const std::string before = attempt.scene.look();
        CHECK(attempt.make() == THRONG_ERROR_SHORT_BUFFER);
        CHECK(attempt.scene.count == count);
        CHECK(std::string_view(&attempt.buffer[room * item_size], 64) == std::string(64, '#'));
        CHECK(attempt.scene.look() == before);
    }
}

TEST_CASE("functions without a status take a null handle, and any number") {
    throng_recorder_destroy(nullptr);
    throng_replay_destroy(nullptr);
    throng_diff_destroy(nullptr);
    for (const auto name_of :
         {throng_rules_get_type_name, throng_rules_get_lane_name, throng_rules_get_team_name,
          throng_rules_get_effect_name, throng_rules_get_item_name, throng_rules_get_material_name,
          throng_rules_get_counter_name, throng_rules_get_ability_name}) {
        CHECK(std::string(name_of(nullptr, 1)).empty());
        for (const uint32_t handle : {0U, 4097U, 65537U, UINT32_MAX})
            CHECK(std::string(name_of(props().rules.get(), handle)).empty());
    }
    for (const auto name_of :
         {throng_kind_get_name,     throng_team_get_name,       throng_winner_get_name,
          throng_weather_get_name,  throng_control_get_name,    throng_damage_type_get_name,
          throng_state_get_name,    throng_stat_get_name,       throng_wolf_order_get_name,
          throng_verb_get_name,     throng_event_type_get_name, throng_simd_get_name,
          throng_refusal_get_name,  throng_phase_get_name,      throng_moves_get_name,
          throng_relation_get_name, throng_goal_get_name,       throng_keeper_get_name,
          throng_limit_get_name,    throng_wait_get_name}) {
        for (const uint32_t number : {257U, 65537U, UINT32_MAX}) CHECK(std::string(name_of(number)).empty());
    }
    CHECK(std::string(throng_status_get_name(INT32_MIN)).empty());
    CHECK(throng_simd_is_available(257) == 0);
}
