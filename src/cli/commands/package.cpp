#include "export/package.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "catalog/catalog.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "core/text/strings.hpp"
#include "export/bundle.hpp"
#include "export/folder_contents.hpp"
#include "export/program_files.hpp"
#include "export/zip.hpp"
#include "platform/folders.hpp"
#include "platform/interrupt.hpp"
#include "tester/folder/trust.hpp"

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

std::filesystem::path resolved(const std::filesystem::path& path) {
  return (std::filesystem::weakly_canonical(std::filesystem::absolute(path)) / "").parent_path();
}

bool lies_in(const std::filesystem::path& path, const std::filesystem::path& folder) {
  const std::filesystem::path outer = resolved(folder);
  const std::filesystem::path inner = resolved(path);
  return std::ranges::mismatch(outer, inner).in1 == outer.end();
}

/// A package may lie in its problem's folder only as a subfolder that holds nothing else.
void require_apart(const std::string& folder, const std::string& problem) {
  if (lies_in(problem, folder)) {
    throw UsageError{concat(printable(folder), " holds the problem itself: name another folder")};
  }
  const std::filesystem::path target = resolved(folder);
  if (lies_in(folder, problem) && (target.parent_path() != resolved(problem) ||
                                   (holds_something(target) && !was_written_as_tree(target)))) {
    throw UsageError{concat(printable(folder),
                            " is among the problem's own files: name a new folder directly in ",
                            printable(problem), ", or one outside it")};
  }
}

/// Flags and links may lead anywhere: into the package, or to a folder with far more than a
/// program.
void require_own_parts(const std::string& folder, const std::string& problem,
                       const tester::Parts& parts) {
  for (const std::filesystem::path& path : tester::files_of(parts)) {
    if (lies_in(path, folder)) {
      throw UsageError{concat(printable(folder), " holds the input ", printable(path.string()),
                              ", which the package could replace: name another folder")};
    }
    if (lies_in(problem, path)) {
      throw UsageError{concat("the program ", printable(path.string()),
                              " is a folder that holds the whole problem, and all of it would be "
                              "packaged: name its source file")};
    }
  }
}

PackageFormat package_format(const Arguments& arguments) {
  const std::string format = arguments.text("--format", "icpc");
  if (format == "2025-09" || format == "icpc-2025-09") {
    return PackageFormat::icpc_2025_09;
  }
  if (format != "icpc" && format != "oj") {
    throw UsageError{concat("--format: expected 2025-09, icpc or oj, found ", in_quotes(format))};
  }
  return format == "oj" ? PackageFormat::oj : PackageFormat::icpc_legacy;
}

std::uint64_t package_seed(const Arguments& arguments) {
  return static_cast<std::uint64_t>(
      arguments.integer("--seed", {0, largest_package_seed}).value_or(1));
}

Exit run_package(const Arguments& arguments) {
  std::vector<const Entry*> problems = contest_problems(arguments.text("PROBLEM"));
  const bool whole_contest = !problems.empty();
  if (!whole_contest) {
    problems = {&arguments.problem()};
    require_contest_problem(*problems.front());
  }
  const PackageFormat format = package_format(arguments);
  const std::uint64_t seed = package_seed(arguments);
  const bool as_zip = arguments.has("--zip");
  const std::string folder = arguments.text("DIR");
  require_room(folder, arguments.has("--force"));

  defer_interrupts();
  FileTree files;
  for (const Entry* entry : problems) {
    const std::string_view name = name_of(*entry);
    show_progress(concat("packaging ", name));
    FileTree package = package_files(contents_of(*entry, seed), format);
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
  if (format != PackageFormat::oj && !whole_contest && !as_zip) {
    warn_of_unfit_name(folder);
  }
  return Exit::success;
}

Exit package_folder(const Arguments& arguments) {
  const std::string problem = arguments.text("PROBLEM");
  if (look_up(problem) != nullptr) {
    throw UsageError{
        concat(printable(problem),
               " is a built-in problem, whose package takes no other parts; for a folder, write ./",
               printable(problem))};
  }
  const PackageFormat format = package_format(arguments);
  const std::uint64_t seed = package_seed(arguments);
  const std::string folder = arguments.text("DIR");
  require_room(folder, true);
  require_apart(folder, problem);
  require_room(folder, arguments.has("--force"));

  OpenFolder source{arguments, {"--format", "--seed", "--zip", "--force"}};
  require_own_parts(folder, problem, source->parts());
  FileTree files = package_files(
      contents_of(*source.chosen().folder(), source.toolchain(),
                  {.title = source.chosen().title(),
                   .format = format,
                   .seed = seed,
                   .warn = [](const std::string& text) { tell("quod: warning: " + text); }}),
      format);
  if (arguments.has("--zip")) {
    // The zip's name becomes the problem's id.
    std::string name =
        lower_case(fit_name(std::filesystem::canonical(problem).filename().string()));
    std::erase(name, '_');
    files = {{name + ".zip", zipped(files)}};
  }
  write_tree(folder, std::move(files));
  print(concat("wrote 1 package to ", printable(folder), '\n'));
  if (format != PackageFormat::oj && !arguments.has("--zip")) {
    warn_of_unfit_name(folder);
  }
  return Exit::success;
}

}  // namespace

Command package_command() {
  static constexpr std::array<std::string_view, 1> contests{"tokyo2012"};
  static constexpr std::array<std::string_view, 3> format_words{"icpc", "2025-09", "oj"};
  using enum Parameter::Kind;
  return {
      .name = "package",
      .summary = "Write a problem package for a judge: statement, tests, validators and solution",
      .parameters = with_part_parameters(
          {{required, "PROBLEM", "",
            "A name from `quod list`, a judge's id, tokyo2012 for that whole contest, or a folder",
            contests},
           {required, "DIR", "", "The folder to write"},
           {value, "--format", "FORMAT",
            "icpc (default) for Kattis and DOMjudge, 2025-09 for BAPCtools, or oj for the tests "
            "alone",
            format_words},
           {value, "--seed", "N", "Chooses the secret tests (default 1)"},
           {flag, "--zip", "", "Write each package as DIR/NAME.zip"},
           {flag, "--force", "", "Write into a folder that is not empty"}}),
      .examples =
          "  quod package spacing spacing\n"
          "  quod package tokyo2012 contest --zip --seed 8261\n"
          "  quod package light practice --format oj\n"
          "  quod package examples/pairs pairs --format 2025-09\n",
      .run = run_package,
      .run_on_folder = package_folder};
}

}  // namespace quod::cli
