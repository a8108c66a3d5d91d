// Runs build/throng as a user would, through the shell, in a folder of its own.
#pragma once

#include <string>

#include "support/files.hpp"

namespace test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;
};

class Program {
public:
    // `arguments` may hold quotes and redirections.
    Ran operator()(const std::string& arguments) const { return shell("\"$THRONG\" " + arguments); }
    // Any script, in which $THRONG is the program.
    [[nodiscard]] Ran shell(const std::string& script) const;

    void write(std::string_view name, std::string_view bytes) const { write_file(folder_.path(name), bytes); }
    [[nodiscard]] std::string read(std::string_view name) const { return read_file(folder_.path(name)); }
    [[nodiscard]] bool has(std::string_view name) const;

private:
    Scratch folder_;
};

}  // namespace test
