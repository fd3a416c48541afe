#include "export/package.hpp"

#include <array>
#include <filesystem>
#include <utility>

#include "catalog/catalog.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "export/bundle.hpp"
#include "export/zip.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"

namespace quod::cli {
namespace {

void require_room(const std::string& folder, bool force) {
  if (folder.empty()) {
    throw UsageError{"DIR: expected a folder's name, found nothing"};
  }
  if (!holds_something(folder)) {
    return;
  }
  if (std::error_code unknown; !std::filesystem::is_directory(folder, unknown)) {
    throw UsageError{concat(printable(folder), " is a file, not a folder")};
  }
  if (!force) {
    throw UsageError{concat(printable(folder), " is not empty; --force writes into it")};
  }
}

void warn_of_unfit_name(const std::string& folder) {
  const std::string name = std::filesystem::canonical(folder).filename();
  if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    tell(concat("quod: warning: judges want only a-z and 0-9 in a package's name, unlike ",
                in_quotes(name)));
  }
}

Exit run_package(const Arguments& arguments) {
  std::vector<const Entry*> problems = contest_problems(arguments.text("PROBLEM"));
  const bool whole_contest = !problems.empty();
  if (!whole_contest) {
    problems = {&arguments.problem()};
    require_contest_problem(*problems.front());
  }
  const std::string format = arguments.text("--format", "icpc");
  if (format != "icpc" && format != "oj") {
    throw UsageError{concat("--format: expected icpc or oj, found ", in_quotes(format))};
  }
  const auto seed = static_cast<std::uint64_t>(
      arguments.integer("--seed", {0, largest_package_seed}).value_or(1));
  const bool as_zip = arguments.has("--zip");
  const std::string folder = arguments.text("DIR");
  require_room(folder, arguments.has("--force"));

  defer_interrupts();
  FileTree files;
  for (const Entry* entry : problems) {
    const std::string_view name = name_of(*entry);
    show_progress(concat("packaging ", name));
    FileTree package = format == "oj" ? oj_package(*entry, seed) : icpc_package(*entry, seed);
    if (as_zip) {
      files[concat(name, ".zip")] = zipped(package);
    } else {
      for (auto& [path, text] : package) {
        files[whole_contest ? concat(name, '/', path) : path] = std::move(text);
      }
    }
    if (is_interrupted()) {
      throw Interrupted{};
    }
  }
  write_tree(folder, std::move(files));
  print(concat("wrote ", counted(problems.size(), "package"), " to ", printable(folder), '\n'));
  if (format == "icpc" && !whole_contest && !as_zip) {
    warn_of_unfit_name(folder);
  }
  return Exit::success;
}

}  // namespace

Command package_command() {
  static constexpr std::array<std::string_view, 1> contests{"tokyo2012"};
  static constexpr std::array<std::string_view, 2> format_words{"icpc", "oj"};
  using enum Parameter::Kind;
  return {
      .name = "package",
      .summary = "Write a problem package for a judge: statement, tests, validators and solution",
      .parameters = {{required, "PROBLEM", "",
                      "A name from `quod list`, a judge's id, or tokyo2012 for that whole contest",
                      contests},
                     {required, "DIR", "", "The folder to write"},
                     {value, "--format", "FORMAT",
                      "icpc (default) for Kattis and DOMjudge, or oj for the tests alone",
                      format_words},
                     {value, "--seed", "N", "Chooses the secret tests (default 1)"},
                     {flag, "--zip", "", "Write each package as DIR/NAME.zip"},
                     {flag, "--force", "", "Write into a folder that is not empty"}},
      .examples =
          "  quod package spacing spacing\n"
          "  quod package tokyo2012 contest --zip --seed 8261\n"
          "  quod package light practice --format oj\n",
      .run = run_package};
}

}  // namespace quod::cli
