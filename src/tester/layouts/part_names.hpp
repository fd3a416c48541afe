// The names that make a program a problem's part.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

#include "tester/layouts/layouts.hpp"

namespace quod::tester {

enum class PartRole : std::uint8_t { reference, generator, validator, checker, interactor };

/// The folder's sources, then its executables that have no source beside them.
[[nodiscard]] std::vector<std::filesystem::path> programs_in(const FolderQuery& query);

/// Those that are named for the role, the most usual name first. If some are also named after the
/// solution, as a_gen.py is after a.py, only those.
[[nodiscard]] std::vector<std::filesystem::path> programs_for(
    PartRole role, const std::vector<std::filesystem::path>& programs,
    std::string_view solution_stem);

[[nodiscard]] std::vector<std::filesystem::path> programs_starting_with(
    std::string_view prefix, std::vector<std::filesystem::path> programs);

[[nodiscard]] bool names_a_part(std::string_view stem);

}  // namespace quod::tester
