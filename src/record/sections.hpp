// The frame of every file: a header, then sections, under one chain of checksums. See docs/file-format.md.
#pragma once

#include <initializer_list>
#include <optional>

#include "record/bytes.hpp"
#include "rules/vocabulary.hpp"

namespace throng {

inline constexpr uint32_t format_version = 1;

// The numbers are permanent.
enum class FileKind : uint8_t { none, saved_world, recording };

struct FileHeader {
    uint32_t format = format_version;
    FileKind kind = FileKind::none;
    uint32_t behaviour = 0;
};

// Four letters. A reader skips a section that it does not know only if the first is in lower case.
using Tag = uint32_t;

constexpr Tag tag_of(const char* letters) {
    Tag tag = 0;
    for (unsigned i = 0; i < 4; ++i) tag |= Tag{static_cast<uint8_t>(letters[i])} << (8 * i);
    return tag;
}

namespace tag {
inline constexpr Tag rules = tag_of("RULE");
// Empty. It is there to be unknown to release 1.0, which would call the rules damaged.
inline constexpr Tag later_snbt = tag_of("SNBT");
inline constexpr Tag land = tag_of("LAND");
inline constexpr Tag state = tag_of("STAT");
inline constexpr Tag pending = tag_of("PEND");
inline constexpr Tag ticks = tag_of("TICK");
inline constexpr Tag keyframe = tag_of("KEYF");
inline constexpr Tag end = tag_of("DONE");
}  // namespace tag

struct Section {
    Tag tag = 0;
    ByteView body;
};

// Whether the bytes start as one of our files does.
bool has_signature(ByteView bytes);

class SectionWriter {
public:
    SectionWriter(const FileHeader& header, const Memory& memory);

    // The body is the parts, one after another. A failure adds nothing.
    void add(Tag tag, std::initializer_list<ByteView> parts);
    // After this, sections with so many bytes in their bodies are added without failing.
    void make_room(size_t sections, size_t body_bytes);

    Bytes bytes;  // its owner may take them away between sections

private:
    void seal(size_t from);

    uint64_t chain_ = 0;
};

// Throws Error (bad_file or newer_file) at the first thing that is wrong.
class SectionReader {
public:
    explicit SectionReader(ByteView file);

    [[nodiscard]] const FileHeader& header() const { return header_; }
    // The next one that this release knows, or nothing where the file stops, cleanly or not.
    std::optional<Section> next();
    [[nodiscard]] bool at_end() const { return at_ == file_.size(); }

private:
    std::optional<Section> next_of_any_tag();
    void check_seal(size_t size);

    ByteView file_;
    size_t at_ = 0;
    uint64_t chain_ = 0;
    FileHeader header_;
};

}  // namespace throng
