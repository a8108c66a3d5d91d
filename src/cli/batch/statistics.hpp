// Estimates with 95% confidence intervals, kept in room that does not grow with the sample.
#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace throng::cli {

struct Interval {
    double low;
    double high;
};

// It has no value for an empty sample, and no interval for one that is too small.
struct Estimate {
    std::optional<double> value;
    std::optional<Interval> interval;

    [[nodiscard]] bool is_clear_of_zero() const {
        return interval && (interval->low > 0 || interval->high < 0);
    }
};

// A share, with Wilson's score interval.
Estimate rate_of(uint64_t hits, uint64_t trials);

// A mean, with Student's interval.
class Mean {
public:
    void add(double sample);
    [[nodiscard]] Estimate estimate() const;

private:
    uint64_t count_ = 0;
    double mean_ = 0;
    double squares_ = 0;  // of the distances from the mean
};

// How a share changes between the two halves of each pair, with Agresti and Min's interval.
class RateChange {
public:
    void add(bool before, bool after);
    [[nodiscard]] Estimate estimate() const;

private:
    uint64_t pairs_ = 0;
    uint64_t gained_ = 0;
    uint64_t lost_ = 0;
};

// Exact quantiles. It grows only with the number of different samples.
class Quantiles {
public:
    void add(double sample);
    // `share` is from 0 to 1. Between two samples it interpolates.
    [[nodiscard]] std::optional<double> at(double share) const;

private:
    [[nodiscard]] double sample_at(uint64_t rank) const;

    std::map<double, uint64_t> counts_;
    uint64_t count_ = 0;
};

}  // namespace throng::cli
