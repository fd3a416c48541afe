// Large arrays get huge pages, which saves most page faults and misses of the TLB. Only the command
// does this: a program that embeds the library keeps its own allocator.
#include <cstdlib>
#include <new>

#include "platform/host.hpp"

// The sanitizers have their own. GCC and clang each have a way to say that they are there.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define QUOD_IS_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define QUOD_IS_SANITIZED
#endif
#endif

#ifndef QUOD_IS_SANITIZED

// NOLINTBEGIN(cppcoreguidelines-no-malloc,cppcoreguidelines-owning-memory,hicpp-no-malloc)
void* operator new(std::size_t bytes) {
  using quod::host::huge_page;
  void* memory = nullptr;
  if (bytes < huge_page) {
    memory = std::malloc(bytes > 0 ? bytes : 1);
  } else if (posix_memalign(&memory, huge_page, bytes) == 0) {
    quod::host::prefer_huge_pages(memory, bytes);
  }
  if (memory == nullptr) {
    throw std::bad_alloc{};
  }
  return memory;
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc,cppcoreguidelines-owning-memory,hicpp-no-malloc)

#endif
