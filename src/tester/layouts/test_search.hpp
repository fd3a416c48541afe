// Which files of a folder, and of the folders in it, are this problem's tests.
#pragma once

#include "tester/layouts/layouts.hpp"
#include "tester/layouts/test_files.hpp"

namespace quod::tester {

/// The tests in the folder itself, and below each folder that is named for tests.
[[nodiscard]] std::vector<TestFiles> find_tests(const FolderQuery& query);

/// Empty if the input has none.
[[nodiscard]] std::filesystem::path find_answer(const std::filesystem::path& input);

/// Adds a note that names the files which look like tests, but are none of `parts.tests`.
void note_unused_tests(const FolderQuery& query, Parts& parts);

}  // namespace quod::tester
