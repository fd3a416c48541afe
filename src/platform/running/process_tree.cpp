#include "platform/running/process_tree.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <iterator>
#include <vector>

#include "platform/host.hpp"

namespace quod::process_tree {

std::vector<host::Process> members(std::span<const int> servers) {
  const std::vector<host::Process> others = host::processes();
  std::vector<host::Process> found{{.id = getpid()}};
  for (std::size_t next = 0; next < found.size() && found.size() <= others.size(); ++next) {
    std::ranges::copy_if(
        others, std::back_inserter(found),
        [parent = found[next].id](const host::Process& other) { return other.parent == parent; });
  }
  found.erase(found.begin());
  std::erase_if(found, [&](const host::Process& process) {
    return std::ranges::count(servers, process.id) > 0;
  });
  return found;
}

Usage usage(std::span<const int> servers) {
  Usage total;
  const std::vector<host::Process> all = members(servers);
  for (const host::Process& process : all) {
    total.cpu += process.cpu;
    total.queued = std::max<Seconds>(total.queued, host::time_queued(process.id));
    total.deleted_file_bytes += host::deleted_file_bytes(process.id);
    // Forked processes share pages, which must count once.
    total.memory_bytes +=
        all.size() == 1 ? process.resident_bytes
                        : host::proportional_memory(process.id).value_or(process.resident_bytes);
  }
  return total;
}

Seconds own_busy_time() {
  return host::time_queued(getpid()) + Seconds{static_cast<double>(std::clock()) / CLOCKS_PER_SEC};
}

void end(std::span<const int> servers) {
  while (waitpid(-1, nullptr, WNOHANG) >= 0 && host::child_count() != servers.size()) {
    const std::vector<host::Process> left = members(servers);
    if (left.empty()) {
      return;
    }
    for (const host::Process& process : left) {
      kill(process.id, SIGKILL);
    }
  }
}

}  // namespace quod::process_tree
