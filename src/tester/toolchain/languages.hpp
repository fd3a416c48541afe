// The table of languages: languages.toml, then the user's own file of that name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace quod::tester {

/// What a judge adds to a problem's limits for a slower language.
struct Allowance {
  double factor = 1;
  double seconds = 0;
  double memory_factor = 1;
  double mib = 0;
};

struct Language {
  /// What quod knows of it beyond the table.
  enum class Style : std::uint8_t { plain, c, cpp, java, cpython, cargo };

  std::string key;
  std::string name = key;
  std::vector<std::string> extensions{};
  /// A word that chooses it in a `#!` line.
  std::string first_line{};
  /// The compiler or interpreter: the first of these that is installed.
  std::vector<std::string> tools{};
  std::vector<std::string> flags{};
  std::vector<std::string> include_paths{};
  /// What confined programs may read beyond its tools' own folders. `~/` is the user's home.
  std::vector<std::string> readable{};
  /// NAME=VALUE, or the NAME of a variable to pass on. The folders that one names may be read.
  std::vector<std::string> environment{};
  // Commands with placeholders. A script has `check`, which tests its syntax, and no `compile`.
  std::vector<std::string> compile{};
  std::vector<std::string> check{};
  std::vector<std::string> run{};
  /// For the user's shell. It is only shown.
  std::string debug{};
  Style style = Style::plain;
  /// For a compiler that has rules about file names.
  bool compiles_copy = false;
  /// What the language's own runtime holds, which judges allow on top of the memory limit.
  std::size_t runtime_mib = 0;
  /// Runs to spend on shrinking: fewer where each run is slow to start.
  std::uint64_t shrink_runs = 2000;
  std::map<std::string, Allowance, std::less<>> allowances{};

  [[nodiscard]] bool is_c_or_cpp() const { return style == Style::c || style == Style::cpp; }
};

class Languages {
 public:
  /// Throws UsageError for a fault in the user's file.
  Languages();

  /// By its `#!` line, or else its extension. Null if neither tells.
  [[nodiscard]] const Language* of_file(const std::filesystem::path& source) const;
  /// Throws UsageError.
  [[nodiscard]] const Language& named(std::string_view key) const;
  [[nodiscard]] const std::vector<Language>& all() const { return languages_; }

 private:
  std::vector<Language> languages_;
};

}  // namespace quod::tester
