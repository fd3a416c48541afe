// The tests that a person or a tool has saved as files.
#include <algorithm>
#include <set>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/layouts/part_names.hpp"
#include "tester/layouts/test_search.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// The stems of the sources that may each solve a problem of their own.
std::set<std::string> solution_stems(const FolderQuery& query) {
  std::set<std::string> stems;
  for (const fs::path& file : entries_of(query.folder)) {
    const std::string stem = file.stem();
    if (query.languages->of_file(file) != nullptr && !names_tests(stem) && !names_a_part(stem) &&
        !names_inputs_or_answers(stem)) {
      stems.insert(stem);
    }
  }
  return stems;
}

/// The source that the test is named after, as `a.in`, `a_1.in`, `a_input0.txt` and `tests/a/1.in`
/// are after a.cpp. Empty if there is none.
std::string owner_of(const TestSource& test, const std::set<std::string>& stems) {
  const std::string name = test.input_file.filename();
  std::string owner;
  for (const std::string& stem : stems) {
    if (name.size() <= stem.size() || !name.starts_with(stem)) {
      continue;
    }
    const char mark = name[stem.size()];
    const std::string rest = name.substr(stem.size() + 1);
    const bool is_numbered = rest.find_first_of("0123456789") == 0 || rest.starts_with("input");
    if (mark == '.' || ((mark == '_' || mark == '-') && is_numbered)) {
      owner = stem;
    }
  }
  for (const fs::path& folder : fs::path{test.name}.parent_path()) {
    if (stems.contains(folder)) {
      owner = folder;
    }
  }
  return owner;
}

/// Such as `a` or `C2`.
bool is_problem_letter(std::string_view stem) {
  return (stem.size() == 1 || (stem.size() == 2 && is_digit(stem[1]))) && !is_digit(stem[0]);
}

/// Where a folder holds several problems, a test belongs to the source of its name.
void drop_other_problems(const FolderQuery& query, Parts& parts) {
  const std::set<std::string> stems = solution_stems(query);
  std::set<std::string> owners;
  for (const TestSource& test : parts.tests) {
    owners.insert(owner_of(test, stems));
  }
  owners.erase("");
  const std::string own = query.solutions.empty() ? "" : query.solutions.front().stem();
  // Tests that are all named after one source may be named after the problem, as that source is.
  const bool is_another_letter = owners.size() == 1 && query.solutions.size() == 1 &&
                                 stems.contains(own) && is_problem_letter(own) &&
                                 is_problem_letter(*owners.begin());
  if (owners.size() > 1 || is_another_letter) {
    std::erase_if(parts.tests, [&](const TestSource& test) {
      const std::string owner = owner_of(test, stems);
      return !owner.empty() && owner != own;
    });
  }
  if (owners.contains(own)) {
    parts.kept = {.folder = query.folder, .prefix = own + '_'};
  }
}

TestSource saved_test(const fs::path& folder, const TestFiles& files) {
  fs::path name = path_inside(folder, files.input);
  const std::string lower = lower_case(name.string());
  if (lower.ends_with(".in")) {
    name.replace_extension();
  }
  return {.name = name,
          .input_file = files.input,
          .answer_file = files.answer,
          .is_sample = lower.starts_with("sample") || lower.find("/sample") != std::string::npos};
}

/// New tests join the others, if those lie in a usual place.
KeptTests place_for_kept_tests(const fs::path& folder, const std::vector<TestSource>& tests) {
  KeptTests kept{.folder = folder};
  for (const char* place : {"", "samples", "tests", "test"}) {
    for (const TestSource& test : tests) {
      if (fs::path{test.name}.parent_path() == place && test.input_file.extension() == ".in") {
        kept.folder = folder / place;
        if (test.has_answer()) {
          kept.answer_extension = test.answer_file.extension() == ".out" ? ".out" : ".ans";
        }
      }
    }
  }
  return kept;
}

/// An editor saves an empty file for a test whose answer was never typed.
void note_empty_answer(Parts& parts) {
  for (const TestSource& test : parts.tests) {
    if (std::error_code absent; fs::file_size(test.answer_file, absent) == 0) {
      parts.notes.push_back(
          concat(printable(test.answer_file.filename().string()),
                 " is empty, so no output is expected; delete it if the answer is unknown"));
      return;
    }
  }
}

}  // namespace

void read_samples(const FolderQuery& query, Parts& parts) {
  for (const TestFiles& files : find_tests(query)) {
    parts.tests.push_back(saved_test(query.folder, files));
  }
  parts.kept = place_for_kept_tests(query.folder, parts.tests);
  drop_other_problems(query, parts);
  sort_by_name(parts.tests);
  note_empty_answer(parts);
}

}  // namespace quod::tester
