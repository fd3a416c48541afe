#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "lab/languages.hpp"
#include "platform/process.hpp"

namespace quod::lab {

struct SourceFile {
  std::string path;
  /// Replaces the language's usual flags.
  std::optional<std::string> flags{};
};

/// The user's solution, ready to run.
class Candidate {
 public:
  explicit Candidate(std::vector<std::string> command);

  /// Compiles it, after passing the command to `show`. Throws UsageError or FileError.
  Candidate(SourceFile source, std::size_t memory_limit_bytes, Launcher& launcher,
            const std::function<void(std::string_view)>& show);

  [[nodiscard]] const std::vector<std::string>& command() const { return command_; }
  [[nodiscard]] std::size_t runtime_bytes() const;
  [[nodiscard]] std::uint64_t shrink_runs() const;

  /// What the sanitizers find when a C or C++ source runs on the input; empty if nothing.
  [[nodiscard]] std::string sanitizer_findings(std::string_view input, Launcher& launcher) const;

 private:
  [[nodiscard]] std::vector<std::string> tool_with_flags() const;
  [[nodiscard]] std::vector<std::string> native_build(std::string_view program,
                                                      std::string_view extra_flags) const;

  SourceFile source_;
  const Language* language_ = nullptr;
  ScratchFolder folder_;
  std::vector<std::string> command_;
};

}  // namespace quod::lab
