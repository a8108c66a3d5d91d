#include "start.hpp"

#include <algorithm>

#include "records.hpp"
#include "terminal.hpp"

namespace throng::cli {
namespace {

Owned<throng_world> resume(const Input& input, const Arguments& arguments, const throng_world_def& def) {
    if (kind_of(input) == THRONG_FILE_RECORDING) {
        throw Failure(input.name +
                      " is a recording; `throng replay` plays it, and with --save gives a world to run");
    }
    refuse_changes(arguments, "a saved world");
    return naming(input, [&] {
        return create<throng_world>(throng_world_create_from_save, input.bytes.data(), input.bytes.size(),
                                    &def, sizeof def);
    });
}

}  // namespace

Owned<throng_world> start_world(const Input& input, const Arguments& arguments, throng_world_def def) {
    if (kind_of(input) != THRONG_FILE_OTHER) return resume(input, arguments, def);
    if (const std::optional<uint64_t> seed = arguments.whole("--seed", 0, UINT64_MAX)) {
        def.seed = *seed;
        def.flags |= THRONG_WORLD_HAS_SEED;
    }
    const Owned<throng_rules> rules = load_rules(input, arguments.all("--set"));
    return create<throng_world>(throng_world_create, rules.get(), &def, sizeof def);
}

void refuse_changes(const Arguments& arguments, const std::string& what) {
    for (const char* option : {"--seed", "--set"}) {
        if (arguments.has(option)) throw Failure(option + (" cannot change " + what));
    }
}

int64_t natural_length(const throng_world* world) {
    const auto info = get<throng_world_info>(throng_world_get_info, world);
    const Owned<throng_rules> handle = create<throng_rules>(throng_rules_create_from_world, world);
    const auto rules = get<throng_rules_info>(throng_rules_get_info, handle.get());
    if (rules.time_limit != 0) return std::max<int64_t>(rules.time_limit - info.tick, 0);
    if (rules.has_map != 0) return static_cast<int64_t>(most_ticks) - info.tick;
    note("this scenario has no end, so it runs for " + std::to_string(endless_seconds) +
         " s; --seconds sets the length");
    return endless_seconds * info.tick_rate;
}

}  // namespace throng::cli
