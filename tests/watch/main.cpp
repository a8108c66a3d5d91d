// Plays seeded random worlds under a watcher, and fails on any finding.
//
//     test_watch_worlds               the usual seeds
//     test_watch_worlds FIRST [LAST]  one seed, or a range
//     test_watch_worlds --dump SEED   prints its scenario, for `throng run --watch` or `throng view`
#include <array>
#include <iostream>
#include <map>

#include "throng/throng.hpp"
#include "watch/random_world.hpp"

namespace {

constexpr unsigned usual_seeds = 200;

// Adds to the count of each lapse.
void play(unsigned seed, std::map<std::string, int>& counts) {
    throng::World world{throng::Rules(test::random_world(seed))};
    throng::Watcher watcher;
    std::array<throng::Event, 256> events{};
    watcher.observe(world);
    for (bool is_over = false; !is_over;) {
        is_over = world.step().finished;
        watcher.observe(world);
        while (!world.poll_events(events).events.empty()) continue;
    }
    for (const throng_finding& finding : watcher.findings()) {
        const std::string lapse = throng_lapse_get_name(finding.lapse);
        std::cout << "seed " << seed << ", tick " << finding.tick << ", " << lapse << ": " << finding.text
                  << '\n';
        ++counts[lapse];
    }
}

int play_all(unsigned first, unsigned last) {
    std::map<std::string, int> counts;
    for (unsigned seed = first; seed <= last; ++seed) play(seed, counts);
    std::cout << "seeds " << first << " to " << last << ':';
    for (const auto& [lapse, count] : counts) std::cout << ' ' << lapse << ' ' << count;
    std::cout << (counts.empty() ? " nothing wrong\n" : "\n");
    return counts.empty() ? 0 : 1;
}

unsigned seed_in(const std::string& text) { return static_cast<unsigned>(std::stoul(text)); }

}  // namespace

int main(int count, char** words) try {
    const std::vector<std::string> arguments(words + 1, words + count);
    if (arguments.empty()) return play_all(1, usual_seeds);
    if (arguments[0] != "--dump") return play_all(seed_in(arguments.front()), seed_in(arguments.back()));
    std::cout << test::random_world(seed_in(arguments.at(1))) << '\n';
    return 0;
} catch (const throng::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nusage: test_watch_worlds [FIRST [LAST] | --dump SEED]\n";
    return 2;
}
