// What must hold whatever the input was. Each check throws std::logic_error if it does not.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/api.hpp"

namespace fuzz {

using test::get;
using test::get_list;
using test::get_text;

template <class Handle>
using Owned = std::unique_ptr<Handle, test::Destroy>;

inline constexpr uint32_t most_units = 300;  // in a world that is stepped

void require(bool holds, std::string_view property);

bool is_finite(throng_vec3 vector);

// Each tick and each call adds one. The fuzzer takes a count that stands still for a hang.
std::atomic<uint32_t>& calls_done();

// The fuzzer sets it when an input has had its share of time. No more ticks are then checked.
std::atomic<bool>& is_hurried();

// If it is not empty, check_steps saves the world to this file before each tick.
std::string& kept_world_path();

// Throws if the call fails.
template <class Function, class... Arguments>
void call(Function function, Arguments... arguments) {
    test::call(function, arguments...);
    ++calls_done();
}

// A failure must be one that bad input may cause, with a message that can be printed. True for success.
bool check_status(throng_status status, const throng_error& error);

// Like call(), for one that may be refused.
template <class Function, class... Arguments>
bool accepted(Function function, Arguments... arguments) {
    throng_error error{};
    return check_status(function(arguments..., &error), error);
}

// make<throng_world>(throng_world_create, rules, def, size) is null if the call is refused.
template <class Handle, class Function, class... Arguments>
Owned<Handle> make(Function function, Arguments... arguments) {
    Handle* handle = nullptr;
    const bool made = accepted(function, arguments..., &handle);
    Owned<Handle> owned(handle);
    require(made == (handle != nullptr), "there is a handle exactly if its creation succeeds");
    return owned;
}

// Bytes with nothing after them, not even a NUL, so that a sanitizer sees a read past their end.
inline std::vector<char> exact(std::string_view bytes) { return {bytes.begin(), bytes.end()}; }

// A host's allocator with a budget, so that an input cannot ask for a world too large to step.
class Lender {
public:
    Lender();
    Lender(const Lender&) = delete;
    Lender& operator=(const Lender&) = delete;

    void require_all_returned() const;

    throng_world_def def{};
    size_t budget = size_t{3} << 20U;
    size_t fail_after = SIZE_MAX;            // allocations; then one fails
    const throng_world* stepping = nullptr;  // it must not allocate once its tick has begun

private:
    size_t held_ = 0;
};

uint64_t hash_of(const throng_world* world);
throng_world_info info_of(const throng_world* world);
std::string saved(const throng_world* world);
// All that a saved world has but its rules, which are slow to write.
std::string state_of(const throng_world* world);
// All the bytes that are ready.
std::string taken_from(throng_recorder* recorder);

// Every unit lies within the bounds, and has finite numbers and no more health than it may.
void check_units(const throng_world* world);
// Takes the waiting events, which must print as JSON.
void check_events(throng_world* world);
// Every query about the world and its units answers, and its texts read back.
void check_queries(const throng_world* world);
// It saves, and loads to the same hash and the same bytes.
void check_reload(throng_world* world);
// Their JSON loads to the same rules.
void check_resolved(const throng_rules* rules);
// A null one passes.
void check_diff(const throng_diff* diff);

// Steps for up to `ticks`, and for fewer if the world is large. Often the tick is done a second time by
// a saved and loaded twin, which must pass the loader's validation and come to the same hash.
void check_steps(throng_world* world, Lender& lender, int ticks);
// A tick at a time. Returns how many there were.
int64_t play_to_end(throng_replay* replay);
// Steps it, and checks its units, events and queries.
void exercise(throng_world* world, Lender& lender, int ticks);

}  // namespace fuzz
