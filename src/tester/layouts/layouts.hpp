// Reads a problem's folder as it lies. Nothing is run, and nothing is written.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "tester/folder/parts.hpp"

namespace quod::tester {

struct FolderQuery {
  std::filesystem::path folder;
  const Languages* languages;
  /// The solutions under test. A single one is no loose part, and their names choose the samples
  /// where a folder holds those of several problems.
  std::vector<std::filesystem::path> solutions{};
  /// The user has named the checker or the interactor, so several of them are no obstacle.
  bool has_checker = false;
  bool has_interactor = false;
};

/// Tells the layout, and reads it. Throws UsageError or FileError.
[[nodiscard]] Parts read_folder(const FolderQuery& query);

/// The input, with the answer that is named like it if one is there.
[[nodiscard]] TestSource test_in_file(const std::filesystem::path& input, std::string name);
[[nodiscard]] TestSource seeded_generator(const std::filesystem::path& program);
[[nodiscard]] Comparison comparison_within(double error);

// The rest is for this folder. Each layout's reader returns false, at once, for a folder of
// another layout.

bool read_icpc_package(const FolderQuery& query, Parts& parts);
bool read_library_checker(const FolderQuery& query, Parts& parts);
bool read_polygon(const FolderQuery& query, Parts& parts);
bool read_testcase_ac(const FolderQuery& query, Parts& parts);
void read_loose_files(const FolderQuery& query, Parts& parts);

void read_loose_programs(const FolderQuery& query, Parts& parts);
void read_samples(const FolderQuery& query, Parts& parts);
void read_editors_tests(const FolderQuery& query, Parts& parts);

/// NAME.ans or NAME.out for NAME.in; empty if neither is there.
[[nodiscard]] std::filesystem::path answer_beside(const std::filesystem::path& input);
/// The file with the first of these lower-case names, in any letter case; empty if there is none.
[[nodiscard]] std::filesystem::path file_named(const std::filesystem::path& folder,
                                               std::initializer_list<std::string_view> names);
/// The first folder with that relative path in the folder or above it; empty if there is none.
[[nodiscard]] std::filesystem::path find_above(const std::filesystem::path& folder,
                                               const std::filesystem::path& wanted);
/// With the numbers in names compared by value: 2 before 10.
void sort_by_name(std::vector<TestSource>& tests);
/// With zeros after any sign, as printf's `%0Nd`.
[[nodiscard]] std::string padded_number(std::int64_t number, std::size_t width);
/// Both are empty for a limit that is absent or 0.
[[nodiscard]] std::optional<Seconds> seconds_from(std::optional<double> value, double unit);
[[nodiscard]] std::optional<std::size_t> bytes_from_mib(std::optional<double> mib);

}  // namespace quod::tester
