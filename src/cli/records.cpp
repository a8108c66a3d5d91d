#include "records.hpp"

#include <filesystem>
#include <fstream>

#include "paths.hpp"
#include "whole_file.hpp"

namespace throng::cli {
namespace {

constexpr uint64_t most_record_bytes = uint64_t{1} << 36U;
constexpr size_t header_bytes = 28;
constexpr size_t bytes_at_once = size_t{1} << 16U;
// A guess that usually saves encoding the world twice.
constexpr size_t bytes_per_unit = 96;

// A pipe cannot be looked into without taking its bytes.
uint64_t limit_for(const std::string& path) {
    std::error_code ignored;
    if (!std::filesystem::is_regular_file(path_of(path), ignored)) return most_scenario_bytes;
    std::string header(header_bytes, '\0');
    std::ifstream(path, std::ios::binary).read(header.data(), header_bytes);
    uint32_t kind = THRONG_FILE_OTHER;
    throng_file_get_kind(header.data(), header.size(), &kind, nullptr);
    return kind == THRONG_FILE_OTHER ? most_scenario_bytes : most_record_bytes;
}

}  // namespace

Input read_any_input(const std::string& name) {
    Input input = read_input(name, limit_for(name));
    if (kind_of(input) == THRONG_FILE_OTHER) read_includes(input);
    return input;
}

Input read_scenario(const std::string& name) {
    Input input = read_input(name);
    if (kind_of(input) != THRONG_FILE_OTHER) {
        throw Failure(input.name + " is a saved world or a recording, which `throng info` describes; " +
                      "this command needs a scenario");
    }
    read_includes(input);
    return input;
}

uint32_t kind_of(const Input& input) {
    uint32_t kind = THRONG_FILE_OTHER;
    naming(input, [&] { return call(throng_file_get_kind, input.bytes.data(), input.bytes.size(), &kind); });
    return kind;
}

Owned<throng_replay> open_replay(const std::string& path, const throng_world_def& def) {
    const Input input{path == "-" ? "standard input" : path, read_file(path, limit_for(path))};
    return naming(input, [&] {
        return create<throng_replay>(throng_replay_create, input.bytes.data(), input.bytes.size(), &def,
                                     sizeof def);
    });
}

throng_world* world_of(throng_replay* replay) {
    throng_world* world = nullptr;
    call(throng_replay_get_world, replay, &world);
    return world;
}

void save_world(const throng_world* world, const std::string& path) {
    const size_t units = get<throng_world_info>(throng_world_get_info, world).unit_count;
    TextBuffer buffer(bytes_at_once + units * bytes_per_unit);
    write_whole_file(path, buffer.fetch(throng_world_save, world));
}

RecordingFile::RecordingFile(const std::string& path, throng_world* world)
    : recorder_(create<throng_recorder>(throng_recorder_create, world, nullptr, size_t{0})),
      file_(path),
      buffer_(bytes_at_once, '\0') {}

void RecordingFile::drain() {
    for (size_t length = buffer_.size(); length == buffer_.size();) {
        call(throng_recorder_read, recorder_.get(), buffer_.data(), buffer_.size(), &length);
        file_.write({buffer_.data(), length});
    }
    file_.flush();
}

void RecordingFile::close() {
    call(throng_recorder_finish, recorder_.get());
    drain();
    file_.close();
}

}  // namespace throng::cli
