#include "record/sections.hpp"

#include <algorithm>
#include <array>

#include "record/hash.hpp"
#include "record/reader.hpp"
#include "text/spelling.hpp"

namespace throng {
namespace {

// No text starts with 0x89, and a transfer that changes line ends breaks the last byte.
constexpr std::array<uint8_t, 8> signature{0x89, 'T', 'H', 'R', 'O', 'N', 'G', '\n'};
constexpr size_t header_size = 20;  // signature, format, kind and behaviour
constexpr size_t head_size = 12;    // tag, length, and a check of both
constexpr size_t seal_size = 8;

constexpr std::array known_tags{tag::rules, tag::land,     tag::state, tag::pending,
                                tag::ticks, tag::keyframe, tag::end};

bool is_skippable(Tag tag) { return (tag & 0x20U) != 0; }

// A head has its own check, or a changed length would pass for a file that was cut short.
uint32_t check_of_head(const uint8_t* head, uint64_t chain) {
    return static_cast<uint32_t>(hash_of({head, 8}, chain));
}

void require_known(uint32_t version, uint32_t newest, const std::string& what) {
    if (version == 0) fail_as_damaged("its " + what + " is 0");
    if (version <= newest) return;
    fail_as_newer("its " + what + " is " + std::to_string(version) + ", and this release knows up to " +
                  std::to_string(newest));
}

}  // namespace

bool has_signature(ByteView bytes) {
    return bytes.size() >= signature.size() && std::equal(signature.begin(), signature.end(), bytes.begin());
}

SectionWriter::SectionWriter(const FileHeader& header, const Memory& memory) : bytes(header_size, memory) {
    uint8_t* at = std::copy(signature.begin(), signature.end(), bytes.data());
    at = put_fixed(at, header.format);
    at = put_fixed(at, static_cast<uint32_t>(header.kind));
    put_fixed(at, header.behaviour);
    seal(0);
}

void SectionWriter::make_room(size_t sections, size_t body_bytes) {
    if (uint64_t{body_bytes} >> 32U != 0) throw Error(Fault::over_limit, "a file's section would pass 4 GB");
    throng::make_room(bytes, bytes.size() + sections * (head_size + seal_size) + body_bytes);
}

void SectionWriter::add(Tag tag, std::initializer_list<ByteView> parts) {
    size_t length = 0;
    for (const ByteView part : parts) length += part.size();
    make_room(1, length);

    std::array<uint8_t, head_size> head{};
    uint8_t* at = put_fixed(put_fixed(head.data(), tag), static_cast<uint32_t>(length));
    put_fixed(at, check_of_head(head.data(), chain_));

    const size_t from = bytes.size();
    Appender out(bytes);
    out.take(head);
    for (const ByteView part : parts) out.take(part);
    seal(from);
}

void SectionWriter::seal(size_t from) {
    chain_ = hash_of(ByteView(bytes).subspan(from), chain_);
    std::array<uint8_t, seal_size> checksum{};
    put_fixed(checksum.data(), chain_);
    Appender(bytes).take(checksum);
}

SectionReader::SectionReader(ByteView file) : file_(file) {
    if (file.empty()) throw Error(Fault::bad_file, "the file is empty");
    const size_t present = std::min(file.size(), signature.size());
    if (!std::equal(file.data(), file.data() + present, signature.begin())) {
        throw Error(Fault::bad_file, "the file is not a Throng recording or saved world");
    }
    if (file.size() < header_size + seal_size)
        throw Error(Fault::bad_file, "the file is cut short in its header");
    check_seal(header_size);

    Reader fields(file.subspan(signature.size()));
    header_.format = fields.fixed<uint32_t>();
    const auto kind = fields.fixed<uint32_t>();
    header_.behaviour = fields.fixed<uint32_t>();
    require_known(header_.format, format_version, "format");
    require_known(kind, static_cast<uint32_t>(FileKind::recording), "kind");
    require_known(header_.behaviour, newest_behaviour, "behaviour");
    header_.kind = static_cast<FileKind>(kind);
}

std::optional<Section> SectionReader::next() {
    for (;;) {
        const std::optional<Section> section = next_of_any_tag();
        if (!section || std::count(known_tags.begin(), known_tags.end(), section->tag) != 0) return section;
        if (is_skippable(section->tag) || section->tag == tag::later_snbt) continue;
        std::string letters;
        for (unsigned shift = 0; shift < 32; shift += 8)
            letters += static_cast<char>((section->tag >> shift) & 0x7fU);
        fail_as_newer("it needs the section " + in_quotes(letters));
    }
}

std::optional<Section> SectionReader::next_of_any_tag() {
    Reader in(file_.subspan(at_));
    if (in.rest().size() < head_size) return std::nullopt;
    const auto tag = in.fixed<Tag>();
    const auto length = in.fixed<uint32_t>();
    if (in.fixed<uint32_t>() != check_of_head(&file_[at_], chain_)) {
        fail_as_damaged("the section at byte " + std::to_string(at_) + " has a bad head");
    }
    if (in.rest().size() < uint64_t{length} + seal_size) return std::nullopt;
    check_seal(head_size + length);
    return Section{tag, in.take(length)};
}

void SectionReader::check_seal(size_t size) {
    chain_ = hash_of(file_.subspan(at_, size), chain_);
    const size_t end = at_ + size + seal_size;
    if (fixed_at<uint64_t>(&file_[at_ + size]) != chain_) {
        fail_as_damaged("bytes " + std::to_string(at_) + " to " + std::to_string(end - 1) +
                        " do not match their checksum");
    }
    at_ = end;
}

}  // namespace throng
