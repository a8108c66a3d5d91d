// Keeping a person informed during a long job.
#pragma once

#include <chrono>
#include <string>

namespace throng::cli {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
    }

private:
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

// One line on standard error that rewrites itself and is wiped at the end. It shows only on a terminal,
// and only once the job has proved long.
class Progress {
public:
    Progress();
    ~Progress();
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    [[nodiscard]] bool is_due() const { return on_terminal_ && watch_.seconds() >= next_at_; }
    void show(const std::string& line);

private:
    bool on_terminal_;
    Stopwatch watch_;
    double next_at_ = 0.5;  // seconds
    int width_ = 0;
};

// Makes standard input and output carry bytes unchanged, and a console show UTF-8. Only Windows needs it.
void prepare_standard_streams();

// Whether standard error is one.
bool is_on_terminal();

// A line on standard error.
void note(const std::string& message);

}  // namespace throng::cli
