/* The hooks of -fsanitize-coverage=trace-pc,trace-cmp. tracing.hpp describes what they write. */
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/syscall.h>

/* By number, since a contestant's program may have a function called `write`. */
long syscall(long number, ...);

enum { table_bits = 13, slots = 1 << table_bits, most_keys = slots * 3 / 4, first_comparison = 16 };

static struct {
  uint32_t key;
  uint32_t count;
} table[slots];
static uint16_t used[slots];
static unsigned keys;
static uint64_t steps;

static void note(const void* site, unsigned kind) {
  const uint32_t key = (uint32_t)(uintptr_t)site << 8 | kind;
  unsigned slot = key * 2654435761U >> (32 - table_bits);
  while (table[slot].key != key && table[slot].key != 0) {
    slot = (slot + 1) % slots;
  }
  if (table[slot].key == 0) {
    if (keys >= most_keys) {
      return;
    }
    table[slot].key = key;
    used[keys++] = (uint16_t)slot;
  }
  ++table[slot].count;
}

static unsigned bit_length(uint64_t value) {
  return value == 0 ? 0 : 64 - (unsigned)__builtin_clzll(value);
}

static void compare(const void* site, int64_t left, int64_t right) {
  const uint64_t gap = left < right ? (uint64_t)right - (uint64_t)left : (uint64_t)left - (uint64_t)right;
  note(site, first_comparison + 2 * bit_length(bit_length(gap)) + (left < right));
}

void __sanitizer_cov_trace_pc(void) {
  ++steps;
  note(__builtin_return_address(0), 0);
}

#define COMPARISON(name, type)                                        \
  void __sanitizer_cov_trace_##name(type left, type right) {          \
    compare(__builtin_return_address(0), left, right);                \
  }
COMPARISON(cmp1, int8_t)
COMPARISON(cmp2, int16_t)
COMPARISON(cmp4, int32_t)
COMPARISON(cmp8, int64_t)
COMPARISON(const_cmp1, int8_t)
COMPARISON(const_cmp2, int16_t)
COMPARISON(const_cmp4, int32_t)
COMPARISON(const_cmp8, int64_t)

void __sanitizer_cov_trace_cmpd(double left, double right) {
  compare(__builtin_return_address(0), left > right, left < right);
}

void __sanitizer_cov_trace_cmpf(float left, float right) {
  compare(__builtin_return_address(0), left > right, left < right);
}

/* Each case is a block of its own already. */
void __sanitizer_cov_trace_switch(uint64_t value, const uint64_t* cases) {
  (void)value;
  (void)cases;
}

__attribute__((destructor(101))) static void write_trace(void) {
  static char text[12 * slots];
  int length = sprintf(text, "%llu", (unsigned long long)steps);
  for (unsigned index = 0; index < keys; ++index) {
    uint32_t feature = table[used[index]].key;
    if (feature % 256 == 0) {
      const unsigned bucket = bit_length(table[used[index]].count);
      feature += bucket < 8 ? bucket : 8;
    }
    length += sprintf(text + length, " %u", feature);
  }
  const long file = syscall(SYS_openat, AT_FDCWD, "quod.trace", O_WRONLY | O_CREAT, 0600);
  syscall(SYS_write, file, text, length);
}
