#include "batch/statistics.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace throng::cli {
namespace {

constexpr double z = 1.959963984540054;  // 97.5% of a normal distribution lies below it

// The same point of Student's distribution. Past the table, the series is good to 0.001.
double student_t(uint64_t freedom) {
    constexpr std::array<double, 9> few{12.7062, 4.3027, 3.1824, 2.7764, 2.5706,
                                        2.4469,  2.3646, 2.3060, 2.2622};
    if (freedom <= few.size()) return few.at(static_cast<size_t>(freedom - 1));
    const double inverse = 1 / static_cast<double>(freedom);
    return z + inverse * (2.3723 + inverse * (2.8225 + inverse * 2.5558));
}

}  // namespace

Estimate rate_of(uint64_t hits, uint64_t trials) {
    if (trials == 0) return {};
    const auto n = static_cast<double>(trials);
    const auto x = static_cast<double>(hits);
    const double centre = (x + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(x * (n - x) / n + z * z / 4) / (n + z * z);
    return {x / n, Interval{hits == 0 ? 0 : centre - reach, hits == trials ? 1 : centre + reach}};
}

void Mean::add(double sample) {
    const double step = sample - mean_;
    mean_ += step / static_cast<double>(++count_);
    squares_ += step * (sample - mean_);
}

Estimate Mean::estimate() const {
    if (count_ == 0) return {};
    if (count_ == 1) return {mean_, std::nullopt};
    const auto n = static_cast<double>(count_);
    const double reach = student_t(count_ - 1) * std::sqrt(squares_ / (n - 1) / n);
    return {mean_, Interval{mean_ - reach, mean_ + reach}};
}

void RateChange::add(bool before, bool after) {
    ++pairs_;
    gained_ += after && !before ? 1 : 0;
    lost_ += before && !after ? 1 : 0;
}

// Half a pair is added to each of the four outcomes, so the interval never shrinks to nothing.
Estimate RateChange::estimate() const {
    if (pairs_ == 0) return {};
    const double net = static_cast<double>(gained_) - static_cast<double>(lost_);
    const auto n = static_cast<double>(pairs_ + 2);
    const double reach = z * std::sqrt(static_cast<double>(gained_ + lost_ + 1) - net * net / n) / n;
    return {net / static_cast<double>(pairs_),
            Interval{std::max(net / n - reach, -1.0), std::min(net / n + reach, 1.0)}};
}

void Quantiles::add(double sample) {
    ++counts_[sample];
    ++count_;
}

std::optional<double> Quantiles::at(double share) const {
    if (count_ == 0) return std::nullopt;
    const double place = share * static_cast<double>(count_ - 1);
    const auto rank = static_cast<uint64_t>(place);
    const double below = sample_at(rank);
    return below + (sample_at(rank + 1) - below) * (place - static_cast<double>(rank));
}

// Counted from 0. Past the end it gives the last.
double Quantiles::sample_at(uint64_t rank) const {
    for (const auto& [sample, count] : counts_) {
        if (rank < count) return sample;
        rank -= count;
    }
    return counts_.rbegin()->first;
}

}  // namespace throng::cli
