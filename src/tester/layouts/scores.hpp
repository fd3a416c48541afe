// How a folder's tests add up to a score. Each is empty if they do not.
#pragma once

#include "tester/documents/documents.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::tester {

/// For a package of the type `scoring`, once its tests are read. It may add a note.
[[nodiscard]] std::optional<ScoreNode> icpc_scores(bool is_legacy, Parts& parts);

/// Two or more folders of tests that lie side by side are subtasks.
[[nodiscard]] std::optional<ScoreNode> subtasks_of(const Parts& parts);

/// From a file that holds one number, which is not negative. Throws UsageError.
[[nodiscard]] double number_in_file(const std::filesystem::path& file, std::string_view example);

}  // namespace quod::tester
