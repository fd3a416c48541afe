// The tests that cph and FastOlympicCoding save as JSON, in a file that is named after the source.
#include <algorithm>

#include "core/text/strings.hpp"
#include "tester/layouts/companion.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

struct SavedFile {
  fs::path path;
  /// The name of the source that it was saved for.
  fs::path source;
};

/// `.cph/.SOURCE_HASH.prob`. The hash is of the source's full path, so after a move only the name
/// matches.
std::vector<SavedFile> cph_files(const fs::path& folder) {
  std::vector<SavedFile> files;
  std::error_code absent;
  for (const fs::directory_entry& item : fs::directory_iterator{folder / ".cph", absent}) {
    const std::string name = item.path().filename();
    if (name.ends_with(".prob") && is_file(item)) {
      files.push_back({.path = item, .source = name.substr(1, name.rfind('_') - 1)});
    }
  }
  return files;
}

std::vector<SavedFile> fast_olympic_coding_files(const fs::path& folder) {
  std::vector<SavedFile> files;
  for (const fs::path& file : entries_of(folder)) {
    const std::string name = file.filename();
    for (const std::string_view ending : {":tests", "__tests"}) {
      if (name.ends_with(ending) && is_file(file)) {
        files.push_back({.path = file, .source = name.substr(0, name.size() - ending.size())});
      }
    }
  }
  return files;
}

/// 2 for the source itself, 1 for another version of it (a.py or a_fast.cpp for a.cpp), else 0.
int likeness(const fs::path& solution, const fs::path& source) {
  if (solution.filename() == source) {
    return 2;
  }
  const std::string stem = solution.stem();
  return stem == source.stem() || stem.starts_with(source.stem().string() + '_') ? 1 : 0;
}

/// The newest of those that are most like the solution; empty if all are for other sources.
fs::path choose_file(const FolderQuery& query, const std::vector<SavedFile>& files, Parts& parts) {
  if (files.empty()) {
    return {};
  }
  const auto rank = [&](const SavedFile& file) {
    int best = 0;
    for (const fs::path& solution : query.solutions) {
      best = std::max(best, likeness(solution, file.source));
    }
    return std::pair{best, fs::last_write_time(file.path)};
  };
  const SavedFile& best = *std::ranges::max_element(files, {}, rank);
  // For solutions from elsewhere, the folder stands for its one problem.
  const bool has_solution_here = std::ranges::any_of(query.solutions, [&](const fs::path& file) {
    std::error_code absent;
    return fs::equivalent(file, query.folder / file.filename(), absent);
  });
  if (rank(best).first > 0 || (files.size() == 1 && !has_solution_here)) {
    return best.path;
  }
  parts.notes.push_back(concat("the tests in ", printable(path_inside(query.folder, best.path)),
                               " are left out: they are for ", printable(best.source.string())));
  return {};
}

void add_typed_test(std::string name, const std::string& input, const std::string& answer,
                    Parts& parts) {
  // An editor saves a test that is still being typed.
  if (input.empty() && answer.empty()) {
    return;
  }
  TestSource test{
      .name = std::move(name), .input_text = replaced(input, "\r\n", "\n"), .is_sample = true};
  if (!answer.empty()) {
    test.answer_text = replaced(answer, "\r\n", "\n");
  }
  parts.tests.push_back(std::move(test));
}

void read_cph(const FolderQuery& query, const fs::path& file, Parts& parts) {
  const Node problem = read_json(file);
  read_companion_fields(query, problem, file, parts);
  parts.notes.push_back(
      concat("cph's tests and limits are from ", printable(file.filename().string())));
  if (const std::string checker = problem["customCheckerPath"].text(); !checker.empty()) {
    const fs::path moved = query.folder / checker.substr(checker.find_last_of("/\\") + 1);
    parts.checker = Part{.source = {.path = is_file(checker) ? fs::path{checker} : moved},
                         .convention = Convention::cph};
  }
  for (const Node& test : problem["tests"].children()) {
    add_typed_test("cph-" + test.key(), test["input"].text(), test["output"].text(), parts);
  }
}

void read_fast_olympic_coding(const fs::path& file, Parts& parts) {
  for (const Node& test : read_json(file).children()) {
    const std::string name = concat(file.filename().string(), '-', test.key());
    const std::vector<Node> answers = test["correct_answers"].children();
    if (answers.size() > 1) {
      parts.notes.push_back(
          concat(printable(name), " has several right answers, so none of them is used"));
    }
    add_typed_test(name, test["test"].text(), answers.size() == 1 ? answers.front().text() : "",
                   parts);
  }
}

}  // namespace

void read_editors_tests(const FolderQuery& query, Parts& parts) {
  const fs::path cph = choose_file(query, cph_files(query.folder), parts);
  if (!cph.empty()) {
    read_cph(query, cph, parts);
  }
  const fs::path olympic = choose_file(query, fast_olympic_coding_files(query.folder), parts);
  if (!olympic.empty()) {
    read_fast_olympic_coding(olympic, parts);
  }
  if ((!cph.empty() || !olympic.empty()) && !query.solutions.empty()) {
    parts.kept = {.folder = query.folder, .prefix = query.solutions.front().stem().string() + '_'};
  }
}

}  // namespace quod::tester
