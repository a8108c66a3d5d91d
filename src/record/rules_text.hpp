// A world's rules in their stored form, which costs far more to write than its state does.
#pragma once

#include <atomic>
#include <string>

#include "rules/rules.hpp"

namespace throng {

// Written on first use, and then kept.
class RulesText {
public:
    RulesText() = default;
    ~RulesText() { forget(); }
    RulesText(const RulesText&) = delete;
    RulesText& operator=(const RulesText&) = delete;

    // Always of the same rules, until forget(). Threads may ask at once.
    [[nodiscard]] const std::string& of(const Rules& rules) const;
    void forget() noexcept { delete text_.exchange(nullptr); }

private:
    mutable std::atomic<const std::string*> text_ = nullptr;
};

}  // namespace throng
