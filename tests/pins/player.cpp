#include "player.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>
#include <utility>
#include <vector>

namespace pins {
namespace {

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

template <class Value>
Value next(std::istream& words) {
    Value value{};
    if (!(words >> value)) throw std::runtime_error("the line is cut short");
    return value;
}

std::string rest_of(std::istream& words) {
    std::string rest;
    std::getline(words >> std::ws, rest);
    return rest;
}

}  // namespace

Player::Player(std::filesystem::path folder, const throng_world_def& def)
    : folder_(std::move(folder)), def_(def) {
    def_.flags |= THRONG_WORLD_KEEP_ALL_EVENTS;
}

std::string Player::play(const std::string& line) {
    std::istringstream words(line);
    const auto verb = next<std::string>(words);
    if (verb == "check") return check(next<int64_t>(words));
    if (verb.front() == '{') {
        start(line, "");
    } else if (verb == "open") {
        const std::string scenario = read_file(folder_ / next<std::string>(words));
        std::string overrides;
        for (std::string word; words >> word;) overrides += word + "\n";
        start(scenario, overrides);
    } else if (verb == "submit") {
        const std::string command = rest_of(words);
        call(throng_world_submit_json, world_.get(), command.data(), command.size());
    } else if (verb == "cancel") {
        const auto issuer = next<uint32_t>(words);
        call(throng_world_cancel, world_.get(), issuer, next<int64_t>(words), nullptr);
    } else if (verb == "reload") {
        reload();
    } else if (verb == "clone") {
        clone();
    } else {
        throw std::runtime_error("no line starts with \"" + verb + "\"");
    }
    return line;
}

void Player::start(const std::string& scenario, const std::string& overrides) {
    throng_rules* rules = nullptr;
    call(throng_rules_create, scenario.data(), scenario.size(), overrides.data(), overrides.size(), &rules);
    const std::unique_ptr<throng_rules, void (*)(throng_rules*)> owned(rules, throng_rules_destroy);
    throng_world* world = nullptr;
    call(throng_world_create, rules, &def_, sizeof def_, &world);
    world_.reset(world);
    events_.take_from(world);
}

std::string Player::check(int64_t tick) {
    step_to(tick);
    uint64_t hash = 0;
    call(throng_world_get_hash, world_.get(), &hash);
    std::ostringstream line;
    line << "check " << tick << std::hex << std::setfill('0') << ' ' << std::setw(16) << hash;
    for (const uint64_t digest : {events_.in_any_order, events_.in_order, digest_queries(world_.get())}) {
        line << ' ' << std::setw(8) << (digest >> 32U);
    }
    return line.str();
}

void Player::step_to(int64_t tick) {
    throng_world_info info;
    call(throng_world_get_info, world_.get(), &info, sizeof info);
    call(throng_world_step, world_.get(), tick - info.tick, nullptr);
    events_.take_from(world_.get());
}

void Player::reload() {
    size_t length = 0;
    call(throng_world_save, world_.get(), nullptr, size_t{0}, &length);
    std::vector<char> bytes(length);
    call(throng_world_save, world_.get(), bytes.data(), bytes.size(), &length);
    throng_world* loaded = nullptr;
    call(throng_world_create_from_save, bytes.data(), bytes.size(), &def_, sizeof def_, &loaded);
    world_.reset(loaded);
}

void Player::clone() {
    throng_world* copy = nullptr;
    call(throng_world_create_from_world, world_.get(), &def_, sizeof def_, &copy);
    world_.reset(copy);
}

std::string describe_difference(const std::string& expected, const std::string& found) {
    std::istringstream expected_words(expected);
    std::istringstream found_words(found);
    std::string differing;
    for (const char* column :
         {"verb", "tick", "the state's hash", "the events", "the order of events", "the queries"}) {
        if (next<std::string>(expected_words) == next<std::string>(found_words)) continue;
        differing += (differing.empty() ? "" : ", ") + std::string(column);
    }
    return "differs in " + differing + "\n    pinned: " + expected + "\n    found:  " + found;
}

}  // namespace pins
