// An input is a sequence of calls on a few worlds, a recorder and a replay, any of which may be null.
#include <algorithm>

#include "fuzz/script.hpp"
#include "fuzz/stages.hpp"

namespace fuzz {
namespace {

constexpr int most_calls = 120;

class Session {
public:
    explicit Session(std::string_view input) : script_(input) {
        worlds_[0] = make<throng_world>(throng_world_create, stage_of(script_.below(256)).rules.get(),
                                        &lender_.def, sizeof lender_.def);
    }

    void run() {
        for (int made = 0; made < most_calls && !script_.done(); ++made) {
            lender_.fail_after = script_.rarely() ? script_.below(48) : SIZE_MAX;
            next_call();
        }
        lender_.fail_after = SIZE_MAX;
        verify_recording();
        for (Owned<throng_world>& world : worlds_) {
            if (world != nullptr) exercise(world.get(), lender_, 2);
            world.reset();
        }
        replay_.reset();
        lender_.require_all_returned();
    }

private:
    void next_call() {
        const uint32_t choice = script_.below(32);
        if (choice < 10) return submit();
        if (choice < 17) return step();
        if (choice < 21) return query();
        if (choice < 23) return survey();
        if (choice < 26) return restore();
        if (choice < 29) return record();
        return choice < 30 ? replay() : create();
    }

    // Mostly the first.
    Owned<throng_world>& slot() { return worlds_[std::max(script_.below(8), 5U) - 5]; }

    throng_world* any_world() {
        throng_world* shown = nullptr;
        if (replay_ == nullptr || !script_.rarely()) return slot().get();
        call(throng_replay_get_world, replay_.get(), &shown);
        return shown;
    }

    static std::string look_at(const throng_world* world) {
        return world == nullptr ? "" : state_of(world) + std::to_string(info_of(world).event_count);
    }

    template <class Function, class... Arguments>
    bool change(Function function, throng_world* world, Arguments... arguments) {
        const std::string before = look_at(world);
        const bool done = accepted(function, world, arguments...);
        require(done || look_at(world) == before, "a call that fails changes nothing");
        return done;
    }

    // The buffer is exactly as large as the call is told.
    template <class Item, class Function, class... Arguments>
    void list(Function function, Arguments... arguments) {
        const size_t capacity = script_.below(40);
        const size_t size = script_.rarely() ? sizeof(Item) + 8 : script_.size(sizeof(Item));
        size_t count = 0;
        if constexpr (std::is_invocable_v<Function, Arguments..., Item*, size_t, size_t*, throng_error*>) {
            std::vector<Item> items(capacity);
            accepted(function, arguments..., items.data(), capacity, &count);
        } else {
            std::vector<char> bytes(capacity * size);
            accepted(function, arguments..., reinterpret_cast<Item*>(bytes.data()), size, capacity, &count);
        }
    }

    template <class Record, class Function, class... Arguments>
    void one(Function function, Arguments... arguments) {
        std::vector<char> bytes(script_.size(sizeof(Record)));
        accepted(function, arguments..., reinterpret_cast<Record*>(bytes.data()), bytes.size());
    }

    void submit() {
        throng_world* world = any_world();
        const int64_t now = world == nullptr ? 0 : info_of(world).tick;
        if (script_.rarely()) {
            const uint32_t issuer = script_.below(2);
            change(throng_world_cancel, world, issuer, script_.whole(40), nullptr);
        } else if (script_.rarely()) {
            const std::string& json = sample_commands()[script_.below(256) % sample_commands().size()];
            change(throng_world_submit_json, world, json.data(), json.size());
        } else {
            const Batch batch = script_.batch(now);
            change(throng_world_submit_level_batch, world, batch.commands.data(),
                   script_.size(sizeof(throng_command)), batch.commands.size(), batch.text.data(),
                   batch.text.size(), batch.stats.data(), batch.stats.size(), batch.points.data(),
                   batch.points.size(), batch.runs.data(), batch.runs.size(), batch.blocks.data(),
                   batch.blocks.size());
        }
    }

    void step() {
        throng_world* world = slot().get();
        if (world != nullptr && !script_.rarely())
            return check_steps(world, lender_, 1 + static_cast<int>(script_.below(3)));
        world = any_world();
        change(throng_world_step, world, std::min<int64_t>(script_.whole(1), 0), nullptr);
    }

    void query() {
        throng_world* world = any_world();
        const throng_id id = script_.id();
        const uint32_t kind = script_.handle(7);
        const throng_vec3 centre = script_.vector();
        const std::string_view name = script_.name();
        switch (script_.below(18)) {
            case 0: return list<throng_unit>(throng_world_get_units, world, kind);
            case 1:
                return list<throng_unit>(throng_world_get_units_in_radius, world, kind, &centre,
                                         script_.real());
            case 2: return list<throng_transform>(throng_world_get_transforms, world, kind);
            case 3: return list<throng_id>(throng_world_find_units, world, name.data(), name.size());
            case 4: return list<char>(throng_world_get_unit_name, world, id);
            case 5: return list<throng_stat>(throng_world_get_unit_stats, world, id);
            case 6: return list<throng_effect>(throng_world_get_unit_effects, world, id);
            case 7: return list<char>(throng_world_get_wolf_treat, world, id);
            case 8: return list<throng_projectile>(throng_world_get_projectiles, world);
            case 9: return list<throng_vec3>(throng_world_get_unit_path, world, id);
            case 10: return list<throng_obstacle>(throng_world_get_obstacles, world);
            case 11: return one<throng_unit>(throng_world_get_unit, world, id);
            case 12: return one<throng_hero>(throng_world_get_hero, world, id);
            case 13: return one<throng_team_info>(throng_world_get_team, world, script_.handle(6));
            case 14: return list<throng_counter>(throng_world_get_counters, world, script_.handle(9), id);
            case 15: return list<throng_cooldown>(throng_world_get_cooldowns, world, id);
            case 16: return list<throng_skill_shot>(throng_world_get_skill_shots, world);
            default: return one<throng_wolf>(throng_world_get_wolf, world, id);
        }
    }

    void survey() {
        const throng_world* world = any_world();
        const throng_vec3 start = script_.vector();
        const throng_vec3 end = script_.vector();
        const float radius = script_.real();
        throng_vec3 spot{};
        uint32_t answer = 0;
        accepted(throng_world_get_ground_height, world, start.x, start.z, &spot.y);
        accepted(throng_world_get_line_of_sight, world, &start, &end, &answer);
        accepted(throng_world_find_free_spot, world, &start, radius, &spot);
        list<throng_vec3>(throng_world_find_path, world, &start, &end, radius, &answer);

        const throng_body body = script_.body();
        const throng_block_point min = script_.block(-9, 18);
        const throng_block_point size = script_.block(0, 4);
        one<throng_spot>(throng_world_find_floor, world, &start, &body, sizeof body);
        one<throng_spot>(throng_world_find_body_spot, world, &start, &body, sizeof body);
        one<throng_spot>(throng_world_slide, world, &start, &end, &body, sizeof body);
        one<throng_hit>(throng_world_cast_ray, world, &start, &end, script_.handle(2));
        list<throng_bend>(throng_world_find_body_path, world, &start, &end, &body, sizeof body, &answer);
        list<throng_link>(throng_world_get_links, world);
        list<uint8_t>(throng_world_get_blocks, world, &min, &size);
    }

    void restore() {
        throng_world* target = any_world();
        const throng_world* source = any_world();
        bool done = false;
        if (source != nullptr && script_.rarely()) {
            const std::string bytes = saved(source);
            done = change(throng_world_load, target, bytes.data(), bytes.size() - (script_.rarely() ? 1 : 0));
        } else {
            done = change(throng_world_copy, target, source);
        }
        require(!done || state_of(target) == state_of(source), "a world that is restored is as its source");
    }

    void create() {
        throng_world_def def = lender_.def;
        def.simd = script_.handle(4);
        def.event_limit = script_.below(8);
        const size_t size = script_.size(sizeof def);
        Owned<throng_world> made;
        if (script_.below(4) != 0) {
            made = make<throng_world>(throng_world_create_from_world, any_world(), &def, size);
        } else if (script_.below(2) == 0) {
            def.seed = script_.below(4);
            made = make<throng_world>(throng_world_create,
                                      script_.rarely() ? with_terrain().get() : any_rules(), &def, size);
        }
        worlds_[script_.rarely() ? 0 : 1 + script_.below(2)] = std::move(made);
    }

    const throng_rules* any_rules() { return stage_of(script_.below(256)).rules.get(); }

    Owned<throng_rules> with_terrain() {
        const throng_height_map map{script_.real(), script_.real(), script_.real(), script_.handle(4),
                                    script_.handle(4)};
        std::vector<float> heights(script_.rarely() ? script_.below(9) : (map.columns * map.rows) % 16);
        for (float& height : heights) height = script_.real();
        throng_obstacle post{};
        post.position = script_.vector();
        post.radius = script_.real();
        post.height = script_.real();
        post.name.length = script_.handle(3);
        return make<throng_rules>(throng_rules_create_with_terrain, any_rules(), &map, sizeof map,
                                  heights.data(), heights.size(), &post, sizeof post, size_t{1}, "ab",
                                  size_t{2});
    }

    void record() {
        const uint32_t choice = script_.below(8);
        if (recorder_ == nullptr && choice == 0) {
            const throng_recorder_def def{script_.handle(2), script_.handle(4), script_.handle(8), 0};
            throng_world* world = any_world();
            recorder_ = make<throng_recorder>(throng_recorder_create, world, &def, script_.size(sizeof def));
        } else if (choice < 5) {
            accepted(throng_recorder_confirm, recorder_.get(), script_.whole(24));
        } else if (choice == 5) {
            accepted(throng_recorder_flush, recorder_.get());
        } else if (choice == 6) {
            std::vector<char> bytes(script_.below(256));
            size_t length = 0;
            accepted(throng_recorder_read, recorder_.get(), bytes.data(), bytes.size(), &length);
            tape_.append(bytes.begin(), bytes.begin() + static_cast<ptrdiff_t>(length));
        } else {
            verify_recording();
        }
    }

    // Whatever was done to its world, a recording plays to its end.
    void verify_recording() {
        if (recorder_ == nullptr || !accepted(throng_recorder_finish, recorder_.get())) return;
        lender_.fail_after = SIZE_MAX;
        tape_ += taken_from(recorder_.get());
        const auto info = get<throng_recorder_info>(throng_recorder_get_info, recorder_.get());
        recorder_.reset();
        throng_replay* made = nullptr;
        call(throng_replay_create, tape_.data(), tape_.size(), nullptr, size_t{0}, &made);
        replay_.reset(made);
        tape_.clear();
        int64_t done = 0;
        call(throng_replay_step, made, INT64_MAX, &done);
        require(done == info.confirmed_tick - info.first_tick, "a recording has its confirmed ticks");
    }

    void replay() {
        accepted(throng_replay_seek, replay_.get(), script_.whole(24));
        accepted(throng_replay_step, replay_.get(), script_.whole(3), nullptr);
        list<char>(throng_replay_get_commands, replay_.get(), script_.whole(24));
        const throng_world* first = any_world();
        const throng_world* second = any_world();
        if (script_.rarely())
            check_diff(make<throng_diff>(throng_diff_create_from_worlds, first, second).get());
    }

    Script script_;
    Lender lender_;
    std::array<Owned<throng_world>, 3> worlds_;
    Owned<throng_recorder> recorder_;
    std::string tape_;
    Owned<throng_replay> replay_;
};

bool run_calls(std::string_view input) {
    Session(input).run();
    return true;
}

Texts calls_seeds() {
    Dice dice(1);
    Texts inputs;
    for (char stage = 0; stage < 24; ++stage) inputs.push_back(stage + noise(300, dice));
    return inputs;
}

}  // namespace

const Target calls_target{"calls", run_calls, calls_seeds, add_noise};

}  // namespace fuzz
