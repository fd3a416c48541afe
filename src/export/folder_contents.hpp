#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "export/contents.hpp"
#include "tester/folder/folder_problem.hpp"

namespace quod {

struct FolderPackaging {
  std::string title;
  PackageFormat format = PackageFormat::icpc_legacy;
  std::uint64_t seed = 1;
  /// Hears of each thing that is missing or left out.
  std::function<void(const std::string&)> warn;
};

/// Runs the folder's programs to make the tests. Throws UsageError for what cannot be packaged.
[[nodiscard]] Contents contents_of(const tester::FolderProblem& folder,
                                   tester::Toolchain& toolchain, const FolderPackaging& request);

}  // namespace quod
