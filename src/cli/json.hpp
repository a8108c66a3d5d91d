// Short reports as JSON. Lists and objects take values that are JSON already.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace throng::cli {

std::string json_text(std::string_view text);
std::string json_list(const std::vector<std::string>& values);
std::string json_object(const std::vector<std::pair<std::string_view, std::string>>& members);

}  // namespace throng::cli
