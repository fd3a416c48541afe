#pragma once

#include <cstddef>

namespace quod {

/// The memory that this process holds now, not counting its program file; 0 if it cannot be known.
[[nodiscard]] std::size_t memory_in_use();

/// Keeps freed memory for the next dataset: giving it back and faulting it in again costs more
/// than many solvers do.
void keep_freed_memory();

}  // namespace quod
