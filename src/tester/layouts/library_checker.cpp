// Library Checker: info.toml lists the generators, and no test is stored.
#include "core/text/numbers.hpp"
#include "tester/documents/documents.hpp"
#include "tester/layouts/layouts.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

ProgramSource library_source(const fs::path& path) {
  return {.path = path, .standard = "c++17"};
}

std::string params_header(const Node& params) {
  std::string text;
  for (const Node& param : params.children()) {
    const std::string value = param.text();
    append(text, "#define ", param.key(), parse_number<std::int64_t>(value) ? " (long long)" : " ",
           parse_real(value) ? value : concat('"', value, '"'), '\n');
  }
  return text;
}

void add_listed_tests(const fs::path& folder, const Node& entry, Parts& parts) {
  constexpr double most_tests = 1000;
  const fs::path name = entry["name"].text();
  const double count = entry["number"].number().value_or(1);
  if (name.empty()) {
    entry["name"].fail("a file of gen/");
  }
  if (count > most_tests) {
    entry["number"].fail("at most 1000");
  }
  // The argument is a case's number, and many generators fail past the last one.
  for (int number = 0; number < count; ++number) {
    TestSource test{.name = concat(name.stem().string(), '_', padded_number(number, 2)),
                    .is_sample = name == "example.in",
                    .repair = Repair::line_ends};
    if (name.extension() == ".in") {
      test.input_file = folder / "gen" / (test.name + ".in");
    } else {
      test.generator =
          Part{.source = library_source(folder / "gen" / name), .arguments = {concat(number)}};
    }
    parts.tests.push_back(std::move(test));
  }
}

}  // namespace

bool read_library_checker(const FolderQuery& query, Parts& parts) {
  constexpr double judge_memory_mib = 1024;  // The site's limit, which no file states.
  const fs::path& folder = query.folder;
  if (!is_file(folder / "info.toml") ||
      (!is_file(folder / "task.md") && !is_file(folder / "sol/correct.cpp"))) {
    return false;
  }
  const Node info = read_toml(folder / "info.toml");
  parts.layout = Layout::library_checker;
  parts.layout_name = "Library Checker";
  parts.title = info["title"].text();
  parts.statement = is_file(folder / "task.md") ? folder / "task.md" : "";
  parts.statement_macros = {{"@{lang.en}", ""},
                            {"@{lang.end}", ""},
                            {"@{keyword.statement}", "Statement"},
                            {"@{keyword.constraints}", "Constraints"},
                            {"@{keyword.input}", "Input"},
                            {"@{keyword.output}", "Output"},
                            {"@{keyword.sample}", "Sample"}};
  for (const Node& param : info["params"].children()) {
    parts.statement_macros[concat("@{param.", param.key(), '}')] = param.text();
  }
  parts.time_limit = seconds_from(info["timelimit"].number(), 1);
  parts.memory_limit_bytes = bytes_from_mib(judge_memory_mib);
  parts.has_all_tests = true;
  parts.context = {.include_folders = {find_above(folder, "common")},
                   .headers = {{"params.h", params_header(info["params"])}}};
  parts.reference = Part{.source = library_source(folder / "sol/correct.cpp")};
  parts.validators = {{.source = library_source(folder / info["verifier"].text("verifier.cpp"))}};
  parts.checker = Part{.source = library_source(folder / info["checker"].text("checker.cpp"))};
  for (const Node& entry : info["tests"].children()) {
    add_listed_tests(folder, entry, parts);
  }
  parts.known_solutions = {parts.reference->source};
  for (const Node& solution : info["solutions"].children()) {
    ProgramSource& source = parts.known_solutions.emplace_back(
        library_source(folder / "sol" / solution["name"].text()));
    if (solution["wrong"].is_true() || solution["expect"].text("AC") != "AC") {
      parts.wrong_solutions.push_back(source.path);
    }
    if (solution["function"].is_true()) {
      source.companions = entries_of(folder / "grader");
    }
  }
  return true;
}

}  // namespace quod::tester
