#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/text/text.hpp"
#include "support/files.hpp"

namespace quod::test {

/// The inputs in tests/fixtures/cases, then those in the `shared` folder if there is one. Each has
/// its answer beside it as NAME.ans.
inline std::vector<std::filesystem::path> stored_cases(std::string_view slug) {
  auto inputs = files_in(source_dir() / "tests/fixtures/cases" / slug, ".in");
  const auto shared = files_in(shared_path(concat("problems/", slug, "/cases")), ".in");
  inputs.insert(inputs.end(), shared.begin(), shared.end());
  return inputs;
}

}  // namespace quod::test
