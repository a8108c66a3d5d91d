// An input is a sequence of calls on a few worlds, a recorder, a replay and a watcher, any of which may be
// null.
#include <algorithm>
#include <array>

#include "fuzz/questions.hpp"
#include "fuzz/stages.hpp"
#include "fuzz/surveyor.hpp"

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
        const uint32_t choice = script_.below(36);
        if (choice < 10) return submit();
        if (choice < 17) return step();
        if (choice < 21) return ask_about_units(script_, any_world());
        if (choice < 23) return survey();
        if (choice < 26) return restore();
        if (choice < 29) return record();
        if (choice < 30) return replay();
        if (choice < 32) return create();
        return choice < 34 ? ask_rules() : watch();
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

    void ask_rules() {
        const auto rules = make<throng_rules>(throng_rules_create_from_world, any_world());
        ask_about_rules(script_, rules.get());
        if (script_.rarely()) ask_library(script_);
    }

    void survey() {
        const throng_world* world = any_world();
        ask_about_level(script_, world, any_world());
    }

    // It may be shown any world, at any tick.
    void watch() {
        if (watcher_ == nullptr || script_.rarely()) watcher_ = make<throng_watcher>(throng_watcher_create);
        accepted(throng_watcher_observe, watcher_.get(), any_world());
        if (script_.rarely()) ask_watcher(script_, watcher_.get());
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
                                      script_.below(2) == 0 ? with_terrain().get() : any_rules(), &def, size);
        }
        worlds_[script_.rarely() ? 0 : 1 + script_.below(2)] = std::move(made);
    }

    const throng_rules* any_rules() { return stage_of(script_.below(256)).rules.get(); }

    Owned<throng_rules> with_terrain() {
        const auto part =
            script_.one_of({&Surveyor::with_heights, &Surveyor::with_mesh, &Surveyor::with_blocks,
                            &Surveyor::with_solids, &Surveyor::with_obstacles, &Surveyor::with_links});
        Surveyor surveyor(script_);
        return (surveyor.*part)(any_rules());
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
        require(play_to_end(made) == info.confirmed_tick - info.first_tick,
                "a recording has its confirmed ticks");
    }

    void replay() {
        accepted(throng_replay_seek, replay_.get(), script_.whole(24));
        accepted(throng_replay_step, replay_.get(), script_.whole(3), nullptr);
        ask_replay(script_, replay_.get());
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
    Owned<throng_watcher> watcher_;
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
