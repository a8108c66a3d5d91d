#include "support/program.hpp"

#include <cstdlib>
#include <filesystem>

namespace test {

Ran Program::shell(const std::string& script) const {
    const std::string line = "cd '" + folder_.path() + "' && THRONG='" + build_path("throng") + "' && { (" +
                             script + "\n) >.out 2>.err; echo $? >.status; }";
    if (std::system(line.c_str()) != 0) throw std::runtime_error("the shell could not run: " + line);
    return {std::stoi(read(".status")), read(".out"), read(".err")};
}

bool Program::has(std::string_view name) const { return std::filesystem::exists(folder_.path(name)); }

}  // namespace test
