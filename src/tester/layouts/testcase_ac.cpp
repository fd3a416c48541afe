// testcase.ac: one flat folder, in which a file's name gives its role.
#include <algorithm>

#include "tester/documents/documents.hpp"
#include "tester/layouts/part_names.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

ProgramSource pinned_source(const fs::path& file, const Node& metadata) {
  const Node pinned = metadata["codes"][file.filename().string()];
  const std::string tag = pinned.text(file.extension() == ".c" ? "c11" : "cpp23");
  if (tag.starts_with("cpp")) {
    return {.path = file, .language = pinned ? "cpp" : "", .standard = "gnu++" + tag.substr(3)};
  }
  if (tag == "c11" || tag == "c99") {
    return {.path = file, .language = pinned ? "c" : "", .standard = "gnu" + tag.substr(1)};
  }
  return {.path = file, .language = tag == "pypy3" ? tag : ""};
}

void read_fixed_tests(const FolderQuery& query, const Node& metadata, Parts& parts) {
  for (const fs::path& file : entries_of(query.folder)) {
    const std::string name = file.filename();
    const std::size_t mark = name.find(".in");
    if (is_file(file) && query.languages->of_file(file) == nullptr &&
        name.find(".out") == std::string::npos && !name.ends_with(".ans") &&
        (name.starts_with("testcase") || mark != std::string::npos)) {
      TestSource test{.name = name,
                      .input_file = file,
                      .answer_file = answer_beside(file),
                      .is_sample = name.starts_with("sample"),
                      .repair = Repair::line_ends};
      if (mark != std::string::npos &&
          is_file(query.folder / std::string{name}.replace(mark, 3, ".out"))) {
        test.answer_file = query.folder / std::string{name}.replace(mark, 3, ".out");
      }
      parts.tests.push_back(std::move(test));
    }
  }
  sort_by_name(parts.tests);
  for (const fs::path& file : programs_starting_with("singlegen", programs_in(query))) {
    const fs::path answer = file.string() + ".out";
    parts.tests.push_back({.name = file.filename(),
                           .generator = Part{.source = pinned_source(file, metadata)},
                           .answer_file = is_file(answer) ? answer : "",
                           .repair = Repair::line_ends});
  }
  if (metadata["outputOnly"].is_true()) {
    parts.tests.push_back({.name = "empty input", .input_text = ""});
  }
}

/// The site gives slower languages more only in problems of type `boj`. The type is the folder
/// below `testcase/`; a problem that was copied out of there is most likely of that type.
std::string allowance_for(const fs::path& folder) {
  std::error_code unknown;
  for (fs::path place = fs::weakly_canonical(fs::absolute(folder / "."), unknown).parent_path();
       place.has_relative_path(); place = place.parent_path()) {
    if (place.parent_path().filename() == "testcase" || place.filename() == "koi") {
      return place.filename() == "boj" ? "boj" : "";
    }
  }
  return "boj";
}

bool is_testcase_ac(const fs::path& folder, const std::vector<fs::path>& programs,
                    const fs::path& testlib) {
  if (is_file(folder / "metadata.yaml")) {
    return true;
  }
  const auto has = [&](std::string_view prefix) {
    return !programs_starting_with(prefix, programs).empty();
  };
  if (!testlib.empty()) {
    return has("correct");
  }
  return (has("correct.") || has("correct_")) && (has("generator_") || has("singlegen"));
}

}  // namespace

bool read_testcase_ac(const FolderQuery& query, Parts& parts) {
  const std::vector<fs::path> programs = programs_in(query);
  const fs::path testlib = find_above(query.folder, "third_party/testlib");
  if (!is_testcase_ac(query.folder, programs, testlib)) {
    return false;
  }
  const Node metadata = read_yaml(query.folder / "metadata.yaml");
  parts.layout = Layout::testcase_ac;
  parts.layout_name = "testcase.ac";
  parts.title = metadata["title"].text();
  parts.time_limit = seconds_from(metadata["timeLimitMs"].number(), 1e-3).value_or(Seconds{2});
  parts.memory_limit_bytes = bytes_from_mib(metadata["memoryLimitMb"].number());
  parts.allowance = allowance_for(query.folder);
  parts.comparison.counts_blanks = true;
  parts.context.macros = {"BOJ"};
  parts.trims_outputs = true;
  parts.context.include_folders.push_back(testlib);
  parts.kept = {.folder = query.folder, .prefix = "testcase_stress_", .answer_extension = ".out"};

  read_loose_programs(query, parts);
  // The site goes by a name's start alone. The reference may itself be under test.
  const std::vector<fs::path> correct = programs_starting_with("correct", programs);
  if (!correct.empty()) {
    parts.reference = Part{.source = {.path = correct.front()}};
  }
  for (const fs::path& file : programs_starting_with("generator", programs)) {
    if (!names_a_part(file.stem().string())) {
      parts.generators.push_back(seeded_generator(file));
    }
  }
  if (metadata["isSpecialJudge"].is_true() && !parts.checker && !query.has_checker) {
    parts.notes.emplace_back(
        "several outputs may be right, but there is no checker: give --checker or --tolerance");
  }
  const auto pin = [&](std::optional<Part>& part) {
    if (part) {
      part->source = pinned_source(part->source.path, metadata);
    }
  };
  pin(parts.reference);
  pin(parts.checker);
  for (TestSource& generator : parts.generators) {
    pin(generator.generator);
  }
  for (Part& validator : parts.validators) {
    validator.source = pinned_source(validator.source.path, metadata);
  }
  for (const char* prefix : {"correct", "rejected"}) {
    for (const fs::path& file : programs_starting_with(prefix, programs)) {
      parts.known_solutions.push_back(pinned_source(file, metadata));
    }
  }
  read_fixed_tests(query, metadata, parts);
  return true;
}

}  // namespace quod::tester
