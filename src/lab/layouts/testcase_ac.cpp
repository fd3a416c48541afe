// testcase.ac: one flat folder, in which a file's name gives its role.
#include <algorithm>

#include "lab/documents/documents.hpp"
#include "lab/layouts/layouts.hpp"

namespace quod::lab {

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
      TestSource test = test_in_file(file, name);
      test.is_sample = name.starts_with("sample");
      if (mark != std::string::npos &&
          is_file(query.folder / std::string{name}.replace(mark, 3, ".out"))) {
        test.answer_file = query.folder / std::string{name}.replace(mark, 3, ".out");
      }
      parts.tests.push_back(std::move(test));
    }
  }
  sort_by_name(parts.tests);
  for (const fs::path& file : programs_named(query, {"singlegen"})) {
    const fs::path answer = file.string() + ".out";
    parts.tests.push_back({.name = file.filename(),
                           .generator = Part{.source = pinned_source(file, metadata)},
                           .answer_file = is_file(answer) ? answer : ""});
  }
  if (metadata["outputOnly"].is_true()) {
    parts.tests.push_back({.name = "empty input", .input_text = ""});
  }
}

}  // namespace

bool read_testcase_ac(const FolderQuery& query, Parts& parts) {
  const FolderQuery whole{.folder = query.folder, .languages = query.languages};
  const fs::path testlib = find_above(query.folder, "third_party/testlib");
  if (!is_file(query.folder / "metadata.yaml") &&
      (programs_named(whole, {"correct"}).empty() ||
       (testlib.empty() && programs_named(whole, {"generator_", "singlegen"}).empty()))) {
    return false;
  }
  const Node metadata = read_yaml(query.folder / "metadata.yaml");
  parts.layout = "testcase.ac";
  parts.title = metadata["title"].text();
  parts.time_limit = seconds_from(metadata["timeLimitMs"].number(), 1e-3).value_or(Seconds{2});
  parts.memory_limit_bytes = bytes_from_mib(metadata["memoryLimitMb"].number());
  parts.allowance = "boj";
  parts.trims_outputs = true;
  parts.context.include_folders.push_back(testlib);
  parts.kept = {.folder = query.folder, .prefix = "testcase_stress_", .answer_extension = ".out"};

  read_loose_programs(query, parts);
  // The reference may itself be under test.
  if (const std::vector<fs::path> correct = programs_named(whole, {"correct"}); !correct.empty()) {
    parts.reference = Part{.source = {.path = correct.front()}};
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
  for (const fs::path& file : programs_named(whole, {"correct", "rejected"})) {
    parts.known_solutions.push_back(pinned_source(file, metadata));
  }
  read_fixed_tests(query, metadata, parts);
  return true;
}

}  // namespace quod::lab
