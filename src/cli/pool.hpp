// A few threads that share a world's tasks with the thread that steps it.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

#include "throng/throng.h"

namespace throng::cli {

class Pool {
public:
    // `threads` counts the caller's. The others start with the first tasks, so a small world has none.
    explicit Pool(uint32_t threads) : helper_count_(threads - 1) {}
    ~Pool();
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;

    // The pool must outlive the world, and serves one at a time.
    void lend_to(throng_world_def& def);

private:
    void run(throng_task_fn task, void* data, uint32_t count);
    void start_helpers();
    void take_tasks();
    // False once the pool is closing.
    bool wait_for_tasks();

    uint32_t helper_count_;
    std::vector<std::thread> helpers_;

    // Read only by a thread that has claimed a task, and written only while none is unfinished.
    throng_task_fn task_ = nullptr;
    void* data_ = nullptr;
    uint32_t count_ = 0;

    std::atomic<uint32_t> unclaimed_ = 0;
    std::atomic<uint32_t> unfinished_ = 0;
    std::atomic<bool> closing_ = false;
    std::mutex mutex_;
    std::condition_variable wake_;
};

}  // namespace throng::cli
