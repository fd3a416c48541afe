#include "lab/layouts/layouts.hpp"

#include <algorithm>

#include "core/text/text.hpp"

namespace quod::lab {

namespace fs = std::filesystem;

Parts read_folder(const FolderQuery& query) {
  // Where a layout lists its tests in a file, those that `stress --keep` adds lie apart.
  const fs::path kept = query.folder / "quod-tests";
  Parts parts{.folder = query.folder, .kept = {.folder = kept}};
  if (!read_polygon(query, parts) && !read_library_checker(query, parts) &&
      !read_icpc_package(query, parts) && !read_testcase_ac(query, parts)) {
    read_loose_programs(query, parts);
    read_samples(query, parts);
  }
  for (const fs::path& file : entries_of(kept)) {
    if (file.extension() == ".in" && is_file(file)) {
      TestSource test = test_in_file(file, "quod-tests/" + file.stem().string());
      test.arguments.checker =
          parts.tests.empty() ? test.arguments.checker : parts.tests.back().arguments.checker;
      parts.tests.push_back(std::move(test));
    }
  }
  if (is_file(query.folder / "format.txt")) {
    parts.format_file = query.folder / "format.txt";
  }
  if (is_file(query.folder / "testlib.h")) {
    parts.context.include_folders.push_back(query.folder / ".");
  }
  std::erase(parts.context.include_folders, fs::path{});
  return parts;
}

TestSource test_in_file(const fs::path& input, std::string name) {
  TestSource test{.name = std::move(name), .input_file = input};
  for (const char* extension : {".out", ".ans"}) {
    // Beside a.cpp and a.in, a.out is more often the compiler's work than an answer.
    if (const fs::path answer = fs::path{input}.replace_extension(extension);
        is_file(answer) && answer != input && !is_executable_program(answer)) {
      test.answer_file = answer;
    }
  }
  return test;
}

TestSource seeded_generator(const fs::path& program) {
  return {.name = program.filename(),
          .generator = Part{.source = {.path = program}, .arguments = {"{seed}"}}};
}

Comparison comparison_within(double error) {
  return {.absolute_error = error, .relative_error = error};
}

fs::path find_above(const fs::path& folder, const fs::path& wanted) {
  std::error_code unknown;
  for (fs::path place = fs::weakly_canonical(fs::absolute(folder / "."), unknown);
       place.has_relative_path(); place = place.parent_path()) {
    if (is_folder(place / wanted)) {
      return place / wanted;
    }
  }
  return {};
}

void sort_by_name(std::vector<TestSource>& tests) {
  const auto key = [](const TestSource& test) {
    constexpr std::size_t longest_number = 20;
    std::string padded;
    for (std::string_view rest = test.name; !rest.empty();) {
      const std::size_t digits = std::min(rest.find_first_not_of("0123456789"), rest.size());
      padded.append(digits == 0 ? 0 : longest_number - std::min(digits, longest_number), '0');
      padded += rest.substr(0, std::max<std::size_t>(digits, 1));
      rest.remove_prefix(std::max<std::size_t>(digits, 1));
    }
    return std::pair{!test.is_sample, padded};
  };
  std::ranges::stable_sort(tests, {}, key);
}

std::string padded_number(std::int64_t number, std::size_t width) {
  std::string text = concat(number);
  return text.insert(number < 0 ? 1 : 0, width - std::min(width, text.size()), '0');
}

std::optional<Seconds> seconds_from(std::optional<double> value, double unit) {
  return value > 0 ? std::optional{Seconds{*value * unit}} : std::nullopt;
}

std::optional<std::size_t> bytes_from_mib(std::optional<double> mib) {
  return mib >= 1 ? std::optional{static_cast<std::size_t>(*mib) << 20U} : std::nullopt;
}

}  // namespace quod::lab
