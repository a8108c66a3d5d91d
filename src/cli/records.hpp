// Saved worlds and recordings as files.
#pragma once

#include "files.hpp"
#include "input.hpp"

namespace throng::cli {

inline constexpr Option save_option{"--save", "FILE", "Save the last state, for `run` to go on from"};

// As read_input(), but a file of ours may be larger than any scenario.
Input read_any_input(const std::string& name);
// As read_input(), but a file of ours is an error.
Input read_scenario(const std::string& name);
// enum throng_file_kind. This and the next name the input in an error.
uint32_t kind_of(const Input& input);
// Either kind of file.
Owned<throng_replay> open_replay(const std::string& path, const throng_world_def& def = {});
throng_world* world_of(throng_replay* replay);

void save_world(const throng_world* world, const std::string& path);

// A recording that is written as it goes, so that a crash leaves one that plays.
class RecordingFile {
public:
    RecordingFile(const std::string& path, throng_world* world);

    void drain();
    void close();

private:
    Owned<throng_recorder> recorder_;
    OutputFile file_;
    std::string buffer_;
};

}  // namespace throng::cli
