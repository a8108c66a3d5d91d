#include "record/snapshot.hpp"

#include <algorithm>
#include <utility>

#include "record/decode.hpp"
#include "record/encode.hpp"
#include "record/land.hpp"
#include "record/reader.hpp"
#include "rules/limits.hpp"
#include "scenario/load.hpp"
#include "scenario/size_limits.hpp"
#include "scenario/wolf_data.hpp"
#include "text/limits.hpp"

namespace throng {
namespace {

ByteView expect(const std::optional<Section>& section, Tag tag, const std::string& what) {
    if (!section) throw Error(Fault::bad_file, "the file is cut short, and lacks " + what);
    if (section->tag != tag) fail_as_damaged("another section stands in place of " + what);
    return section->body;
}

bool is_json(std::string_view text) {
    try {
        parse_json(text, {.scale = limits::resolved_scale, .packed_keys = packed_keys});
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::shared_ptr<const Rules> read_rules(ByteView bytes, const KnownRules& likely) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    if (likely.rules != nullptr && likely.text == text) return likely.rules;
    try {
        return load_resolved(text);
    } catch (const Error& error) {
        const std::string why = std::string("in its rules, ") + error.what();
        if (error.fault == Fault::over_limit || is_json(text)) fail_as_newer(why);
        fail_as_damaged(why);
    }
}

bool has_later_snbt(const Rules& rules) {
    const auto has_it = [](const Command& command) {
        return (command.birth.wolf.spellings & later_snbt) != 0;
    };
    return rules.behaviour == 1 && (std::any_of(rules.units.begin(), rules.units.end(), has_it) ||
                                    std::any_of(rules.commands.begin(), rules.commands.end(), has_it));
}

}  // namespace

SectionWriter write_opening(const World& world, std::string_view rules, FileKind kind, const Memory& memory) {
    Bytes state(memory);
    Appender out(state);
    encode_state(world, out);
    Bytes land(memory);
    Appender land_out(land);
    encode_land(world, land_out);

    const auto behaviour = static_cast<uint32_t>(world.rules->behaviour);
    SectionWriter file({format_version, kind, behaviour}, memory);
    file.make_room(6, rules.size() + land.size() + state.size());
    file.add(tag::rules, {{reinterpret_cast<const uint8_t*>(rules.data()), rules.size()}});
    if (has_later_snbt(*world.rules)) file.add(tag::later_snbt, {});
    if (!land.empty()) file.add(tag::land, {land});
    file.add(tag::state, {state});
    return file;
}

Opening read_opening(SectionReader& file, const KnownRules& likely) {
    const ByteView rules = expect(file.next(), tag::rules, "its rules");
    Opening opening;
    std::optional<Section> section = file.next();
    if (section && section->tag == tag::land)
        opening.snapshot.land = std::exchange(section, file.next())->body;
    opening.snapshot.state = expect(section, tag::state, "its world");
    opening.rules = read_rules(rules, likely);
    if (static_cast<uint32_t>(opening.rules->behaviour) != file.header().behaviour) {
        fail_as_damaged("its header and its rules name different behaviours");
    }
    return opening;
}

Bytes save_world(const World& world, std::string_view rules) {
    SectionWriter file = write_opening(world, rules, FileKind::saved_world, {});
    Bytes pending;
    Appender out(pending);
    encode_pending(world, out);
    file.add(tag::pending, {pending});
    file.add(tag::end, {});
    return std::move(file.bytes);
}

Opening read_saved_world(ByteView file, const KnownRules& likely) {
    SectionReader sections(file);
    if (sections.header().kind != FileKind::saved_world) {
        throw Error(Fault::bad_file, "the file is a recording, not a saved world");
    }
    Opening opening = read_opening(sections, likely);
    opening.snapshot.pending = expect(sections.next(), tag::pending, "its pending commands");
    if (!expect(sections.next(), tag::end, "its end").empty() || !sections.at_end())
        fail_as_damaged("bytes follow its end");
    return opening;
}

void load_snapshot(const Snapshot& snapshot, Simulation& world) {
    decode_land(snapshot.land, world);
    decode_state(snapshot.state, world);
    Array<Command> commands(world.host.memory);
    Heap heap(world.host.memory);
    decode_commands(snapshot.pending, *world.scenario, world.tick + 1, limits::tick, commands, heap);
    world.pending.submit(commands, heap, world.tick);
}

}  // namespace throng
