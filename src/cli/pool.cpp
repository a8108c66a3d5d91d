#include "pool.hpp"

#include <chrono>

namespace throng::cli {
namespace {

// The next tasks of a tick usually come sooner than a sleeping thread could be woken.
constexpr std::chrono::microseconds spin_time{1000};

}  // namespace

Pool::~Pool() {
    {
        const std::lock_guard lock(mutex_);
        closing_ = true;
    }
    wake_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
}

void Pool::lend_to(throng_world_def& def) {
    if (helper_count_ == 0) return;
    def.task_context = this;
    def.run_tasks = [](void* pool, throng_task_fn task, void* data, uint32_t count) {
        static_cast<Pool*>(pool)->run(task, data, count);
    };
}

void Pool::run(throng_task_fn task, void* data, uint32_t count) {
    if (helpers_.size() < helper_count_) start_helpers();
    task_ = task;
    data_ = data;
    count_ = count;
    unfinished_ = count;
    {
        const std::lock_guard lock(mutex_);
        unclaimed_ = count;
    }
    wake_.notify_all();
    take_tasks();
    while (unfinished_ != 0) std::this_thread::yield();
}

void Pool::start_helpers() {
    try {
        while (helpers_.size() < helper_count_) {
            helpers_.emplace_back([this] {
                while (wait_for_tasks()) take_tasks();
            });
        }
    } catch (const std::exception&) {
        // Fewer threads give the same result.
        helper_count_ = static_cast<uint32_t>(helpers_.size());
    }
}

void Pool::take_tasks() {
    for (uint32_t left = unclaimed_; left != 0;) {
        if (!unclaimed_.compare_exchange_weak(left, left - 1)) continue;
        task_(data_, count_ - left);
        --unfinished_;
        left = unclaimed_;
    }
}

bool Pool::wait_for_tasks() {
    const auto is_needed = [this] { return unclaimed_ != 0 || closing_; };
    const auto bedtime = std::chrono::steady_clock::now() + spin_time;
    while (!is_needed()) {
        if (std::chrono::steady_clock::now() < bedtime) {
            std::this_thread::yield();
        } else {
            std::unique_lock lock(mutex_);
            wake_.wait(lock, is_needed);
        }
    }
    return !closing_;
}

}  // namespace throng::cli
