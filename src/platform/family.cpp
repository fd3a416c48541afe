#include "platform/family.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>
#include <vector>

#include "core/numbers.hpp"

namespace quod::family {
namespace {

struct Relative {
  pid_t id = 0;
  pid_t parent = 0;
  Usage usage;
};

// The fields after the name in /proc/PID/stat, as proc(5) lists them.
std::optional<Relative> read_relative(const std::filesystem::path& folder) {
  constexpr std::size_t parent_field = 1;
  constexpr std::size_t first_time_field = 11;  // User and system time, then its reaped children's.
  constexpr std::size_t resident_field = 21;
  const std::optional<pid_t> id = parse_number<pid_t>(folder.filename().string());
  std::string line;
  if (!id || !std::getline(std::ifstream{folder / "stat"}, line)) {
    return std::nullopt;
  }
  std::istringstream rest{line.substr(line.rfind(')') + 1)};
  const std::vector<std::string> fields{std::istream_iterator<std::string>{rest}, {}};
  const auto number = [&](std::size_t field) {
    return field < fields.size() ? parse_integer(fields[field]).value_or(0) : 0;
  };
  Relative relative{.id = *id, .parent = static_cast<pid_t>(number(parent_field)), .usage = {}};
  for (std::size_t field = first_time_field; field < first_time_field + 4; ++field) {
    relative.usage.cpu +=
        Seconds{static_cast<double>(number(field)) / static_cast<double>(sysconf(_SC_CLK_TCK))};
  }
  relative.usage.memory_bytes =
      static_cast<std::size_t>(number(resident_field) * sysconf(_SC_PAGESIZE));
  return relative;
}

std::vector<Relative> descendants() {
  std::vector<Relative> others;
  std::error_code error;
  for (std::filesystem::directory_iterator item{"/proc", error}, end; item != end;
       item.increment(error)) {
    if (const std::optional<Relative> relative = read_relative(item->path())) {
      others.push_back(*relative);
    }
  }
  std::vector<Relative> found{{.id = getpid(), .usage = {}}};
  for (std::size_t next = 0; next < found.size() && found.size() <= others.size(); ++next) {
    std::ranges::copy_if(
        others, std::back_inserter(found),
        [parent = found[next].id](const Relative& other) { return other.parent == parent; });
  }
  found.erase(found.begin());
  return found;
}

// A runtime may do its work on any of its threads.
Seconds time_queued(pid_t id) {
  std::int64_t longest = 0;
  std::error_code gone;
  for (std::filesystem::directory_iterator thread{"/proc/" + std::to_string(id) + "/task", gone},
       end;
       thread != end; thread.increment(gone)) {
    std::int64_t running = 0;
    std::int64_t queued = 0;
    std::ifstream{thread->path() / "schedstat"} >> running >> queued;
    longest = std::max(longest, queued);
  }
  return std::chrono::nanoseconds{longest};
}

}  // namespace

void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

Usage usage() {
  Usage total;
  for (const Relative& relative : descendants()) {
    total.cpu += relative.usage.cpu;
    total.queued = std::max(total.queued, time_queued(relative.id));
    total.memory_bytes = std::max(total.memory_bytes, relative.usage.memory_bytes);
  }
  return total;
}

Seconds own_busy_time() {
  return time_queued(getpid()) + Seconds{static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

void end() {
  while (waitpid(-1, nullptr, WNOHANG) >= 0) {
    for (const Relative& relative : descendants()) {
      kill(relative.id, SIGKILL);
    }
  }
}

}  // namespace quod::family
