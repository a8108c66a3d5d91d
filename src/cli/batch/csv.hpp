// A row for each match, in a file that a spreadsheet opens without running or altering any cell.
#pragma once

#include "batch/matches.hpp"
#include "files.hpp"

namespace throng::cli {

class MatchSheet {
public:
    // Writes the headings at once, so that a file that cannot be written is found before any match.
    MatchSheet(const std::string& path, const Plan& plan);

    // Whole rows reach the file before this returns.
    void add(const std::vector<Outcome>& outcomes);
    void close() { file_.close(); }

private:
    const Plan& plan_;
    OutputFile file_;
    std::vector<std::string> row_starts_;  // by setting
};

}  // namespace throng::cli
