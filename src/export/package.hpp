// A problem in the forms that judges and local testers import.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"
#include "export/file_tree.hpp"

namespace quod {

/// Keeps the seeds of the single tests from wrapping around.
inline constexpr std::int64_t largest_package_seed = 1'000'000'000'000'000;

/// A legacy ICPC problem package.
[[nodiscard]] FileTree icpc_package(const Entry& entry, std::uint64_t seed);

/// The same tests, as the folder `test` that `oj test` reads.
[[nodiscard]] FileTree oj_package(const Entry& entry, std::uint64_t seed);

/// The problems that have an id `CONTEST-LETTER`, in any letter case.
[[nodiscard]] std::vector<const Entry*> contest_problems(std::string_view contest);

}  // namespace quod
