#include "core/solving/parallel.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace quod {

class Team::Helpers {
 public:
  Helpers() = default;
  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;

  ~Helpers() {
    std::unique_lock lock{mutex_};
    stopping_ = true;
    lock.unlock();
    work_ready_.notify_all();
    for (std::thread& thread : threads_) {
      thread.join();
    }
  }

  void start_threads(std::size_t count) {
    try {
      while (can_start_ && threads_.size() < count) {
        threads_.emplace_back([this, member = threads_.size() + 1] { serve(member); });
      }
    } catch (const std::exception&) {  // The system has no more threads, or no memory for one.
      can_start_ = false;
    }
  }

  void run(std::size_t count, const Task& task) {
    std::unique_lock lock{mutex_};
    round_ = {.task = &task, .count = count, .failed_index = count};
    work_ready_.notify_all();
    take_tasks(0, lock);
    finished_.wait(lock, [this] { return round_.running == 0; });
    if (const Round ended = std::exchange(round_, {}); ended.failure) {
      std::rethrow_exception(ended.failure);
    }
  }

 private:
  struct Round {
    const Task* task = nullptr;
    std::size_t count = 0;
    std::size_t started = 0;
    std::size_t running = 0;
    std::size_t failed_index = 0;
    std::exception_ptr failure{};

    [[nodiscard]] bool has_work() const { return started < count && !failure; }
  };

  void serve(std::size_t member) {
    std::unique_lock lock{mutex_};
    while (!stopping_) {
      take_tasks(member, lock);
      finished_.notify_one();
      work_ready_.wait(lock, [this] { return stopping_ || round_.has_work(); });
    }
  }

  /// The lock is held except while a task runs.
  void take_tasks(std::size_t member, std::unique_lock<std::mutex>& lock) {
    while (round_.has_work()) {
      const Task& task = *round_.task;
      const std::size_t index = round_.started++;
      ++round_.running;
      lock.unlock();
      std::exception_ptr failure;
      try {
        task(index, member);
      } catch (...) {
        failure = std::current_exception();
      }
      lock.lock();
      --round_.running;
      if (failure && index < round_.failed_index) {
        round_.failed_index = index;
        round_.failure = std::move(failure);
      }
    }
  }

  std::vector<std::thread> threads_;
  bool can_start_ = true;

  std::mutex mutex_;
  std::condition_variable work_ready_;
  std::condition_variable finished_;
  Round round_;
  bool stopping_ = false;
};

Team::Team(const Budget& budget, std::size_t largest)
    : size_{std::clamp<std::size_t>(budget.threads, 1, largest)} {}

Team::~Team() = default;

void Team::run(std::size_t count, const Task& task) {
  const std::size_t members = std::min(size_, count);
  if (members <= 1) {
    for (std::size_t index = 0; index < count; ++index) {
      task(index, 0);
    }
    return;
  }
  if (!helpers_) {
    helpers_ = std::make_unique<Helpers>();
  }
  helpers_->start_threads(members - 1);
  helpers_->run(count, task);
}

}  // namespace quod
