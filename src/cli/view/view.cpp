// throng view: plays a scenario, a saved world or a recording, and writes a page that shows it.
#include <algorithm>
#include <cmath>
#include <filesystem>

#include "logs.hpp"
#include "paths.hpp"
#include "records.hpp"
#include "signals.hpp"
#include "start.hpp"
#include "terminal.hpp"
#include "view/page.hpp"
#include "view/scene.hpp"
#include "watching.hpp"
#include "whole_file.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr size_t most_page_bytes = 9'900'000;
constexpr size_t most_track_bytes = most_page_bytes / 4 * 3;  // base 64 takes four bytes for three
constexpr std::string_view output_option = "-o,--output";

// A world that steps itself, or the world of a replay.
class Source {
public:
    Source(const Input& input, const Arguments& arguments) {
        throng_world_def def{};
        keep_events(def, true);
        if (kind_of(input) != THRONG_FILE_RECORDING) {
            own_ = start_world(input, arguments, def);
            return;
        }
        refuse_changes(arguments, "a recording");
        replay_ = naming(input, [&] {
            return create<throng_replay>(throng_replay_create, input.bytes.data(), input.bytes.size(), &def,
                                         sizeof def);
        });
    }

    [[nodiscard]] throng_world* world() const { return own_ ? own_.get() : world_of(replay_.get()); }

    [[nodiscard]] bool is_cut_short() const { return replay_ && replay_info().cut_short != 0; }

    // The most ticks to do.
    [[nodiscard]] int64_t length(std::optional<double> seconds) const {
        const auto info = get<throng_world_info>(throng_world_get_info, world());
        if (info.winner != THRONG_WINNER_NONE) return 0;
        const int64_t asked = seconds ? std::llround(*seconds * info.tick_rate) : INT64_MAX;
        if (replay_) return std::min(asked, replay_info().last_tick - info.tick);
        return seconds ? asked : natural_length(world());
    }

    throng_status step() {
        if (replay_) return call(throng_replay_step, replay_.get(), int64_t{1}, nullptr);
        return call(throng_world_step, own_.get(), int64_t{1}, nullptr);
    }

private:
    [[nodiscard]] throng_replay_info replay_info() const {
        return get<throng_replay_info>(throng_replay_get_info, replay_.get());
    }

    Owned<throng_world> own_;
    Owned<throng_replay> replay_;
};

void poll_events(throng_world* world, std::vector<throng_event>& events) {
    events.resize(get<throng_world_info>(throng_world_get_info, world).event_count);
    if (events.empty()) return;
    size_t count = 0;
    call(throng_world_poll_events, world, events.data(), sizeof(throng_event), events.size(), &count,
         nullptr);
}

void shoot(Source& source, int64_t length, Film& film, Story& story) {
    throng_world* world = source.world();
    const auto start = get<throng_world_info>(throng_world_get_info, world);
    std::vector<throng_unit> units;
    std::vector<throng_event> events;
    Progress progress;
    bool finished = false;
    for (int64_t tick = 0;; ++tick) {
        size_t count = get<throng_world_info>(throng_world_get_info, world).unit_count;
        units.resize(count);
        call(throng_world_get_units, world, THRONG_KIND_ANY, units.data(), sizeof(throng_unit), count,
             &count);
        story.watch();
        poll_events(world, events);
        film.add(tick, units, events);
        story.add(tick, units, events);
        if (finished || tick == length || was_interrupted()) break;
        if (progress.is_due()) {
            progress.show(clock_time(start.tick + tick, start.tick_rate) + " of at most " +
                          clock_time(start.tick + length, start.tick_rate));
        }
        finished = source.step() == THRONG_FINISHED;
    }
    story.finish();
}

std::string page_that_fits(const Credits& credits, const throng_world* world, const Story& story,
                           Film& film) {
    const auto page_with = [&](std::string_view tracks) {
        return page_html(scene_json(credits, world, story, film), story.shapes.bytes, story.land.bytes,
                         story.totals.encode(), tracks);
    };
    // The rest of the page hardly changes with thinning. Where it leaves too little room, the page is larger.
    const size_t rest = page_with("").size();
    const size_t room = (most_page_bytes - std::min(rest, most_page_bytes / 10 * 9)) / 4 * 3;
    while (film.encode().size() > room) film.thin();
    return page_with(film.encode());
}

bool is_thinned(const Film& film) {
    return film.gap() > 1 || film.journals() != Journals::all ||
           *std::max_element(film.halvings().begin(), film.halvings().end()) > 0;
}

int view_file(const Arguments& arguments) {
    const std::string output = arguments.text(output_option);
    if (output.empty()) throw Failure("give the page to write: -o PAGE.html");
    const std::optional<double> seconds = arguments.seconds("--seconds");
    check_outputs(arguments.text("FILE"), {{"-o", output}});
    check_whole_file(output);

    const Input input = read_any_input(arguments.text("FILE"));
    spare_includes(input, {{"-o", output}});
    Source source(input, arguments);
    const throng_world* world = source.world();
    const auto start = get<throng_world_info>(throng_world_get_info, world);
    if (source.is_cut_short()) note(input.name + " was cut short; the page ends at its last whole block");

    Film film(world, create<throng_rules>(throng_rules_create_from_world, world).get(), most_track_bytes);
    Story story(world, arguments.has("--watch"));
    const int64_t length = source.length(seconds);
    catch_interrupt();
    naming(input, [&] { shoot(source, length, film, story); });

    const Credits credits{.title = path_of(input.name).filename().string(),
                          .overrides = arguments.all("--set"),
                          .first_tick = start.tick,
                          .cut_short = source.is_cut_short() || was_interrupted()};
    const std::string page = page_that_fits(credits, world, story, film);
    write_whole_file(output, page);
    if (output != "-") {
        print("Wrote " + printable(output) + ": " + clock_time(story.length, start.tick_rate) + " in " +
              rough(static_cast<double>(page.size()) / 1e6) + " MB" +
              (is_thinned(film) ? ", thinned to fit\n" : "\n"));
        if (story.watcher) print(verdict_of(story.watcher.get()));
    }
    return was_interrupted() ? stopped_by_user : success;
}

}  // namespace

Subcommand view_command() {
    return {"view",
            "Write a page that plays a scenario or a recording in a browser",
            {{"FILE", "", "A scenario file, the name of a built-in one, a saved world or a recording"},
             {output_option, "PAGE", "The HTML file to write"},
             {"--seconds", "S", "Stop after this long; a scenario with no end runs for 60"},
             {"--seed", "N", "Use this seed, not the scenario's"},
             {"--watch", "", "Mark units that get stuck, tremble or pass through things"},
             set_option},
            view_file};
}

}  // namespace throng::cli
