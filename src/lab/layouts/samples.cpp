// The tests that a person, oj, cph or CP Editor has saved.
#include <algorithm>
#include <set>

#include "catalog/decoded_source.hpp"
#include "core/text/numbers.hpp"
#include "lab/documents/documents.hpp"
#include "lab/layouts/layouts.hpp"

namespace quod::lab {

namespace fs = std::filesystem;

namespace {

/// For `BASE_1.in`, as CP Editor names a test, BASE; else nothing.
std::string base_of(const fs::path& input) {
  const std::string stem = input.stem();
  const std::size_t mark = stem.rfind('_');
  return mark != std::string::npos && is_numeral(stem.substr(mark + 1)) ? stem.substr(0, mark) : "";
}

/// Where a folder holds several problems, a test belongs to the source of its name.
void drop_other_problems(const FolderQuery& query, std::vector<TestSource>& tests, Parts& parts) {
  std::set<std::string> sources;
  for (const fs::path& file : entries_of(query.folder)) {
    sources.insert(query.languages->of_file(file) != nullptr ? file.stem() : ".");
  }
  const auto owner = [&](const TestSource& test) {
    if (sources.contains(test.input_file.stem())) {
      return test.input_file.stem().string();
    }
    return sources.contains(base_of(test.input_file)) ? base_of(test.input_file) : std::string{};
  };
  std::set<std::string> owners;
  std::ranges::transform(tests, std::inserter(owners, owners.end()), owner);
  owners.erase("");
  const std::string own = query.solutions.empty() ? "" : query.solutions.front().stem();
  if (owners.size() > 1 && !owners.contains(own)) {
    parts.notes.push_back(concat("the tests of ", printable(joined(owners, " and ")),
                                 " are left out; --sample FILE names one"));
  }
  if (owners.size() > 1 || owners.contains(own)) {
    std::erase_if(
        tests, [&](const TestSource& test) { return !owner(test).empty() && owner(test) != own; });
  }
  if (owners.contains(own)) {
    parts.kept = {.folder = query.folder, .prefix = own + '_'};
  }
}

/// The file's name ends with a hash of the source's full path, so after a move only the name
/// matches.
fs::path find_cph_file(const FolderQuery& query, Parts& parts) {
  std::vector<fs::path> all;
  std::vector<fs::path> own;
  std::error_code absent;
  for (const fs::directory_entry& item : fs::directory_iterator{query.folder / ".cph", absent}) {
    const std::string name = item.path().filename();
    if (name.ends_with(".prob")) {
      all.push_back(item);
      if (!query.solutions.empty() &&
          name.substr(1, name.rfind('_') - 1) == query.solutions.front().filename()) {
        own.push_back(item);
      }
    }
  }
  if (own.empty()) {
    if (all.size() > 1) {
      parts.notes.emplace_back(
          "the tests in .cph are left out: they are for sources of other names");
    }
    return all.size() == 1 ? all.front() : "";
  }
  return std::ranges::max(own, {}, [](const fs::path& file) { return fs::last_write_time(file); });
}

void read_cph(const FolderQuery& query, const fs::path& file, Parts& parts) {
  const Node problem = read_json(file);
  parts.title = problem["name"].text();
  parts.time_limit = seconds_from(problem["timeLimit"].number(), 1e-3);
  parts.memory_limit_bytes = bytes_from_mib(problem["memoryLimit"].number());
  parts.notes.push_back(
      concat("cph's tests and limits are from ", printable(file.filename().string())));
  if (problem["interactive"].is_true() && !parts.interactor && !query.has_interactor) {
    throw UsageError{concat(printable(file.string()),
                            " says that the problem is interactive: give --interactor PROGRAM")};
  }
  if (const std::string checker = problem["customCheckerPath"].text(); !checker.empty()) {
    const fs::path moved = query.folder / checker.substr(checker.find_last_of("/\\") + 1);
    parts.checker = Part{.source = {.path = is_file(checker) ? fs::path{checker} : moved},
                         .convention = Convention::cph};
  }
  for (const Node& test : problem["tests"].children()) {
    const std::string input = decoded_text(test["input"].text(), Folding::line_ends);
    const std::string output = decoded_text(test["output"].text(), Folding::line_ends);
    // cph saves a test that is still being typed.
    if (!input.empty() || !output.empty()) {
      parts.tests.push_back({.name = "cph-" + test.key(),
                             .input_text = input,
                             .answer_text = output.empty() ? std::nullopt : std::optional{output},
                             .is_sample = true});
    }
  }
  if (!query.solutions.empty()) {
    parts.kept = {.folder = query.folder, .prefix = query.solutions.front().stem().string() + '_'};
  }
}

}  // namespace

void read_samples(const FolderQuery& query, Parts& parts) {
  parts.kept.folder = query.folder;
  for (const char* place : {"", "samples", "tests", "test"}) {
    std::vector<TestSource> tests;
    for (const fs::path& file : entries_of(query.folder / place)) {
      if (file.extension() == ".in" && is_file(file)) {
        tests.push_back(test_in_file(file, fs::path{place} / file.stem()));
        tests.back().is_sample = file.filename().string().starts_with("sample");
      }
    }
    if (!tests.empty()) {
      parts.kept = {
          .folder = query.folder / place,
          .answer_extension = tests.back().answer_file.extension() == ".out" ? ".out" : ".ans"};
    }
    drop_other_problems(query, tests, parts);
    parts.tests.insert(parts.tests.end(), tests.begin(), tests.end());
  }
  sort_by_name(parts.tests);
  for (const TestSource& test : parts.tests) {
    // An editor saves one for a test whose answer was never typed.
    if (std::error_code absent; fs::file_size(test.answer_file, absent) == 0) {
      parts.notes.push_back(
          concat(printable(test.answer_file.filename().string()),
                 " is empty, so no output is expected; delete it if the answer is unknown"));
      break;
    }
  }
  if (const fs::path file = find_cph_file(query, parts); !file.empty()) {
    read_cph(query, file, parts);
  }
}

}  // namespace quod::lab
