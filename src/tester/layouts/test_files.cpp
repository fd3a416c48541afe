#include "tester/layouts/test_files.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/toolchain/program.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

/// An `output` is an answer too, unless the test has both: then a solution wrote it.
enum class Role : std::uint8_t { none, input, output, answer };

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";
constexpr std::string_view digits = "0123456789";
constexpr std::string_view separators = "._- ";

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) {
  return std::ranges::find(words, word) != words.end();
}

Role role_of_word(std::string_view word) {
  if (is_one_of(word, {"in", "inp", "input", "inputs"})) {
    return Role::input;
  }
  if (is_one_of(word, {"out", "outp", "output", "outputs"})) {
    return Role::output;
  }
  if (is_one_of(word, {"ans", "answer", "answers", "expect", "expected"})) {
    return Role::answer;
  }
  return Role::none;
}

/// Some words are too short or too common to mean an answer anywhere else in a name.
Role role_of_extension(std::string_view word) {
  if (is_one_of(word, {"a", "sol", "ok", "res", "exp", "cor"})) {
    return Role::answer;
  }
  return role_of_word(word);
}

std::string plain_name(const fs::path& path) {
  std::string name = lower_case(path.filename().string());
  for (const char* separator : {"_", "-", ".", " ", ""}) {
    name = replaced(std::move(name), concat("expected", separator, "output"), "expected");
  }
  // As in sampleinput1.txt.
  for (const std::string_view word : {"input", "output"}) {
    const std::size_t start = name.find(word);
    if (start != std::string::npos && start > 0 && letters.find(name[start - 1]) != letters.npos) {
      name.insert(start, "_");
    }
  }
  return name;
}

bool has_extension_of_a_test(std::string_view name) {
  const std::size_t dot = name.rfind('.');
  if (dot == std::string_view::npos) {
    return true;
  }
  const std::string_view extension = name.substr(dot + 1);
  return is_one_of(extension, {"txt", "dat"}) || role_of_extension(extension) != Role::none ||
         (extension.find_first_of(digits) == 0 && extension != "7z");
}

/// Such as tests.zip or 1.in.gz; or CompetiTest's binary file.
bool is_packed_tests(const fs::path& file) {
  const std::string name = lower_case(file.filename().string());
  const std::string extension = fs::path{name}.extension();
  return extension == ".testcases" ||
         (is_one_of(extension, {".zip", ".gz", ".tgz", ".xz", ".bz2", ".7z", ".rar", ".tar"}) &&
          (names_tests(name) || name.find(".in.") != std::string::npos));
}

struct NamedFile {
  fs::path path;
  Role role = Role::none;
  /// What an input shares with its answer: the folders, and the name with `*` for the role's word.
  std::string folders{};
  std::string pattern{};
  bool is_in_role_folder = false;

  [[nodiscard]] std::string key() const { return folders + pattern; }
  [[nodiscard]] bool is_numbered() const { return pattern.find_first_of(digits) != pattern.npos; }
};

/// Sets the pattern, and the role if a word of the name tells it. Of several, the last counts.
void read_name(std::string name, NamedFile& file) {
  if (name.ends_with(".txt") || name.ends_with(".dat")) {
    name.erase(name.rfind('.'));
  }
  file.pattern = name + ".*";
  for (std::size_t start = name.find_first_of(letters); start != std::string::npos;) {
    const std::size_t end = std::min(name.find_first_not_of(letters, start), name.size());
    const std::string word = name.substr(start, end - start);
    const bool is_extension =
        start > 0 && name[start - 1] == '.' && (end == name.size() || name[end] == '.');
    const Role role = is_extension ? role_of_extension(word) : role_of_word(word);
    // In `p.in.a`, the letter numbers the test.
    if (role != Role::none && (word != "a" || file.pattern == name + ".*")) {
      file.role = role;
      file.pattern = concat(name.substr(0, start), '*', name.substr(end));
    }
    start = name.find_first_of(letters, end);
  }
  // `1_in`, `1in` and `1.in` are all one pattern.
  if (file.pattern.size() > 1 && file.pattern.ends_with('*')) {
    file.pattern.pop_back();
    file.pattern.erase(file.pattern.find_last_not_of(separators) + 1);
    file.pattern += ".*";
  }
}

std::optional<NamedFile> named_file(const fs::path& root, const fs::path& path) {
  const std::string name = plain_name(path);
  if (!has_extension_of_a_test(name)) {
    return std::nullopt;
  }
  NamedFile file{.path = path};
  const fs::path inside = root.empty() ? path : path.lexically_relative(root);
  for (const fs::path& folder : inside.parent_path()) {
    if (const Role role = role_of_word(plain_name(folder)); role != Role::none) {
      file.role = role;
      file.is_in_role_folder = true;
    } else {
      append(file.folders, folder.string(), '/');
    }
  }
  read_name(name, file);
  // Beside a.cpp and a.in, a.out is more often the compiler's work than an answer.
  if (is_executable_program(path)) {
    return std::nullopt;
  }
  return file;
}

/// Whether the name is enough to make it an input, with no answer beside it.
bool is_surely_input(const NamedFile& file) {
  const std::string extension = lower_case(file.path.extension().string());
  return file.role == Role::input &&
         (extension == ".in" || file.is_in_role_folder || file.is_numbered());
}

bool is_likely_input(const NamedFile& file) {
  return file.role == Role::input || names_tests(file.path.filename().string()) ||
         (file.is_numbered() &&
          (names_tests(file.folders) || file.pattern.find_first_of(letters) == std::string::npos));
}

/// Whether an answer of its name makes it an input. LaTeX leaves a notes.out beside notes.txt.
bool may_be_input(const NamedFile& file) {
  return is_likely_input(file) || file.is_numbered() || !file.folders.empty();
}

}  // namespace

PairedFiles pair_test_files(const fs::path& root, const std::vector<fs::path>& files) {
  PairedFiles paired;
  std::vector<NamedFile> inputs;
  std::map<std::string, NamedFile> answers;
  std::set<std::string> named_inputs;
  for (const fs::path& path : files) {
    if (is_packed_tests(path)) {
      paired.doubtful.push_back(path);
    }
    const std::optional<NamedFile> file = named_file(root, path);
    if (!file) {
      continue;
    }
    if (file->role == Role::input) {
      named_inputs.insert(file->key());
    }
    if (file->role == Role::none || file->role == Role::input) {
      inputs.push_back(*file);
    } else if (NamedFile& best = answers[file->key()];
               file->role > best.role || path.extension() == ".ans") {
      best = *file;
    }
  }
  std::set<std::string> used_answers;
  for (const NamedFile& input : inputs) {
    // Beside 1.in and 1.ans, 1.txt is a remark.
    if (!may_be_input(input) || (input.role == Role::none && named_inputs.contains(input.key()))) {
      continue;
    }
    auto answer = answers.find(input.key());
    if (answer == answers.end()) {
      // As 1.in.out is named after 1.in.
      answer = answers.find(concat(input.folders, plain_name(input.path), ".*"));
    }
    if (answer != answers.end()) {
      paired.tests.push_back({.input = input.path, .answer = answer->second.path});
      used_answers.insert(answer->first);
    } else if (is_surely_input(input)) {
      paired.tests.push_back({.input = input.path});
    } else if (is_likely_input(input)) {
      paired.doubtful.push_back(input.path);
    }
  }
  for (const auto& [key, answer] : answers) {
    if (!used_answers.contains(key) && answer.is_numbered()) {
      paired.doubtful.push_back(answer.path);
    }
  }
  return paired;
}

bool names_inputs_or_answers(std::string_view folder_name) {
  return role_of_word(plain_name(folder_name)) != Role::none;
}

bool names_tests(std::string_view name) {
  constexpr auto words = std::to_array<std::string_view>(
      {"test", "testcase", "testdata", "testset", "pretest", "systest", "case", "sample", "example",
       "data", "secret", "hidden", "public", "private", "subtask", "group"});
  const std::string lower = lower_case(name);
  for (std::size_t start = lower.find_first_of(letters); start != std::string::npos;) {
    const std::size_t end = lower.find_first_not_of(letters, start);
    std::string word = lower.substr(start, end - start);
    if (word.ends_with('s')) {
      word.pop_back();
    }
    if (std::ranges::count(words, word) > 0) {
      return true;
    }
    start = lower.find_first_of(letters, end);
  }
  return false;
}

}  // namespace quod::tester
