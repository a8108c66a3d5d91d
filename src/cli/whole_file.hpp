// Writing a file so that it is there whole or not at all.
#pragma once

#include <string>
#include <string_view>

namespace throng::cli {

// Refuses a name that cannot be used or a folder that takes no new file, so that a long job does not learn
// of it at its end. An empty path is passed over.
void check_whole_file(const std::string& path);

// Writes under a temporary name and renames, so that a failure leaves whatever was there before.
// A link is followed. A device, a pipe or "-" is simply written to.
void write_whole_file(const std::string& path, std::string_view bytes);

}  // namespace throng::cli
