// The files of viewer/ and a match's data, joined into one page.
#pragma once

#include <string>
#include <string_view>

namespace throng::cli {

std::string page_html(std::string_view scene_json, std::string_view shapes, std::string_view land,
                      std::string_view totals, std::string_view tracks);

}  // namespace throng::cli
