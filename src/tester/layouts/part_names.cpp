#include "tester/layouts/part_names.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view word_breaks = "_-.";

enum class Match : std::uint8_t {
  exact,       // check_prime and valid_brackets solve other problems.
  qualified,   // Also with a number or a further word: gen2, gen_small, genTree.
  after_stem,  // Only after a solution's name: a__Good.
};

struct PartName {
  PartRole role;
  std::string_view word;
  Match match = Match::exact;
};

constexpr auto part_names = std::to_array<PartName>({
    {PartRole::reference, "brute"},
    {PartRole::reference, "bruteforce"},
    {PartRole::reference, "brute_force"},
    {PartRole::reference, "naive"},
    {PartRole::reference, "slow"},
    {PartRole::reference, "correct", Match::qualified},
    {PartRole::reference, "good", Match::after_stem},
    {PartRole::generator, "gen", Match::qualified},
    {PartRole::generator, "generator", Match::qualified},
    {PartRole::generator, "generate"},
    {PartRole::validator, "validator", Match::qualified},
    {PartRole::validator, "validate"},
    {PartRole::validator, "valid"},
    {PartRole::validator, "verifier"},
    {PartRole::checker, "checker"},
    {PartRole::checker, "check"},
    {PartRole::interactor, "interactor"},
    {PartRole::interactor, "interact"},
});

bool matches(const PartName& name, std::string_view stem) {
  if (name.match == Match::after_stem || !lower_case(stem).starts_with(name.word)) {
    return false;
  }
  if (stem.size() == name.word.size()) {
    return true;
  }
  const char next = stem[name.word.size()];
  const bool is_camel_case = stem[name.word.size() - 1] >= 'a' && next >= 'A' && next <= 'Z';
  return name.match == Match::qualified &&
         (is_digit(next) || word_breaks.find(next) != std::string_view::npos || is_camel_case);
}

/// Whether `stem` is the two words, with only separators between them.
bool joins(std::string_view stem, std::string_view first, std::string_view second) {
  return stem.size() > first.size() + second.size() && stem.starts_with(first) &&
         stem.ends_with(second) &&
         stem.find_first_not_of(word_breaks, first.size()) == stem.size() - second.size();
}

bool matches_for_solution(const PartName& name, std::string_view stem, std::string_view solution) {
  const std::string lower = lower_case(stem);
  return !solution.empty() && (joins(lower, lower_case(solution), name.word) ||
                               joins(lower, name.word, lower_case(solution)));
}

}  // namespace

std::vector<fs::path> programs_in(const FolderQuery& query) {
  std::vector<fs::path> programs;
  std::vector<fs::path> executables;
  std::set<fs::path> source_stems;
  for (const fs::path& file : entries_of(query.folder)) {
    if (!is_file(file) || file.string().ends_with('~')) {
      continue;
    }
    if (query.languages->of_file(file) != nullptr) {
      programs.push_back(file);
      source_stems.insert(file.stem());
    } else if (is_executable_program(file)) {
      executables.push_back(file);
    }
  }
  // An executable beside its source may be out of date.
  std::ranges::copy_if(executables, std::back_inserter(programs),
                       [&](const fs::path& file) { return !source_stems.contains(file.stem()); });
  return programs;
}

std::vector<fs::path> programs_for(PartRole role, const std::vector<fs::path>& programs,
                                   std::string_view solution_stem) {
  std::vector<fs::path> own;
  std::vector<fs::path> common;
  for (const PartName& name : part_names) {
    if (name.role != role) {
      continue;
    }
    for (const fs::path& program : programs) {
      const std::string stem = program.stem();
      if (matches_for_solution(name, stem, solution_stem)) {
        own.push_back(program);
      } else if (matches(name, stem)) {
        common.push_back(program);
      }
    }
  }
  return own.empty() ? common : own;
}

std::vector<fs::path> programs_starting_with(std::string_view prefix,
                                             std::vector<fs::path> programs) {
  std::erase_if(programs, [&](const fs::path& program) {
    return !lower_case(program.filename().string()).starts_with(prefix);
  });
  return programs;
}

bool names_a_part(std::string_view stem) {
  return std::ranges::any_of(part_names, [&](const PartName& name) { return matches(name, stem); });
}

}  // namespace quod::tester
