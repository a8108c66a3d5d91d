// From a file and the options of `throng import` to a level.
#pragma once

#include "import/level.hpp"
#include "subcommand.hpp"

namespace throng::cli {

struct Imported {
    Level level;
    std::string report;    // of what was found, in whole lines
    std::string advice{};  // if it may not be what its maker meant
};

Imported import_file(const std::string& path, const Arguments& arguments);

}  // namespace throng::cli
