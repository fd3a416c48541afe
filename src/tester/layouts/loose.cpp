// Programs that lie beside a solution, known by their names.
#include <algorithm>

#include "core/text/strings.hpp"
#include "tester/documents/documents.hpp"
#include "tester/layouts/companion.hpp"
#include "tester/layouts/part_names.hpp"
#include "tester/layouts/scores.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

using Paths = std::vector<fs::path>;

std::string solution_stem(const FolderQuery& query) {
  return query.solutions.empty() ? "" : query.solutions.front().stem();
}

Paths without_solutions(const FolderQuery& query, Paths programs) {
  std::erase_if(programs, [&](const fs::path& program) {
    return std::ranges::any_of(query.solutions, [&](const fs::path& solution) {
      std::error_code absent;
      return fs::equivalent(solution, program, absent);
    });
  });
  return programs;
}

std::optional<Part> first_program(const Paths& found) {
  if (found.empty()) {
    return std::nullopt;
  }
  return Part{.source = {.path = found.front()}};
}

std::optional<Part> only_program(const Paths& found, std::string_view flag) {
  if (found.size() > 1) {
    throw UsageError{concat("both ", printable(found[0].string()), " and ",
                            printable(found[1].string()), " could be the ", flag.substr(2),
                            ": name one with ", flag)};
  }
  return first_program(found);
}

/// Where no program has the role, names one that comes close.
void note_near_name(const Paths& programs, std::string_view prefix, std::string_view role,
                    std::string_view flag, Parts& parts) {
  if (const Paths near = programs_starting_with(prefix, programs); !near.empty()) {
    parts.notes.push_back(concat(printable(near.front().filename().string()),
                                 " is not taken for the ", role, "; if it is one, give ", flag));
  }
}

void note_near_names(const FolderQuery& query, const Paths& programs, Parts& parts) {
  if (parts.generators.empty()) {
    note_near_name(programs, "gen", "generator", "--gen", parts);
  }
  if (parts.validators.empty()) {
    note_near_name(programs, "valid", "validator", "--validator", parts);
  }
  if (!parts.checker && !query.has_checker) {
    note_near_name(programs, "check", "checker", "--checker", parts);
  }
  if (!parts.interactor && !query.has_interactor) {
    note_near_name(programs, "interact", "interactor", "--interactor", parts);
  }
}

bool needs_a_reference(const Parts& parts) {
  return !parts.generators.empty() || !parts.statement.empty() || !parts.format_file.empty() ||
         !std::ranges::all_of(parts.tests, &TestSource::has_answer);
}

/// Such as wrong.py, wa2.cpp and tle_quadratic.cpp, and what a folder of such a name holds.
Paths wrong_solutions_in(const FolderQuery& query) {
  const auto is_named_wrong = [](const fs::path& path) {
    return format::has(
        path.stem().string(),
        R"(^(?i:wrong|rejected|incorrect|wa|tle|mle|time_limit_exceeded|run_time_error)($|[-_.\dA-Z]))");
  };
  Paths wrong;
  for (const char* place : {"", "solutions", "submissions"}) {
    for (const fs::path& path : entries_of(query.folder / place)) {
      if (is_named_wrong(path)) {
        std::ranges::copy_if(
            is_folder(path) ? entries_of(path) : Paths{path}, std::back_inserter(wrong),
            [&](const fs::path& file) { return query.languages->of_file(file) != nullptr; });
      }
    }
  }
  return wrong;
}

}  // namespace

void read_loose_programs(const FolderQuery& query, Parts& parts) {
  const Paths all = programs_in(query);
  const Paths others = without_solutions(query, all);
  // A pattern such as *.py lists the parts among the solutions.
  const Paths& programs = query.solutions.size() > 1 ? all : others;
  const std::string stem = solution_stem(query);
  parts.reference = first_program(programs_for(PartRole::reference, others, stem));
  for (const fs::path& file : programs_for(PartRole::generator, programs, stem)) {
    parts.generators.push_back(seeded_generator(file));
  }
  for (const fs::path& file : programs_for(PartRole::validator, programs, stem)) {
    parts.validators.push_back({.source = {.path = file}});
  }
  if (!query.has_checker) {
    parts.checker = only_program(programs_for(PartRole::checker, programs, stem), "--checker");
  }
  if (!query.has_interactor) {
    parts.interactor =
        only_program(programs_for(PartRole::interactor, programs, stem), "--interactor");
  }
  parts.wrong_solutions = wrong_solutions_in(query);
  if (const fs::path file = file_named(query.folder, {"tolerance"}); !file.empty()) {
    parts.comparison = comparison_within(number_in_file(file, "1e-6"));
  }
  parts.statement =
      file_named(query.folder, {"statement.md", "statement.txt", "statement.tex", "statement.html",
                                "statement.htm", "description.md", "problem.md", "problem.txt",
                                "problem.tex", "problem.html"});
}

void read_loose_files(const FolderQuery& query, Parts& parts) {
  read_loose_programs(query, parts);
  read_samples(query, parts);
  read_received(query, parts);
  read_editors_tests(query, parts);
  parts.scoring = subtasks_of(parts);
  const Paths all = programs_in(query);
  // The others are still tested against a reference that is listed with them.
  if (!parts.reference && query.solutions.size() > 1 && needs_a_reference(parts)) {
    parts.reference = first_program(programs_for(PartRole::reference, all, solution_stem(query)));
  }
  note_near_names(query, without_solutions(query, all), parts);
}

}  // namespace quod::tester
