// What a package holds, whatever its format and wherever the problem came from.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "export/file_tree.hpp"
#include "tester/campaign/problem.hpp"

namespace quod {

enum class PackageFormat : std::uint8_t { icpc_legacy, icpc_2025_09, oj };

struct PackagedTest {
  /// Fit for a file's name. Judges run the tests in the order of their names.
  std::string name;
  std::string input;
  std::string answer;
  bool is_sample = false;
  /// Without an output validator, the checker's are those of the ICPC format's default one.
  tester::TestArguments arguments{};
};

/// A program that is called as the ICPC format says.
struct PackagedProgram {
  std::string name;
  FileTree files;
};

struct Contents {
  std::string title;
  std::string source{};
  tester::Limits limits{};
  std::vector<PackagedTest> tests{};
  std::vector<PackagedProgram> input_validators{};
  std::optional<PackagedProgram> output_validator{};
  bool is_interactive = false;
  /// Below `submissions/accepted`.
  FileTree accepted{};
  /// Below `include`: what the judge adds to each submission.
  FileTree included{};
  std::string latex{};
  /// These may be empty. DOMjudge shows the first or the second; 2025-09 takes the third.
  std::string html{};
  std::string plain_text{};
  std::string markdown{};
};

/// One C++20 source, with the script that builds it.
[[nodiscard]] PackagedProgram with_build_script(const std::string& name, std::string source);

/// The number with as many digits as `largest` has.
[[nodiscard]] std::string padded_number(std::uint64_t number, std::uint64_t largest);

/// The shortest text that reads back as the same number, with a point and no exponent.
[[nodiscard]] std::string exact_decimal(double number);

/// Throws UsageError for what the format cannot say.
[[nodiscard]] FileTree package_files(Contents contents, PackageFormat format);

}  // namespace quod
