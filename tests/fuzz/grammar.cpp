#include "fuzz/grammar.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <sstream>

#include "fuzz/checks.hpp"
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

std::string Author::choose_key(const std::string& definition) {
    static const throng::Json schema = throng::parse_json(get_text(throng_scenario_get_schema));
    std::vector<std::pair<std::string, const throng::Json*>> numbers;
    for (const throng::Json& property : schema["definitions"][definition]["properties"].items) {
        const std::string& link = property["$ref"].text;
        const throng::Json& key =
            link.empty() ? property : schema["definitions"][link.substr(link.rfind('/') + 1)];
        if (key.find("maximum") != nullptr) numbers.emplace_back(property.key, &key);
    }
    const auto& [name, key] = numbers.at(script_.below(static_cast<uint32_t>(numbers.size())));
    key_ = key;
    return name;
}

std::string Author::choose_value() {
    const double least = (*key_)["minimum"].number.value;
    const double most = (*key_)["maximum"].number.value;
    const double value = std::clamp(script_.one_of({least, least, most, most, most, 0.0, 1e-44, 1e-20, 1e-3,
                                                    0.1, 0.5, 1.0, 3.0, 20.0, 300.0}),
                                    least, most);
    return throng::one_line(
        throng::Json::of_number((*key_)["type"].text == "integer" ? std::round(value) : value));
}

std::string Author::expand(std::string mark) {
    if (mark == "id") return std::to_string(ids.at(script_.below(static_cast<uint32_t>(ids.size()))));
    if (mark.starts_with("key:")) return choose_key(mark.substr(4));
    if (mark == "value") return choose_value();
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
