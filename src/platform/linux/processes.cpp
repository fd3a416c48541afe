#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <optional>
#include <sstream>
#include <string>

#include "core/text/numbers.hpp"
#include "platform/host.hpp"

namespace quod::host {
namespace {

// The fields after the name in /proc/PID/stat, as proc(5) lists them.
std::optional<Process> read_process(const std::filesystem::path& folder) {
  constexpr std::size_t parent_field = 1;
  constexpr std::size_t first_time_field = 11;  // User and system time, then its reaped children's.
  constexpr std::size_t threads_field = 17;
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
  Process process{.id = *id, .parent = static_cast<pid_t>(number(parent_field))};
  for (std::size_t field = first_time_field; field < first_time_field + 4; ++field) {
    process.cpu += std::chrono::duration<double>{static_cast<double>(number(field)) /
                                                 static_cast<double>(sysconf(_SC_CLK_TCK))};
  }
  process.resident_bytes = static_cast<std::size_t>(number(resident_field) * sysconf(_SC_PAGESIZE));
  process.threads = static_cast<std::size_t>(number(threads_field));
  return process;
}

}  // namespace

std::vector<Process> processes() {
  std::vector<Process> all;
  std::error_code error;
  for (std::filesystem::directory_iterator item{"/proc", error}, end; item != end;
       item.increment(error)) {
    if (const std::optional<Process> process = read_process(item->path())) {
      all.push_back(*process);
    }
  }
  return all;
}

std::optional<std::size_t> child_count() {
  std::size_t count = 0;
  for (const auto& thread : std::filesystem::directory_iterator{"/proc/self/task"}) {
    std::ifstream list{thread.path() / "children"};
    if (!list) {
      return std::nullopt;
    }
    count += static_cast<std::size_t>(std::distance(std::istream_iterator<int>{list}, {}));
  }
  return count;
}

bool is_thread_of(int thread, int process) {
  return access(concat("/proc/", process, "/task/", thread).c_str(), F_OK) == 0;
}

std::optional<std::size_t> proportional_memory(int process) {
  std::ifstream totals{concat("/proc/", process, "/smaps_rollup")};
  for (std::string word; totals >> word;) {
    if (std::size_t kib = 0; word == "Pss:" && totals >> kib) {
      return kib << 10U;
    }
  }
  return std::nullopt;
}

std::uint64_t deleted_file_bytes(int process) {
  constexpr std::uint64_t block = 512;
  std::uint64_t bytes = 0;
  std::vector<ino_t> counted;
  std::error_code gone;
  for (std::filesystem::directory_iterator link{concat("/proc/", process, "/fd"), gone}, end;
       link != end; link.increment(gone)) {
    struct stat status{};
    if (stat(link->path().c_str(), &status) == 0 && status.st_nlink == 0 &&
        !std::filesystem::read_symlink(*link, gone).native().starts_with("/memfd:") &&
        std::ranges::count(counted, status.st_ino) == 0) {
      counted.push_back(status.st_ino);
      bytes += static_cast<std::uint64_t>(status.st_blocks) * block;
    }
  }
  return bytes;
}

std::string own_program() {
  return std::filesystem::read_symlink("/proc/self/exe");
}

// A runtime may do its work on any of its threads.
std::chrono::nanoseconds time_queued(int process) {
  std::int64_t longest = 0;
  std::error_code gone;
  for (std::filesystem::directory_iterator
           thread{"/proc/" + std::to_string(process) + "/task", gone},
       end;
       thread != end; thread.increment(gone)) {
    std::int64_t running = 0;
    std::int64_t queued = 0;
    std::ifstream{thread->path() / "schedstat"} >> running >> queued;
    longest = std::max(longest, queued);
  }
  return std::chrono::nanoseconds{longest};
}

void adopt_orphans() {
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

std::size_t peak_memory_bytes(const rusage& used) {
  constexpr std::size_t unit = 1024;
  return static_cast<std::size_t>(used.ru_maxrss) * unit;
}

std::string_view signal_abbreviation(int signal) {
  const char* name = sigabbrev_np(signal);
  return name != nullptr ? name : "";
}

}  // namespace quod::host
