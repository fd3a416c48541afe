// Programs that lie beside a solution, known by their names.
#include <algorithm>

#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "lab/documents/documents.hpp"
#include "lab/excerpt.hpp"
#include "lab/layouts/layouts.hpp"

namespace quod::lab {

namespace fs = std::filesystem;

namespace {

std::optional<Part> only_program(const FolderQuery& query, std::string_view prefix,
                                 std::string_view flag) {
  const std::vector<fs::path> found = programs_named(query, {prefix});
  if (found.size() > 1) {
    throw UsageError{concat("both ", printable(found[0].string()), " and ",
                            printable(found[1].string()), " could be the ", flag.substr(2),
                            ": name one with ", flag)};
  }
  return found.empty() ? std::nullopt : std::optional{Part{.source = {.path = found.front()}}};
}

void read_tolerance(const fs::path& file, Parts& parts) {
  const std::string text = read_text_file(file);
  const std::vector<std::string_view> tokens = tokens_of(text);
  const std::optional<double> error =
      tokens.size() == 1 ? parse_real(tokens.front()) : std::nullopt;
  if (!error || *error < 0) {
    throw UsageError{concat(printable(file.string()),
                            ":1: expected one number, such as 1e-6, found ", in_quotes(text))};
  }
  parts.comparison = comparison_within(*error);
}

}  // namespace

std::vector<fs::path> programs_named(const FolderQuery& query,
                                     const std::vector<std::string_view>& prefixes) {
  std::vector<fs::path> sources;
  std::vector<fs::path> executables;
  std::vector<fs::path> stems;
  const std::vector<fs::path> entries = entries_of(query.folder);
  for (const std::string_view prefix : prefixes) {
    for (const fs::path& file : entries) {
      const std::string name = lower_case(file.filename().string());
      if (!is_file(file) || !concat(name, '.').starts_with(prefix) || name.ends_with('~')) {
        continue;
      }
      const bool is_source = query.languages->of_file(file) != nullptr;
      stems.push_back(is_source ? file.stem() : "");
      const bool is_solution = std::ranges::any_of(query.solutions, [&](const fs::path& solution) {
        std::error_code absent;
        return fs::equivalent(solution, file, absent);
      });
      if (!is_solution && (is_source || is_executable_program(file))) {
        (is_source ? sources : executables).push_back(file);
      }
    }
  }
  // An executable beside its source may be out of date.
  std::ranges::copy_if(executables, std::back_inserter(sources), [&](const fs::path& file) {
    return std::ranges::count(stems, file.stem()) == 0;
  });
  return sources;
}

void read_loose_programs(const FolderQuery& query, Parts& parts) {
  if (const auto found = programs_named(query, {"brute.", "naive.", "slow.", "correct"});
      !found.empty()) {
    parts.reference = Part{.source = {.path = found.front()}};
  }
  std::ranges::transform(programs_named(query, {"gen"}), std::back_inserter(parts.generators),
                         seeded_generator);
  for (const fs::path& file : programs_named(query, {"valid", "verifier."})) {
    parts.validators.push_back({.source = {.path = file}});
  }
  parts.checker = query.has_checker ? std::nullopt : only_program(query, "check", "--checker");
  parts.interactor =
      query.has_interactor ? std::nullopt : only_program(query, "interact", "--interactor");
  if (is_file(query.folder / "tolerance")) {
    read_tolerance(query.folder / "tolerance", parts);
  }
  for (const char* name : {"description.md", "statement.txt", "statement.md"}) {
    parts.statement = is_file(query.folder / name) ? query.folder / name : parts.statement;
  }
}

}  // namespace quod::lab
