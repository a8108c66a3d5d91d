#include "record/rules_text.hpp"

#include <memory>

#include "scenario/load.hpp"

namespace throng {

const std::string& RulesText::of(const Rules& rules) const {
    const std::string* kept = text_.load();
    if (kept != nullptr) return *kept;
    auto made = std::make_unique<const std::string>(stored_json(rules));
    return text_.compare_exchange_strong(kept, made.get()) ? *made.release() : *kept;
}

}  // namespace throng
