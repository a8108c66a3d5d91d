// An input is a level as arrays, and then bodies that go about on it while it changes, and queries.
#include "fuzz/navigation.hpp"
#include "fuzz/surveyor.hpp"
#include "fuzz/targets.hpp"

namespace fuzz {
namespace {

constexpr int most_outings = 24;
constexpr std::string_view gate = "gate";

class Expedition {
public:
    explicit Expedition(std::string_view input) : script_(input), surveyor_(script_) {}

    // False if the ground was refused.
    bool run() {
        const bool has_ground = survey();
        lender_.budget = size_t{64} << 20U;
        world_ = make<throng_world>(throng_world_create, rules_.get(), &lender_.def, sizeof lender_.def);
        if (world_ == nullptr) return false;
        if (script_.rarely()) check_resolved(rules_.get());
        for (uint32_t left = 2 + script_.below(6); left > 0; --left) spawn();
        check_steps(world_.get(), lender_, 1);
        for (int round = 0; round < most_outings && !script_.done() && !is_hurried(); ++round) {
            for (uint32_t left = script_.below(4); left > 0; --left) give_command();
            check_steps(world_.get(), lender_, script_.one_of({0, 1, 2, 3, 8}));
            if (script_.below(2) == 0) ask();
        }
        exercise(world_.get(), lender_, 4);
        world_.reset();
        lender_.require_all_returned();
        return has_ground;
    }

private:
    bool take(Owned<throng_rules> rules) {
        if (rules == nullptr) return false;
        rules_ = std::move(rules);
        return true;
    }

    bool survey() {
        const std::string text = R"({"behaviour": 2, "tick_rate": 10, "max_units": 40, "bounds": )" +
                                 surveyor_.bounds() + R"(, "tables": {"monsters": {
            "bat": {"extends": "zombie", "moves": "fly"}, "eel": {"extends": "zombie", "moves": "swim"},
            "deer": {"extends": "zombie", "goals": [{"do": "flee", "from": {"kind": "hero"}}, {"do": "wander"}]}}}})";
        rules_ = make<throng_rules>(throng_rules_create, text.data(), text.size(), nullptr, size_t{0});
        require(rules_ != nullptr, "a level's first rules load");
        const auto ground =
            script_.one_of({&Surveyor::with_mesh, &Surveyor::with_mesh, &Surveyor::with_blocks,
                            &Surveyor::with_heights, &Surveyor::with_obstacles});
        const bool has_ground = take((surveyor_.*ground)(rules_.get()));
        for (const auto part : {&Surveyor::with_solids, &Surveyor::with_obstacles, &Surveyor::with_links}) {
            if (script_.below(2) == 1) take((surveyor_.*part)(rules_.get()));
        }
        return has_ground;
    }

    void submit(const throng_command& command, const Batch& batch) {
        accepted(throng_world_submit_level_batch, world_.get(), &command, sizeof command, size_t{1},
                 gate.data(), gate.size(), batch.stats.data(), batch.stats.size(), batch.points.data(),
                 batch.points.size(), batch.runs.data(), batch.runs.size(), batch.blocks.data(),
                 batch.blocks.size());
    }

    // The first is a hero.
    void spawn() {
        const std::string_view type =
            spawned_ == 0 ? "hero"
                          : script_.one_of({"hero", "hero", "ranged", "outer", "zombie", "bat", "eel", "deer",
                                            "normal", "aerial", "terrestrial", "murmuration"});
        throng_command command{};
        command.verb = THRONG_VERB_SPAWN;
        call(throng_rules_find_type, rules_.get(), THRONG_KIND_ANY, type.data(), type.size(), &command.type);
        command.kind = get<throng_type_info>(throng_rules_get_type_info, rules_.get(), command.type).kind;
        command.position = surveyor_.place();
        command.flags = THRONG_COMMAND_HAS_POSITION;
        command.count = script_.one_of({1U, 1U, 1U, 3U});
        if (command.kind == THRONG_KIND_WOLF) command.other = 1;
        if (command.kind <= THRONG_KIND_HERO) command.team = 1 + script_.below(2);
        Batch batch;
        for (const std::string_view name : {"radius", "height", "step_up", "max_drop", "move_speed"}) {
            if (script_.below(6) != 5) continue;
            throng_stat& stat = batch.stats.emplace_back();
            call(throng_stat_find, name.data(), name.size(), &stat.key);
            stat.value = surveyor_.length();
        }
        command.stats.length = static_cast<uint32_t>(batch.stats.size());
        spawned_ += command.count;
        submit(command, batch);
    }

    void fill_change_to_level(throng_command& command, Batch& batch) {
        if (command.verb == THRONG_VERB_SET_BLOCKS || command.verb == THRONG_VERB_UNLOAD_BLOCKS) {
            const throng_block_volume volume = surveyor_.volume(batch);
            command.block_min = volume.block_min;
            command.block_size = volume.block_size;
            if (command.verb == THRONG_VERB_UNLOAD_BLOCKS) return;
            command.material = volume.material;
            command.runs = volume.runs;
            command.blocks = volume.blocks;
            return;
        }
        command.name.length = static_cast<uint32_t>(gate.size());
        if (command.verb == THRONG_VERB_ADD_LINK) {
            command.link_from = surveyor_.place();
            command.link_to = surveyor_.place();
        } else if (command.verb == THRONG_VERB_ADD_OBSTACLE) {
            const throng_obstacle obstacle = surveyor_.obstacle(batch);
            command.box_min = obstacle.box_min;
            command.box_max = obstacle.box_max;
            command.position = obstacle.position;
            command.radius = obstacle.radius;
            command.height = obstacle.height;
            command.stops = obstacle.stops;
            command.points = obstacle.points;
        }
    }

    void give_command() {
        if (script_.rarely()) return spawn();
        throng_command command{};
        Batch batch;
        if (script_.below(4) == 3) {
            command.verb =
                script_.one_of({THRONG_VERB_ADD_OBSTACLE, THRONG_VERB_REMOVE_OBSTACLE, THRONG_VERB_SET_BLOCKS,
                                THRONG_VERB_SET_BLOCKS, THRONG_VERB_UNLOAD_BLOCKS, THRONG_VERB_ADD_LINK,
                                THRONG_VERB_REMOVE_LINK});
            fill_change_to_level(command, batch);
            return submit(command, batch);
        }
        command.verb = script_.one_of({THRONG_VERB_MOVE, THRONG_VERB_MOVE, THRONG_VERB_MOVE,
                                       THRONG_VERB_PLACE, THRONG_VERB_KNOCKBACK, THRONG_VERB_ATTACK});
        command.unit = 1 + script_.below(spawned_);
        if (command.verb == THRONG_VERB_ATTACK) {
            command.other = 1 + script_.below(spawned_);
        } else {
            command.position = command.verb == THRONG_VERB_KNOCKBACK ? script_.vector() : surveyor_.place();
        }
        submit(command, batch);
    }

    void ask() {
        const uint64_t before = hash_of(world_.get());
        const throng_vec3 start = surveyor_.place();
        const throng_vec3 goal = surveyor_.place();
        check_navigation(world_.get(), start, goal, script_.body());
        require(hash_of(world_.get()) == before, "a query changes nothing");
    }

    Script script_;
    Surveyor surveyor_;
    Lender lender_;
    Owned<throng_rules> rules_;
    Owned<throng_world> world_;
    uint32_t spawned_ = 0;
};

bool run_level(std::string_view input) { return Expedition(input).run(); }

Texts level_seeds() {
    Dice dice(3);
    Texts inputs(60);
    for (std::string& input : inputs) input = noise(900, dice);
    return inputs;
}

}  // namespace

const Target level_target{"level", run_level, level_seeds, add_noise};

}  // namespace fuzz
