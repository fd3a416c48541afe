#include "tester/layouts/test_search.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

using Paths = std::vector<fs::path>;

/// By extensions alone, since opening each file of a large folder is slow.
bool holds_a_source(const Paths& entries, const Languages& languages) {
  return std::ranges::any_of(entries, [&](const fs::path& file) {
    return std::ranges::any_of(languages.all(), [&](const Language& language) {
      return std::ranges::count(language.extensions, file.extension().string()) > 0;
    });
  });
}

bool holds_a_problem(const fs::path& folder) {
  constexpr auto names = std::to_array<std::string_view>(
      {"problem.yaml", "problem.xml", "metadata.yaml", "info.toml", "statement.md", "format.txt"});
  return std::ranges::any_of(names, [&](std::string_view name) { return is_file(folder / name); });
}

bool is_named_for_tests(const fs::path& folder) {
  const std::string name = folder.filename();
  return names_tests(name) || names_inputs_or_answers(name);
}

bool has_usual_name(const fs::path& folder) {
  constexpr auto names = std::to_array<std::string_view>(
      {"test", "tests", "testcases", "testdata", "data", "secret", "sample", "samples"});
  return std::ranges::count(names, lower_case(folder.filename().string())) > 0;
}

/// The files where tests may lie. A folder with sources is a student's or another problem's,
/// unless its name leaves no doubt.
class FileSearch {
 public:
  FileSearch(const FolderQuery& query, bool looks_elsewhere) : query_{&query} {
    for (const fs::path& entry : entries_of(query.folder)) {
      if (is_file(entry)) {
        own_.push_back(entry);
      } else if (is_named_for_tests(entry)) {
        add_test_folder(entry, 1);
      } else if (looks_elsewhere) {
        add_other_folder(entry, 1);
      }
    }
  }

  [[nodiscard]] const Paths& own() const { return own_; }
  [[nodiscard]] const Paths& elsewhere() const { return elsewhere_; }

 private:
  void add_test_folder(const fs::path& folder, int depth) {
    // A link may lead in a circle.
    if (std::error_code absent; !visited_.insert(fs::canonical(folder, absent)).second) {
      return;
    }
    const Paths entries = entries_of(folder);
    const bool is_own = (depth == 1 && has_usual_name(folder)) ||
                        (!holds_a_source(entries, *query_->languages) && !holds_a_problem(folder));
    Paths& files = is_own ? own_ : elsewhere_;
    for (const fs::path& entry : entries) {
      if (is_file(entry)) {
        files.push_back(entry);
      } else if (!is_own) {
        add_other_folder(entry, 1);
      } else if (entry.filename() != "__MACOSX") {
        add_test_folder(entry, depth + 1);
      }
    }
  }

  void add_other_folder(const fs::path& folder, int depth) {
    // A solution may lie in a home folder, where a full search would take minutes.
    constexpr int deepest = 3;
    constexpr std::size_t most_entries = 5000;
    if (depth > deepest || other_entries_ > most_entries || folder.filename() == "__MACOSX") {
      return;
    }
    const Paths entries = entries_of(folder);
    other_entries_ += entries.size();
    if (holds_a_source(entries, *query_->languages) || holds_a_problem(folder)) {
      return;
    }
    for (const fs::path& entry : entries) {
      if (is_file(entry)) {
        elsewhere_.push_back(entry);
      } else {
        add_other_folder(entry, depth + 1);
      }
    }
  }

  const FolderQuery* query_;
  Paths own_;
  Paths elsewhere_;
  std::set<fs::path> visited_;
  std::size_t other_entries_ = 0;
};

/// Such as input.txt with output.txt: beside a source, they are left from its last run.
bool is_scratch(const TestFiles& test) {
  const std::string answer = lower_case(test.answer.stem().string());
  return (answer == "out" || answer == "output") && test.input.extension() != ".in";
}

/// Files of a judge's package that look like tests, and that its format gives another use.
bool has_another_use(const Parts& parts, const std::string& name) {
  if (parts.layout == Layout::library_checker) {
    return name.starts_with("in/") || name.starts_with("out/");
  }
  return parts.has_all_tests && (name.starts_with("data/invalid_") ||
                                 name.starts_with("data/valid_") || name.starts_with("data/bad/"));
}

}  // namespace

std::vector<TestFiles> find_tests(const FolderQuery& query) {
  std::vector<TestFiles> tests =
      pair_test_files(query.folder, FileSearch{query, false}.own()).tests;
  if (holds_a_source(entries_of(query.folder), *query.languages)) {
    std::erase_if(tests, [&](const TestFiles& test) {
      return test.input == query.folder / test.input.filename() && is_scratch(test);
    });
  }
  return tests;
}

fs::path find_answer(const fs::path& input) {
  fs::path root = input.parent_path();
  Paths files = entries_of(root);
  if (names_inputs_or_answers(root.filename().string())) {
    root = root.parent_path();
    for (const fs::path& folder : entries_of(root)) {
      if (names_inputs_or_answers(folder.filename().string())) {
        std::ranges::copy(entries_of(folder), std::back_inserter(files));
      }
    }
  }
  std::erase_if(files, is_folder);
  for (const TestFiles& test : pair_test_files(root, files).tests) {
    if (test.input.lexically_normal() == input.lexically_normal()) {
      return test.answer;
    }
  }
  return {};
}

void note_unused_tests(const FolderQuery& query, Parts& parts) {
  // A package's other folders hold what its generators copy, and its statement's examples.
  const FileSearch search{query, !parts.has_all_tests};
  const PairedFiles own = pair_test_files(query.folder, search.own());
  std::set<fs::path> likely{own.doubtful.begin(), own.doubtful.end()};
  for (const TestFiles& test : own.tests) {
    likely.insert(test.input);
  }
  for (const TestFiles& test : pair_test_files(query.folder, search.elsewhere()).tests) {
    likely.insert(test.input);
  }
  std::set<fs::path> used;
  for (const TestSource& test : parts.tests) {
    used.insert(test.input_file.lexically_normal());
    used.insert(test.answer_file.lexically_normal());
  }
  std::vector<std::string> unused;
  for (const fs::path& file : likely) {
    const std::string name = path_inside(query.folder, file);
    if (!used.contains(file.lexically_normal()) && !has_another_use(parts, name)) {
      unused.push_back(printable(name));
    }
  }
  if (!unused.empty()) {
    parts.notes.push_back(concat("not used, though named like tests: ", some_of(unused),
                                 "; --sample FILE names a test"));
  }
}

}  // namespace quod::tester
