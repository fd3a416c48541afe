// How judges compile and run each language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace quod::lab {

struct Language {
  enum class Kind : std::uint8_t { native, java, script };

  std::string_view name;
  Kind kind;
  std::vector<std::string_view> extensions;
  /// The compiler or interpreter: the first of these that is installed.
  std::vector<std::string_view> tools;
  /// What `--flags` replaces.
  std::string_view flags;
  /// Arguments that come after the source.
  std::string_view libraries{};
  /// For a script: the arguments that check its syntax without running it.
  std::vector<std::string_view> syntax_check{};
  bool has_sanitizers = false;
  /// What the language's own runtime holds, which judges allow on top of the memory limit.
  std::size_t runtime_mib = 0;
  /// Runs to spend on shrinking: fewer where each run is slow to start.
  std::uint64_t shrink_runs = 0;
};

/// By the file's extension. Throws UsageError.
[[nodiscard]] const Language& language_of(const std::filesystem::path& source);

}  // namespace quod::lab
