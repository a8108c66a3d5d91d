// An input chooses the level, map, creatures and actions of a game, and then the commands with which it is
// played.
#include <numeric>

#include "fuzz/checks.hpp"
#include "fuzz/grammar.hpp"
#include "fuzz/json_mutator.hpp"
#include "fuzz/targets.hpp"

namespace fuzz {
namespace {

constexpr int most_rounds = 30;

// What the author writes, with its places moved if the game is far from the origin, or tiny, or wide.
std::string placed(Author& author, const std::string& symbol) {
    std::string text = author.write(symbol);
    if (author.has("far")) return moved(text, 1, 65500);
    if (author.has("tiny")) return moved(text, 1.0 / 64, 0);
    if (author.has("wide")) return moved(text, 8, 0);
    return text;
}

// The rules in a file leave out what is blank.
void check_stored(const throng_world* world) {
    const std::string bytes = saved(world);
    const auto loaded =
        make<throng_world>(throng_world_create_from_save, bytes.data(), bytes.size(), nullptr, size_t{0});
    require(loaded != nullptr && hash_of(loaded.get()) == hash_of(world), "a saved game loads");
    const auto json_of = [](const throng_world* holder) {
        return get_text(throng_rules_get_json,
                        make<throng_rules>(throng_rules_create_from_world, holder).get());
    };
    require(json_of(loaded.get()) == json_of(world), "a saved game has the same rules");
}

class Match {
public:
    Match(Script& script, Author& author, const throng_rules* rules) : script_(script), author_(author) {
        lender_.budget = SIZE_MAX;
        world_ = make<throng_world>(throng_world_create, rules, &lender_.def, sizeof lender_.def);
        require(world_ != nullptr, "a small world can be made");
    }

    void play() {
        const throng_recorder_def def{0, 0, 16, 0};
        auto recorder = make<throng_recorder>(throng_recorder_create, world_.get(), &def, sizeof def);
        for (int round = 0; round < most_rounds && !script_.done() && !is_over() && !is_hurried(); ++round) {
            give_commands();
            if (script_.rarely()) step_beside_starved_copy();
            check_steps(world_.get(), lender_,
                        script_.rarely() && script_.below(2) == 0 ? 40 : static_cast<int>(script_.below(3)));
        }
        check_queries(world_.get());
        call(throng_recorder_finish, recorder.get());
        if (script_.below(4) == 0) check_stored(world_.get());
        if (script_.below(4) == 0) check_replay(taken_from(recorder.get()));
        recorder.reset();
        world_.reset();
        lender_.require_all_returned();
    }

private:
    [[nodiscard]] bool is_over() const { return info_of(world_.get()).winner != THRONG_WINNER_NONE; }

    void give_commands() {
        author_.ids.assign(1, info_of(world_.get()).next_id);
        for (const throng_unit& unit :
             get_list<throng_unit>(throng_world_get_units, world_.get(), THRONG_KIND_ANY))
            author_.ids.push_back(unit.id);
        for (uint32_t left = script_.below(8); left > 0; --left) {
            const std::string command = placed(author_, "command");
            accepted(throng_world_submit_json, world_.get(), command.data(), command.size());
        }
    }

    // A new copy has no room to spare. Each attempt keeps what it took, and so fails farther into the tick.
    void step_beside_starved_copy() {
        const auto copy = make<throng_world>(throng_world_create_from_world, world_.get(), &lender_.def,
                                             sizeof lender_.def);
        const uint64_t before = hash_of(copy.get());
        for (uint32_t attempt = 0;; ++attempt) {
            lender_.fail_after = size_t{1 + script_.below(8)} << (attempt < 24 ? 0 : attempt - 24);
            if (accepted(throng_world_step, copy.get(), 1, nullptr)) break;
            require(hash_of(copy.get()) == before && info_of(copy.get()).event_count == 0,
                    "a step that fails changes nothing");
        }
        lender_.fail_after = SIZE_MAX;
        call(throng_world_step, world_.get(), 1, nullptr);
        require(hash_of(copy.get()) == hash_of(world_.get()), "a step that has failed can be made again");
    }

    void check_replay(const std::string& file) const {
        const auto replay =
            make<throng_replay>(throng_replay_create, file.data(), file.size(), nullptr, size_t{0});
        throng_world* shown = nullptr;
        call(throng_replay_get_world, replay.get(), &shown);
        play_to_end(replay.get());
        require(hash_of(shown) == hash_of(world_.get()), "a replay ends as the game did");
        call(throng_replay_seek, replay.get(), info_of(shown).tick / 2);
        play_to_end(replay.get());
        require(hash_of(shown) == hash_of(world_.get()), "seeking and playing come to the same state");
    }

    Script& script_;
    Author& author_;
    Lender lender_;
    Owned<throng_world> world_;
};

// An extreme value may clash with another, so while the rules are refused, half of the overrides are dropped.
Owned<throng_rules> rules_by(Author& author, Script& script) {
    const std::string scenario = placed(author, "scenario");
    Texts lines(author.has("wild") ? script.below(12) : 0);
    for (std::string& line : lines) line = author.write("override") + "\n";
    for (;; lines.resize(lines.size() / 2)) {
        const std::string overrides = std::accumulate(lines.begin(), lines.end(), std::string());
        auto rules = make<throng_rules>(throng_rules_create, scenario.data(), scenario.size(),
                                        overrides.data(), overrides.size());
        if (rules != nullptr || lines.empty()) return rules;
    }
}

bool run_game(std::string_view input) {
    Script script(input);
    Author author(script);
    const Owned<throng_rules> rules = rules_by(author, script);
    if (rules == nullptr) return false;
    if (script.below(4) == 0) check_resolved(rules.get());
    Match(script, author, rules.get()).play();
    return true;
}

Texts game_seeds() {
    Dice dice(2);
    Texts inputs(24);
    for (std::string& input : inputs) input = noise(3000, dice);
    return inputs;
}

}  // namespace

const Target game_target{"game", run_game, game_seeds, add_noise};

}  // namespace fuzz
