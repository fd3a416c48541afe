// Tells inputs and answers by their names, and pairs them.
#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace quod::tester {

struct TestFiles {
  std::filesystem::path input;
  /// Empty if there is none.
  std::filesystem::path answer{};
};

struct PairedFiles {
  std::vector<TestFiles> tests;
  /// They may belong to a test, but their names do not say enough.
  std::vector<std::filesystem::path> doubtful;
};

/// An input and its answer have paths that differ only in a word such as `in` or `output`, in any
/// letter case. All the files lie below `root`, whose own name plays no part.
[[nodiscard]] PairedFiles pair_test_files(const std::filesystem::path& root,
                                          const std::vector<std::filesystem::path>& files);

/// Such as `in` or `Outputs`.
[[nodiscard]] bool names_inputs_or_answers(std::string_view folder_name);

/// Such as `tests`, `Sample-2` or `secret`, but not `contest`.
[[nodiscard]] bool names_tests(std::string_view name);

}  // namespace quod::tester
