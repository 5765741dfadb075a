#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace tiltcheck {

// Runs tasks on several threads and hands over their results in order, on the caller's thread. A
// task's exception is thrown where its result was due. With one thread, tasks run in submit().
template <typename Result>
class OrderedPool {
 public:
  // submit() waits while more than `backlog` results are outstanding, which bounds memory.
  OrderedPool(int threads, std::size_t backlog, std::function<void(Result)> consume)
      : backlog_(backlog), consume_(std::move(consume)) {
    try {
      for (int i = 0; threads > 1 && i < threads; ++i) workers_.emplace_back([this] { work(); });
    } catch (const std::system_error&) {
      backlog_ = workers_.size();  // The system allows no more threads; those started will do.
    }
  }
  OrderedPool(const OrderedPool&) = delete;
  OrderedPool& operator=(const OrderedPool&) = delete;

  // Drops the tasks that have not started.
  ~OrderedPool() {
    {
      const std::scoped_lock lock(mutex_);
      stopping_ = true;
    }
    changed_.notify_all();
    for (std::thread& worker : workers_) worker.join();
  }

  void submit(std::function<Result()> task) {
    if (workers_.empty()) {
      consume_(task());
      return;
    }
    {
      const std::scoped_lock lock(mutex_);
      results_.push_back(waiting_.emplace_back(std::move(task)).get_future());
    }
    changed_.notify_one();
    consume_down_to(backlog_);
  }

  // Hands over every outstanding result.
  void drain() { consume_down_to(0); }

 private:
  void consume_down_to(std::size_t count) {
    while (results_.size() > count) {
      std::future<Result> next = std::move(results_.front());
      results_.pop_front();
      consume_(next.get());
    }
  }

  void work() {
    while (true) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return stopping_ || !waiting_.empty(); });
      if (stopping_) return;
      std::packaged_task<Result()> task = std::move(waiting_.front());
      waiting_.pop_front();
      lock.unlock();
      task();
    }
  }

  std::size_t backlog_;
  std::function<void(Result)> consume_;
  std::deque<std::future<Result>> results_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::packaged_task<Result()>> waiting_;
  bool stopping_ = false;
  std::vector<std::thread> workers_;
};

}  // namespace tiltcheck
