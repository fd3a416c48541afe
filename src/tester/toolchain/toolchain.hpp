// Builds and runs other people's programs.
#pragma once

#include <atomic>
#include <mutex>
#include <string>
#include <vector>

#include "tester/toolchain/cache.hpp"
#include "tester/toolchain/program.hpp"
#include "tester/toolchain/system_access.hpp"

namespace quod::tester {

/// Safe to use from several threads. Make it before starting any, since it forks.
class Toolchain {
 public:
  /// Each thread may run two programs at once. Throws UsageError if it cannot confine them.
  Toolchain(unsigned threads, bool confines)
      : confines_{confines}, launchers_{2 * std::size_t{threads}, confines} {}

  [[nodiscard]] const Languages& languages() const { return languages_; }
  [[nodiscard]] LauncherPool& launchers() { return launchers_; }
  [[nodiscard]] Cache& cache() { return cache_; }

  /// Null for an executable, or a folder with its own scripts. Throws CompileError.
  [[nodiscard]] const Language* language_of(const ProgramSource& source) const;
  /// "Compiling with: g++ -O2"; empty if it has no language.
  [[nodiscard]] std::string describe_build(const ProgramSource& source) const;
  /// A line for the user's shell that runs the source on that file in a debugger; empty if none is
  /// known.
  [[nodiscard]] std::string debugger_line(const ProgramSource& source, const BuildContext& context,
                                          const std::filesystem::path& input) const;
  /// The program lasts as long as the toolchain. Throws CompileError, UsageError or FileError.
  [[nodiscard]] Program build(const ProgramSource& source, const BuildContext& context,
                              const Trust& trust);
  /// What `build` has taken so far.
  [[nodiscard]] Seconds building_time() const {
    return std::chrono::nanoseconds{building_nanoseconds_};
  }
  /// A command of the user's. It runs in a scratch folder too, with links to the current folder's
  /// programs and folders, and copies of the other files that it names.
  [[nodiscard]] Program command(std::vector<std::string> words, const Trust& trust) const;

 private:
  friend class Build;

  /// Made on first use, since it looks for every language's tools.
  [[nodiscard]] const SystemAccess& system() const;

  /// The start of every request of a program that has that trust, and may read those paths too.
  [[nodiscard]] RunRequest confined(const Trust& trust, const Paths& readable,
                                    const Paths& writable = {}) const;

  /// Compiles that file of this folder in `folder`, through the cache. False if that fails.
  bool build_support_file(const std::string& name, std::vector<std::string> compiler,
                          const std::filesystem::path& folder);

  /// The flags that make the compiler read a precompiled form of the headers that the source starts
  /// with; none if there is no such header.
  std::vector<std::string> precompiled_header_flags(
      std::string_view source, const std::vector<std::string>& compiler,
      const std::vector<std::filesystem::path>& include_folders);

  bool confines_;
  LauncherPool launchers_;
  Languages languages_;
  mutable std::unique_ptr<const SystemAccess> system_;
  mutable std::once_flag has_system_;
  Cache cache_;
  ScratchFolder scratch_;
  std::atomic<unsigned> builds_ = 0;
  std::atomic<std::int64_t> building_nanoseconds_ = 0;
  std::mutex precompiling_;
};

/// The first of the tools that is on the PATH. Throws UsageError.
[[nodiscard]] std::filesystem::path installed_tool(const std::vector<std::string>& tools,
                                                   const Language& language);
[[nodiscard]] std::vector<std::string> flags_for(const ProgramSource& source,
                                                 const Language& language);

}  // namespace quod::tester
