#include "tester/layouts/layouts.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/layouts/test_search.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

Parts read_folder(const FolderQuery& query) {
  // Where a layout lists its tests in a file, those that `stress --keep` adds lie apart.
  const fs::path kept = query.folder / "quod-tests";
  Parts parts{.folder = query.folder, .kept = {.folder = kept}};
  parts.format_file = file_named(query.folder, {"format.txt"});
  if (!read_polygon(query, parts) && !read_library_checker(query, parts) &&
      !read_icpc_package(query, parts) && !read_testcase_ac(query, parts)) {
    read_loose_files(query, parts);
  }
  for (const fs::path& file : entries_of(kept)) {
    const auto is_this = [&](const TestSource& test) { return test.input_file == file; };
    if (file.extension() == ".in" && is_file(file) && std::ranges::none_of(parts.tests, is_this)) {
      parts.tests.push_back({.name = "quod-tests/" + file.stem().string(),
                             .input_file = file,
                             .answer_file = answer_beside(file),
                             .arguments = parts.usual_arguments,
                             .repair = Repair::line_ends});
    }
  }
  note_unused_tests(query, parts);
  if (is_file(query.folder / "testlib.h")) {
    parts.context.include_folders.push_back(query.folder / ".");
  }
  std::erase(parts.context.include_folders, fs::path{});
  return parts;
}

TestSource test_in_file(const fs::path& input, std::string name) {
  const fs::path beside = answer_beside(input);
  return {.name = std::move(name),
          .input_file = input,
          .answer_file = beside.empty() ? find_answer(input) : beside};
}

fs::path answer_beside(const fs::path& input) {
  for (const char* extension : {".ans", ".out"}) {
    // Beside a.cpp and a.in, a.out is more often the compiler's work than an answer.
    if (fs::path answer = fs::path{input}.replace_extension(extension);
        is_file(answer) && answer != input && !is_executable_program(answer)) {
      return answer;
    }
  }
  return {};
}

fs::path file_named(const fs::path& folder, std::initializer_list<std::string_view> names) {
  const std::vector<fs::path> entries = entries_of(folder);
  for (const std::string_view name : names) {
    if (is_file(folder / name)) {
      return folder / name;
    }
    for (const fs::path& file : entries) {
      if (lower_case(file.filename().string()) == name && is_file(file)) {
        return file;
      }
    }
  }
  return {};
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
      if (digits > 0 && digits < longest_number) {
        padded.append(longest_number - digits, '0');
      }
      const std::string_view piece = rest.substr(0, std::max<std::size_t>(digits, 1));
      padded += piece;
      rest.remove_prefix(piece.size());
    }
    return std::pair{!test.is_sample, padded};
  };
  std::ranges::stable_sort(tests, {}, key);
}

std::string padded_number(std::int64_t number, std::size_t width) {
  std::string text = concat(number);
  if (text.size() < width) {
    text.insert(text.find_first_not_of('-'), width - text.size(), '0');
  }
  return text;
}

std::optional<Seconds> seconds_from(std::optional<double> value, double unit) {
  return value > 0 ? std::optional{Seconds{*value * unit}} : std::nullopt;
}

std::optional<std::size_t> bytes_from_mib(std::optional<double> mib) {
  return mib >= 1 ? std::optional{static_cast<std::size_t>(*mib) << 20U} : std::nullopt;
}

}  // namespace quod::tester
