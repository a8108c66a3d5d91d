// JSON in, immutable Rules out, and back. Bad text throws Error (bad_input or over_limit), with a
// message that gives the key's path or the line and column. Callers hold a StrictFloats.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "rules/rules.hpp"

namespace throng {

// One `--set path=value`. The value is JSON, or else it is taken as a string.
struct Override {
    std::string_view path;
    std::string_view value;
};

// A file that a scenario includes, under the name that included_names() gives it.
struct IncludedFile {
    std::string_view name;
    std::string_view bytes;
};

// `bytes` is a scenario file as it was saved: UTF-8 or UTF-16, with or without a byte order mark.
std::shared_ptr<const Rules> load_rules(std::string_view bytes, std::span<const Override> overrides = {},
                                        std::span<const IncludedFile> files = {});

// A scenario that loads to the same Rules and leaves nothing to the built-in data. Made on each call.
std::string resolved_json(const Rules& rules);
// The same as files hold it: on one line, and without the tables' keys that are 0, false or empty. So a key
// that a later release adds changes no file and no fingerprint until it is used. Throws Error (over_limit) if
// load_resolved would refuse it for its size. From behaviour 2 it also holds Rules::written.
std::string stored_json(const Rules& rules);
// Loads either, as this release or an earlier one wrote it, using no built-in data.
std::shared_ptr<const Rules> load_resolved(std::string_view text);

// Of the stored form with a seed of 0, and without Rules::written. Worked out on each call.
uint64_t fingerprint(const Rules& rules);

// The JSON Schema of a scenario.
std::string scenario_schema();
// Every key with its unit, range and meaning, in Markdown.
std::string scenario_reference();

}  // namespace throng
