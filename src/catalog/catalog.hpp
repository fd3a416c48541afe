#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/contract/entry.hpp"

namespace quod {

/// In the order of problems.txt.
std::span<const Entry* const> all_entries();

/// Finds a problem by its slug or a judge's id, in any letter case. Null if there is none.
const Entry* look_up(std::string_view name);

/// Like look_up, but throws UsageError, with the nearest name if one is near.
const Entry& find_entry(std::string_view name);

/// The name under which find_entry gives this very entry.
std::string_view name_of(const Entry& entry);

/// With those of its other editions.
std::vector<std::string_view> all_judge_ids(const Entry& entry);

/// A file of the problem's folder, such as "statement.md".
std::string_view problem_file(const Entry& entry, std::string_view name);

}  // namespace quod
