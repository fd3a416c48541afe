#include "tester/folder/parts.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/documents/documents.hpp"

namespace quod::tester {

namespace {

std::string shown_path(const Parts& parts, const std::filesystem::path& path) {
  return printable(path_inside(parts.folder, path));
}

std::string decoded_input(const TestSource& test) {
  return test.input_text ? *test.input_text : read_test_file(test.input_file, test.repair);
}

/// Null if neither its files nor its settings tell.
const Language* language_of(const ProgramSource& source, const Languages& languages) {
  if (!source.language.empty()) {
    return &languages.named(source.language);
  }
  for (const std::filesystem::path& file : entries_of(source.path)) {
    if (const Language* language = languages.of_file(file)) {
      return language;
    }
  }
  return languages.of_file(source.path);
}

/// The language's own folder, or else `default`; empty if there is neither.
std::filesystem::path included_folder(const Parts& parts, const Language& language) {
  const std::string code = language.key == "pypy3" ? "python3" : language.key;
  for (const std::string& name : {code, std::string{"default"}}) {
    if (is_folder(parts.included_files / name)) {
      return parts.included_files / name;
    }
  }
  return {};
}

std::string describe_comparison(const Parts& parts) {
  if (parts.has_icpc_comparison) {
    const std::string flags = joined(parts.usual_arguments.checker, " ");
    return concat("the format's default", flags.empty() ? "" : ", with ", printable(flags));
  }
  const std::string_view any_case = parts.comparison.ignores_case ? ", in any letter case" : "";
  if (parts.comparison.counts_blanks) {
    return concat("none; tokens and the blanks before them are compared", any_case);
  }
  if (!parts.comparison.absolute_error) {
    return concat("none; tokens are compared", any_case);
  }
  std::array<char, 32> digits{};
  char* end = std::to_chars(digits.begin(), digits.end(), *parts.comparison.absolute_error).ptr;
  return concat("none; numbers may differ by ", std::string_view{digits.data(), end},
                ", absolute or relative", any_case.empty() ? "" : "; letter case is ignored");
}

}  // namespace

std::string TestSource::stored_input() const {
  std::string text = decoded_input(*this);
  if (repair == Repair::pasted && has_typography(text)) {
    return fold_lookalikes(text);
  }
  return text;
}

std::optional<std::string> TestSource::stored_answer() const {
  if (!has_answer()) {
    return std::nullopt;
  }
  std::string text = answer_file.empty() ? *answer_text : read_test_file(answer_file, repair);
  if (repair != Repair::pasted || !has_typography(text)) {
    return text;
  }
  // An answer may repeat a part of its input, so the two must change alike.
  if (!generator && has_typography(decoded_input(*this))) {
    return fold_lookalikes(text);
  }
  return with_plain_numbers(text);
}

std::uintmax_t TestSource::stored_size() const {
  std::error_code absent;
  return input_text ? input_text->size() : std::filesystem::file_size(input_file, absent);
}

std::string path_inside(const std::filesystem::path& folder, const std::filesystem::path& path) {
  const std::string inside = path.lexically_normal().lexically_relative(folder.lexically_normal());
  return inside.empty() || inside.starts_with("..") ? path.string() : inside;
}

std::string some_of(std::vector<std::string> names) {
  constexpr std::size_t most = 5;
  const std::size_t count = names.size();
  names.resize(std::min(count, most));
  return concat(joined(names, ", "), count > most ? concat(" and ", count - most, " more") : "");
}

std::string describe_parts(const Parts& parts) {
  std::string text =
      concat("Problem: ", printable(parts.folder.empty() ? "." : parts.folder.string()), " (",
             parts.layout_name, ')');
  const auto line = [&](std::string_view role, const std::string& what) {
    constexpr std::size_t width = 12;
    if (!what.empty()) {
      append(text, "\n  ", role, std::string(width - role.size(), ' '), what);
    }
  };
  const auto name = [&](const std::optional<Part>& part) {
    return part ? shown_path(parts, part->source.path) : "";
  };
  std::vector<std::string> generators;
  for (const TestSource& source : parts.generators) {
    if (std::ranges::count(generators, name(source.generator)) == 0) {
      generators.push_back(name(source.generator));
    }
  }
  std::vector<std::string> validators;
  std::ranges::transform(parts.validators, std::back_inserter(validators), name);
  std::vector<std::string> tests;
  std::ranges::transform(parts.tests, std::back_inserter(tests),
                         [](const TestSource& test) { return printable(test.name); });

  line("reference", name(parts.reference));
  line("format", parts.format_file.empty() ? "" : shown_path(parts, parts.format_file));
  line("generators", some_of(generators));
  line("validator", some_of(validators));
  line("interactor", name(parts.interactor));
  line("checker",
       parts.checker || parts.interactor ? name(parts.checker) : describe_comparison(parts));
  line("tests", some_of(tests));
  for (const std::string& note : parts.notes) {
    line("note", note);
  }
  return text;
}

std::string statement_of(const Parts& parts) {
  if (parts.statement.empty()) {
    return "";
  }
  std::string text = with_constants(
      parts.piped_statement ? *parts.piped_statement : read_text_file(parts.statement),
      parts.context.constants);
  // Library Checker brackets each translation.
  for (std::size_t start = 0; (start = text.find("@{lang.ja}", start)) != std::string::npos;) {
    text.erase(start, text.find("@{lang.", start + 1) - start);
  }
  for (const auto& [macro, value] : parts.statement_macros) {
    text = replaced(std::move(text), macro, value);
  }
  return text;
}

ProgramSource as_solution(const Parts& parts, ProgramSource source, const Languages& languages) {
  for (const ProgramSource& known : parts.known_solutions) {
    if (std::error_code absent; std::filesystem::equivalent(known.path, source.path, absent)) {
      source.standard = known.standard;
      source.companions = known.companions;
      if (source.language.empty()) {
        source.language = known.language;
      }
    }
  }
  const Language* language = language_of(source, languages);
  if (language != nullptr && !parts.included_files.empty()) {
    source.included_folder = included_folder(parts, *language);
  }
  return source;
}

}  // namespace quod::tester
