#include "cli/supervisor.hpp"

#include <gmp.h>

#include <algorithm>
#include <chrono>
#include <cstdlib>

#include "cli/console.hpp"
#include "platform/host.hpp"
#include "tester/campaign/hunt.hpp"

namespace quod::cli {
namespace {

void* or_give_up(void* memory) {
  if (memory == nullptr) {
    give_up("ran out of memory");
  }
  return memory;
}

}  // namespace

std::optional<std::size_t> memory_limit_bytes(const Arguments& arguments) {
  const auto mib = arguments.integer(memory_limit_parameter.name, {1, 100'000'000});
  return mib ? std::optional{static_cast<std::size_t>(*mib) << 20U} : std::nullopt;
}

unsigned thread_count(const Arguments& arguments) {
  return static_cast<unsigned>(arguments.integer(threads_parameter.name, {1, 1024}).value_or(1));
}

Supervisor::Supervisor(const Arguments& arguments) {
  if (const std::optional<double> seconds = arguments.seconds(time_limit_parameter.name)) {
    budget_.deadline = tester::deadline_after(*seconds);
  }
  budget_.tables = &cache_;
  // Linux does not refuse a search that outgrows the machine: it stalls, and then kills something.
  const std::optional<std::size_t> memory_limit = memory_limit_bytes(arguments);
  budget_.memory_bytes = memory_limit.value_or(host::installed_memory() / 4 * 3);
  // More threads than this would gain nothing, and their stacks can use up a limit on memory.
  budget_.threads =
      std::min(thread_count(arguments), std::max(2 * std::thread::hardware_concurrency(), 4U));
  budget_.on_progress = [quiet_until = tester::deadline_after(0.5)](std::string_view status) {
    if (std::chrono::steady_clock::now() >= quiet_until) {
      show_progress(status);
    }
  };
  if (budget_.deadline || memory_limit) {
    const std::chrono::milliseconds period{memory_limit ? 1 : 20};
    watchdog_ = std::thread{[this, period] { watch(period); }};
  }
}

Supervisor::~Supervisor() {
  if (watchdog_.joinable()) {
    {
      const std::scoped_lock lock{mutex_};
      finished_ = true;
    }
    wake_.notify_one();
    watchdog_.join();
  }
}

void Supervisor::watch(std::chrono::milliseconds period) {
  // A solver that stops by itself can say how far it got, so it is given a moment to do that.
  constexpr std::chrono::milliseconds grace{80};
  std::unique_lock lock{mutex_};
  while (!wake_.wait_for(lock, period, [&] { return finished_; })) {
    if (budget_.deadline && std::chrono::steady_clock::now() >= *budget_.deadline + grace) {
      give_up("gave up at the time limit");
    }
    if (host::memory_in_use() > budget_.memory_bytes) {
      give_up("gave up at the memory limit");
    }
  }
}

void guard_big_number_memory() {
  mp_set_memory_functions([](std::size_t size) { return or_give_up(std::malloc(size)); },
                          [](void* memory, std::size_t, std::size_t size) {
                            return or_give_up(std::realloc(memory, size));
                          },
                          nullptr);
}

}  // namespace quod::cli
