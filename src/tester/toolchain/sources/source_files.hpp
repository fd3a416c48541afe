// The files that a program is built from, as students and setters hand them in.
#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "tester/toolchain/program.hpp"

namespace quod::tester {

struct SourceFiles {
  /// The real path of the folder that the names start from.
  std::filesystem::path home;
  /// Sources are in UTF-8, with the package's constants filled in.
  NamedTexts texts{};
  /// What the compiler is given. The program starts in the first.
  std::vector<std::string> sources{};
  /// Its headers and modules, where they lie.
  Paths own_files{};
  /// The texts are not what lies on disk, so they must be built from copies.
  bool differs_from_disk = false;
};

/// `language` is null for a folder with its own scripts. Throws CompileError or UsageError.
[[nodiscard]] SourceFiles gather_sources(const ProgramSource& source, const Language* language,
                                         const Languages& languages, const BuildContext& context,
                                         const Trust& trust);

/// The files of a program's folder, without what editors, archivers and compilers leave there.
[[nodiscard]] Paths files_of_program(const std::filesystem::path& folder);

/// Keeps only the likely ones, if there are any.
template <typename Name>
void prefer(std::vector<Name>& names, const auto& is_likely) {
  if (std::ranges::any_of(names, is_likely)) {
    std::erase_if(names, std::not_fn(is_likely));
  }
}

/// Such as main.cpp or Solution.java.
[[nodiscard]] bool has_entry_name(const std::filesystem::path& name);

/// Whether the name is that of a generator, a brute force or a like tool beside a solution.
[[nodiscard]] bool is_helper_name(const std::filesystem::path& file);

/// The Cargo project of a Rust source or folder, if that depends on other crates; else empty.
[[nodiscard]] std::filesystem::path cargo_project_of(const std::filesystem::path& path);

}  // namespace quod::tester
