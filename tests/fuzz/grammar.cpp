#include "fuzz/grammar.hpp"

#include <map>
#include <sstream>

#include "fuzz/targets.hpp"
#include "support/files.hpp"
#include "text/spelling.hpp"

namespace fuzz {
namespace {

// By symbol, with any @flag.
std::map<std::string, Texts> read_grammar() {
    std::map<std::string, Texts> grammar;
    std::istringstream lines(test::read_file(test::source_path("tests/fuzz/games.grammar")));
    Texts* alternatives = nullptr;
    for (std::string line; std::getline(lines, line);) {
        if (line.empty() || line[0] == '#') continue;
        if (line[0] == ' ' && alternatives != nullptr) {
            alternatives->back() += line;
            continue;
        }
        const size_t colon = line.find(':');
        alternatives = &grammar[line.substr(0, colon)];
        std::istringstream parts(line.substr(colon + 1) + ' ');
        for (std::string part; std::getline(parts, part, '|');)
            alternatives->emplace_back(throng::trimmed(part));
    }
    return grammar;
}

}  // namespace

std::string Author::write(const std::string& symbol) {
    static const std::map<std::string, Texts> grammar = read_grammar();
    Texts alternatives = grammar.at(symbol);
    for (const std::string& flag : flags_) {
        if (const auto more = grammar.find((symbol + '@').append(flag)); more != grammar.end())
            alternatives.insert(alternatives.end(), more->second.begin(), more->second.end());
    }
    const auto count = static_cast<uint32_t>(alternatives.size());
    std::string text = alternatives[count == 1 ? 0 : script_.below(count)];
    for (size_t start = 0; (start = text.find('<', start)) != std::string::npos;) {
        const size_t length = text.find('>', start) + 1 - start;
        text.replace(start, length, expand(text.substr(start + 1, length - 2)));
    }
    return text;
}

std::string Author::expand(std::string mark) {
    if (mark == "id") return std::to_string(ids.at(script_.below(static_cast<uint32_t>(ids.size()))));
    if (mark.front() == '+') {
        flags_.insert(mark.substr(1));
        return "";
    }
    if (mark.back() != '?' && mark.back() != '*') return write(mark);
    uint32_t times = script_.below(mark.back() == '?' ? 2 : 4);
    mark.pop_back();
    std::string text;
    for (; times > 0; --times) text += write(mark);
    return text;
}

}  // namespace fuzz
