// What quod needs of the system beyond POSIX. linux/ implements it; a port adds a folder like that.
#pragma once

#include <array>
#include <chrono>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

struct pollfd;  // NOLINT(readability-identifier-naming): POSIX named these two.
struct rusage;  // NOLINT(readability-identifier-naming)

namespace quod::host {

/// The memory that this process holds now, not counting its program file; 0 if it cannot be known.
/// Allocates nothing, since it must work when memory has run out.
[[nodiscard]] std::size_t memory_in_use();

[[nodiscard]] std::size_t installed_memory();

/// Keeps freed memory for the next dataset: giving it back and faulting it in again costs more
/// than many solvers do. It may do nothing.
void keep_freed_memory();

inline constexpr std::size_t huge_page = std::size_t{2} << 20U;
/// For a block that is aligned to that. It may do nothing.
void prefer_huge_pages(void* memory, std::size_t bytes);

struct Process {
  int id = 0;
  int parent = 0;
  /// With that of the children that it has reaped.
  std::chrono::duration<double> cpu{};
  std::size_t resident_bytes = 0;
  std::size_t threads = 0;
};

/// All that this user can see.
[[nodiscard]] std::vector<Process> processes();

/// How many children this process has, which is far quicker to learn; empty if it cannot be known.
[[nodiscard]] std::optional<std::size_t> child_count();

[[nodiscard]] bool is_thread_of(int thread, int process);

/// Its resident memory, with each shared page divided among its users. Slow to learn.
[[nodiscard]] std::optional<std::size_t> proportional_memory(int process);

/// The disk space of the files that it has deleted and still has open.
[[nodiscard]] std::uint64_t deleted_file_bytes(int process);

/// The file of the running program.
[[nodiscard]] std::string own_program();

/// The longest that a thread of the process has waited for a processor; 0 if it cannot be known.
[[nodiscard]] std::chrono::nanoseconds time_queued(int process);

/// From now on a descendant whose parent dies becomes this process's child, so none can slip away.
void adopt_orphans();

[[nodiscard]] std::size_t peak_memory_bytes(const rusage& used);

/// "SEGV"; empty if the signal has no name.
[[nodiscard]] std::string_view signal_abbreviation(int signal);

// Both kinds of ends close on exec. These return false and set errno if they fail.
[[nodiscard]] bool open_pipe(std::array<int, 2>& ends);
/// A channel goes both ways, keeps each message whole, and reports when the other end closes.
[[nodiscard]] bool open_channel(std::array<int, 2>& ends);

/// If the other end has closed, the message is lost and no signal is raised.
/// Up to three descriptors go with it.
void send_message(int channel, const void* message, std::size_t bytes,
                  std::span<const int> descriptors = {});
/// False unless a message of exactly that size came. Its descriptors close on exec.
[[nodiscard]] bool receive_message(int channel, void* message, std::size_t bytes,
                                   std::vector<Descriptor>& descriptors);

/// An empty file that has no name and lies in memory. Throws FileError.
[[nodiscard]] Descriptor memory_file();
/// From now on nobody can change a memory file.
void seal(const Descriptor& file);
/// All of a regular file, whose position stays. Throws FileError.
void copy_file(const Descriptor& from, const Descriptor& to);

/// One thread raises a counter, and another waits for that without spinning. Throws FileError.
[[nodiscard]] Descriptor open_counter();
void raise_counter(const Descriptor& counter);
void await_counter(const Descriptor& counter);

/// Like poll, with every signal unblocked for exactly as long as it waits.
void poll_unblocked(std::span<pollfd> sources, std::chrono::nanoseconds timeout);

/// Closes this descriptor and all higher ones.
void close_from(int descriptor);

}  // namespace quod::host
