#include "import/tile_data.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "api.hpp"
#include "wording.hpp"

namespace throng::cli {
namespace {

constexpr size_t tile_bytes = 4;
constexpr std::string_view white_space = " \t\r\n";

using Bytes = std::vector<unsigned char>;

[[noreturn]] void refuse_count(size_t found, size_t count) {
    throw Failure(std::string("its data has ") + (found > count ? "more" : "fewer") + " than the " +
                  grouped(static_cast<int64_t>(count)) + " tiles that its width and height give");
}

Bytes from_base64(std::string_view text) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    Bytes bytes;
    size_t bits = 0;
    unsigned held = 0;
    for (const char letter : text) {
        if (letter == '=' || white_space.find(letter) != std::string_view::npos) continue;
        const size_t digit = digits.find(letter);
        if (digit == std::string_view::npos) throw Failure("its data is not base64");
        bits = bits << 6U | digit;
        held += 6;
        if (held >= 8) bytes.push_back(static_cast<unsigned char>(bits >> (held -= 8)));
    }
    return bytes;
}

// These two fill `bytes` at most, and give the length.
size_t from_zlib(const Bytes& packed, Bytes& bytes) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = bytes.data();
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) throw std::bad_alloc();
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status != Z_STREAM_END && stream.avail_out != 0) throw Failure("its compressed data is damaged");
    return stream.total_out;
}

size_t from_zstd(const Bytes& packed, Bytes& bytes) {
    const size_t length = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(length) == ZSTD_error_dstSize_tooSmall) return bytes.size();
    if (ZSTD_isError(length) != 0) throw Failure("its compressed data is damaged");
    return length;
}

// Stops one tile past `count`, however far the data would go.
Bytes unpacked(Bytes packed, const std::string& compression, size_t count) {
    if (compression.empty()) return packed;
    if (compression != "zlib" && compression != "gzip" && compression != "zstd")
        throw Failure("its compression is \"" + printable(compression) + "\"; expected zlib, gzip or zstd");
    Bytes bytes((count + 1) * tile_bytes);
    bytes.resize(compression == "zstd" ? from_zstd(packed, bytes) : from_zlib(packed, bytes));
    return bytes;
}

std::vector<uint32_t> from_bytes(const Bytes& bytes) {
    std::vector<uint32_t> tiles(bytes.size() / tile_bytes);
    for (size_t place = 0; place < tiles.size() * tile_bytes; ++place)
        tiles[place / tile_bytes] |= uint32_t{bytes[place]} << (place % tile_bytes * 8);
    return tiles;
}

std::vector<uint32_t> from_csv(std::string_view text) {
    constexpr std::string_view gaps = ", \t\r\n";
    std::vector<uint32_t> tiles;
    for (size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::string_view word = text.substr(start, text.find_first_of(gaps, start) - start);
        const auto [end, fault] =
            std::from_chars(word.data(), word.data() + word.size(), tiles.emplace_back());
        if (fault != std::errc() || end != word.data() + word.size())
            throw Failure("its data has \"" + printable(word.substr(0, 40)) + "\"; expected a tile's number");
        start = text.find_first_not_of(gaps, start + word.size());
    }
    return tiles;
}

std::vector<uint32_t> from_list(const Json& list) {
    std::vector<uint32_t> tiles;
    for (const Json& tile : list) tiles.push_back(gid_in(tile));
    return tiles;
}

std::vector<uint32_t> decoded(const Json& layer, const Json& data, size_t count) {
    if (data.is_array()) return from_list(data);
    const auto& text = data.get_ref<const std::string&>();
    const std::string encoding = layer.value("encoding", "base64");
    if (encoding == "csv") return from_csv(text);
    if (encoding != "base64")
        throw Failure("its encoding is \"" + printable(encoding) + "\"; expected csv or base64");
    return from_bytes(unpacked(from_base64(text), layer.value("compression", ""), count));
}

}  // namespace

uint32_t gid_in(const Json& number) {
    if (!number.is_number() || number < 0 || number > UINT32_MAX)
        throw Failure("it has " + excerpt(number) + "; expected a tile's number");
    return number.get<uint32_t>();
}

std::vector<uint32_t> decode_tiles(const Json& layer, const Json& data, size_t count) {
    std::vector<uint32_t> tiles = decoded(layer, data, count);
    if (tiles.size() != count) refuse_count(tiles.size(), count);
    return tiles;
}

}  // namespace throng::cli
