// Somebody's program, as it lies on disk and when it is ready to run.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/input/faults.hpp"
#include "platform/running/process.hpp"
#include "tester/toolchain/languages.hpp"

namespace quod::tester {

/// The fault is the source's, not the machine's.
class CompileError : public UsageError {
 public:
  using UsageError::UsageError;
};

/// What a program may read beyond the system and its own files. The paths are real ones.
struct Trust {
  /// It is one of the problem's own programs.
  bool is_part = false;
  Paths granted{};
  /// Kept from it even where they lie in a granted folder, or beside its source.
  Paths hidden{};
};

/// Texts by their names.
using NamedTexts = std::map<std::string, std::string>;

/// What a problem's layout supplies to each program that is built for it.
struct BuildContext {
  std::vector<std::filesystem::path> include_folders{};
  /// Headers that are made, not stored. Both `NAME` and `../NAME` find them.
  NamedTexts headers{};
  /// What the judge defines when it compiles C or C++, such as `BOJ`.
  std::vector<std::string> macros{};
  /// What replaces each `{{NAME}}`.
  NamedTexts constants{};
  /// Only the sources below it get the constants: `v{{n}}` in a contestant's own is C++.
  std::filesystem::path package{};
};

struct ProgramSource {
  /// A source file, a folder of them, or an executable.
  std::filesystem::path path;
  /// A key of the table; without one, the file's name tells.
  std::string language{};
  /// Such as `gnu++17`, for C or C++.
  std::string standard{};
  /// Added to the language's usual flags.
  std::optional<std::string> flags{};
  /// Files that are copied beside it before it is built.
  std::vector<std::filesystem::path> companions{};
  /// All that this folder holds is added too, subfolders included. Its files replace the source's
  /// own, and lie in the working folder of each run.
  std::filesystem::path included_folder{};
  bool sanitized = false;
  /// See tracing.hpp.
  bool traced = false;
};

struct Program {
  /// `{memory}` in a word stands for the memory limit, in MiB.
  std::vector<std::string> command;
  /// Null for an executable or a command.
  const Language* language = nullptr;
  /// The newer standard that its source needed, if any.
  std::string standard{};
  /// Changes whenever its sources do.
  std::string identity{};
  /// The user's own files that it was built from.
  std::vector<std::filesystem::path> dependencies{};
  /// What each run starts from.
  RunRequest settings{};
  /// It has fork_server.c in it.
  bool is_own_server = false;
  /// Files of which each run gets its own copy.
  NamedTexts copied_files{};
  /// Before the real path of each source that was copied.
  std::string copy_prefix{};

  /// `limits` are the program's own; its runtime's memory is added.
  [[nodiscard]] RunRequest request(std::string_view input, const RunLimits& limits,
                                   std::span<const std::string> arguments = {}) const;
};

/// The start of a source that is one file; else empty.
[[nodiscard]] std::string text_of_source(const std::filesystem::path& path);

/// Whether it is a binary or a `#!` script that may be run. On some disks every file has the bit.
[[nodiscard]] bool is_executable_program(const std::filesystem::path& path);

/// Completes "the program ..." for a run that did not end well: "was killed by SIGSEGV".
[[nodiscard]] std::string describe_ending(const ProcessRun& run, const RunLimits& limits);

/// Such as "it tried to read /x, which a confined program may not"; empty if it tried nothing.
[[nodiscard]] std::string describe_attempt(const ProcessRun& run);

/// Throws UsageError if the run failed for want of this machine's disk or of quod's own limits.
void require_sound_machine(const ProcessRun& run, std::string_view messages);

[[nodiscard]] std::string with_constants(std::string text, const NamedTexts& constants);

}  // namespace quod::tester
