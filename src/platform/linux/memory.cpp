#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <charconv>

#if __has_include(<malloc.h>)
#include <malloc.h>
#endif

#include "platform/host.hpp"

namespace quod::host {

std::size_t memory_in_use() {
  const int descriptor = open("/proc/self/statm", O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) {
    return 0;
  }
  std::array<char, 128> text{};
  const ssize_t length = read(descriptor, text.data(), text.size() - 1);
  close(descriptor);
  std::array<std::size_t, 3> pages{};  // Mapped, resident, and resident from files.
  const char* next = text.data();
  for (std::size_t& count : pages) {
    if (next < text.data() + length) {
      next = std::from_chars(next, text.data() + length, count).ptr + 1;
    }
  }
  return (pages[1] - pages[2]) * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

std::size_t installed_memory() {
  return static_cast<std::size_t>(sysconf(_SC_PHYS_PAGES)) *
         static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
}

void prefer_huge_pages(void* memory, std::size_t bytes) {
  madvise(memory, bytes, MADV_HUGEPAGE);
}

void keep_freed_memory() {
#ifdef M_TRIM_THRESHOLD
  constexpr int kept_bytes = 8 << 20;
  mallopt(M_TRIM_THRESHOLD, kept_bytes);
  mallopt(M_MMAP_THRESHOLD, kept_bytes / 2);
#endif
}

}  // namespace quod::host
