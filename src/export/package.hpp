// What the package of a built-in problem holds.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"
#include "export/contents.hpp"

namespace quod {

/// Keeps the seeds of the single tests from wrapping around.
inline constexpr std::int64_t largest_package_seed = 1'000'000'000'000'000;

[[nodiscard]] Contents contents_of(const Entry& entry, std::uint64_t seed);

/// The problems that have an id `CONTEST-LETTER`, in any letter case.
[[nodiscard]] std::vector<const Entry*> contest_problems(std::string_view contest);

}  // namespace quod
