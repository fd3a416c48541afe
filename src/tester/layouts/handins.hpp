// The submissions of a class, as Moodle, Canvas and GitHub Classroom export them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/folders.hpp"
#include "tester/toolchain/languages.hpp"

namespace quod::tester {

struct Handin {
  /// The student's name and id, or else the path as it was typed.
  std::string name;
  std::filesystem::path path;
  /// Why it cannot be judged.
  std::string fault{};
};

/// Each of several paths is one submission. A single one may be a zip archive or a folder that
/// holds a class. A student's files are gathered in a scratch folder, which lasts as long as this.
class Handins {
 public:
  /// Throws UsageError or FileError.
  Handins(const std::vector<std::string>& paths, const Languages& languages);

  [[nodiscard]] const std::vector<Handin>& all() const { return handins_; }
  [[nodiscard]] Paths paths() const;
  /// There are several, or one that came in an export.
  [[nodiscard]] bool is_class() const { return handins_.size() > 1 || has_export_; }
  /// What was left out, and why.
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

 private:
  [[nodiscard]] bool has_source(const std::filesystem::path& path) const;
  [[nodiscard]] bool holds_a_class(const std::filesystem::path& folder) const;
  [[nodiscard]] std::filesystem::path without_wrappers(std::filesystem::path folder) const;
  void add_archive(const std::filesystem::path& path);
  void add_class(const std::filesystem::path& folder, const std::string& export_name);
  void copy_files(const std::filesystem::path& from, const std::filesystem::path& to);
  void open_archives(Handin& handin);
  [[nodiscard]] std::filesystem::path new_folder();

  const Languages* languages_;
  ScratchFolder scratch_;
  unsigned folders_ = 0;
  std::uint64_t bytes_left_;
  bool has_export_ = false;
  std::vector<Handin> handins_;
  std::vector<std::string> notes_;
};

}  // namespace quod::tester
