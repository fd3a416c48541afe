// Answers the system calls of one run that the call filter holds up.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/running/sandbox.hpp"

namespace quod::monitor {

class Guard {
 public:
  struct Rules {
    /// Null if the program is not confined.
    const Access* access = nullptr;
    RunLimits limits{};
    /// If not null, it becomes the contents of any input file that the program opens in `work`.
    const Descriptor* input = nullptr;
    std::filesystem::path work{};
  };

  Guard(const sandbox::CallFilter& filter, Rules rules)
      : filter_{&filter}, rules_{std::move(rules)} {}

  [[nodiscard]] int listener() const { return filter_->listener(); }
  /// Answers the call that waits. `servers` are the fork servers, which are no part of the run.
  void answer_call(const std::vector<int>& servers);

  /// Completes "it tried to ...", for the last thing that was refused; empty if nothing was.
  [[nodiscard]] const std::string& attempt() const { return attempt_; }
  /// The name under which it looked for its input, if it did so.
  [[nodiscard]] const std::string& input_file() const { return input_file_; }
  [[nodiscard]] bool has_too_many_tasks() const { return has_too_many_tasks_; }

 private:
  void note_file(const sandbox::Call& call);
  void note_input(const std::filesystem::path& path);
  bool may_start(const sandbox::Call& call, const std::vector<int>& servers);
  void refuse(const sandbox::Call& call, std::string attempt);

  const sandbox::CallFilter* filter_;
  Rules rules_;
  std::string attempt_;
  std::string input_file_;
  // Never less than the true numbers, which are counted only when these reach a limit.
  std::size_t processes_ = 1;
  std::size_t threads_ = 1;
  bool has_too_many_tasks_ = false;
};

}  // namespace quod::monitor
