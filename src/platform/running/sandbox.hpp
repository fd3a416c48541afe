// The kernel's means of confining a program. linux/ implements them with Landlock, which guards
// the files, and seccomp, which guards all else.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "platform/descriptor.hpp"
#include "platform/running/process.hpp"

namespace quod::sandbox {

/// Why programs cannot be confined here; empty if they can.
[[nodiscard]] std::string missing_support();

/// Rules that allow these paths and no others. A path that does not exist is left out.
[[nodiscard]] Descriptor make_file_rules(const Access& access);

/// Puts this thread and all that it starts under the rules, for good. It allocates nothing.
[[nodiscard]] bool obey_file_rules(int rules);

/// A system call that waits for an answer.
struct Call {
  enum class Kind : std::uint8_t {
    // Any answer to these two is safe, since the file rules still apply.
    read,
    write,
    change_mode,  // `number` is the mode.
    signal,       // `number` is the target, as `kill` takes it.
    network,
    local_socket,
    new_process,
    new_thread,
    new_namespace,
  };

  Kind kind = Kind::read;
  std::uint64_t id = 0;
  int thread = 0;
  /// Absolute; empty if it cannot be known.
  std::filesystem::path path{};
  int number = 0;
};

/// Refuses the system calls that no contest program needs, and makes a Call of those that must be
/// looked at. Without `confines` it refuses nothing, and only reports the files that are opened.
class CallFilter {
 public:
  explicit CallFilter(bool confines);

  /// For this thread and all that it starts, which also lose root's privileges. The thread must
  /// open no file afterwards. Returns the errno value, or 0.
  int install();
  /// From that thread: like vfork, and with no Call. Returns the child's id, or -1.
  int start_child(int (*function)(void*), void* argument) const;

  // The rest is for another thread.

  /// Becomes readable when a Call waits.
  [[nodiscard]] int listener() const { return listener_.number(); }
  /// Empty if the caller has been killed meanwhile.
  [[nodiscard]] std::optional<Call> receive() const;
  void let_through(const Call& call) const;
  /// The call does nothing, and fails with that errno value unless it is 0.
  void answer(const Call& call, int error) const;

 private:
  bool confines_;
  /// Marks the calls of `start_child`. No child can read it.
  std::uint64_t cookie_;
  std::string program_;
  Descriptor listener_;
};

/// Whether runtimes look for that file as a matter of course, and do without it.
[[nodiscard]] bool is_routine(const Call& call);

/// Changes the mode of the file that the path leads to, only if that lies in one of the folders.
[[nodiscard]] bool change_mode_within(const std::filesystem::path& path, int mode,
                                      const Paths& folders);

}  // namespace quod::sandbox
