// The files of somebody's programs, gathered so that they build in a folder of their own.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "export/file_tree.hpp"
#include "tester/toolchain/program.hpp"

namespace quod {

/// Only the characters that every judge takes in a file's name.
[[nodiscard]] std::string fit_name(std::string_view name);

/// The files below a folder, by their relative paths and without hidden ones. An empty path is
/// no folder, and not the current one.
[[nodiscard]] std::vector<std::filesystem::path> files_below(const std::filesystem::path& folder);

class ProgramFiles {
 public:
  /// The context must outlive it.
  explicit ProgramFiles(const tester::BuildContext& context) : context_{&context} {}

  /// Adds the program, with its constants replaced, and the local headers or Python modules that it
  /// uses. Returns the names of its own files; a single source comes first.
  std::vector<std::string> add(const tester::ProgramSource& source,
                               const tester::Language* language);

  [[nodiscard]] const FileTree& files() const { return files_; }

 private:
  std::string reserve(const std::filesystem::path& path, std::string name);
  void fill(const std::filesystem::path& path, const std::string& name,
            const tester::Language* language);
  /// Empty for a header of the system.
  std::string add_header(const std::string& wanted, const std::filesystem::path& beside,
                         const tester::Language& language);
  std::string with_local_includes(std::string_view text, const std::filesystem::path& path,
                                  const std::string& name, const tester::Language& language);
  void add_modules(std::string_view text, const std::filesystem::path& folder,
                   const tester::Language& language);

  const tester::BuildContext* context_;
  FileTree files_;
  std::map<std::filesystem::path, std::string> names_;
};

}  // namespace quod
