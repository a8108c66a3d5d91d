// Plays seeded random worlds under a watcher, and fails on any finding.
//
//     test_watch_worlds               the usual seeds
//     test_watch_worlds FIRST [LAST]  one seed, or a range
//     test_watch_worlds --dump SEED   prints its scenario, for `throng run --watch` or `throng view`
//
// With --minds before any of these, the worlds are of creatures with random goals.
#include <array>
#include <iostream>
#include <map>

#include "throng/throng.hpp"
#include "watch/random_world.hpp"

namespace {

constexpr unsigned usual_seeds = 200;

using MakeWorld = std::string (*)(unsigned seed);

// Adds to the count of each lapse.
void play(MakeWorld make, unsigned seed, std::map<std::string, int>& counts) {
    throng::World world{throng::Rules(make(seed))};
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

int play_all(MakeWorld make, unsigned first, unsigned last) {
    std::map<std::string, int> counts;
    for (unsigned seed = first; seed <= last; ++seed) play(make, seed, counts);
    std::cout << "seeds " << first << " to " << last << ':';
    for (const auto& [lapse, count] : counts) std::cout << ' ' << lapse << ' ' << count;
    std::cout << (counts.empty() ? " nothing wrong\n" : "\n");
    return counts.empty() ? 0 : 1;
}

unsigned seed_in(const std::string& text) { return static_cast<unsigned>(std::stoul(text)); }

}  // namespace

int main(int count, char** words) try {
    const bool has_minds = count > 1 && words[1] == std::string("--minds");
    const MakeWorld make = has_minds ? test::random_minds : test::random_world;
    const std::vector<std::string> arguments(words + (has_minds ? 2 : 1), words + count);
    if (arguments.empty()) return play_all(make, 1, has_minds ? usual_seeds / 2 : usual_seeds);
    if (arguments[0] != "--dump")
        return play_all(make, seed_in(arguments.front()), seed_in(arguments.back()));
    std::cout << make(seed_in(arguments.at(1))) << '\n';
    return 0;
} catch (const throng::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
} catch (const std::exception& error) {
    std::cerr << error.what() << "\nusage: test_watch_worlds [--minds] [FIRST [LAST] | --dump SEED]\n";
    return 2;
}
