#include "lab/languages.hpp"

#include <algorithm>

#include "catalog/suggest.hpp"
#include "core/input/faults.hpp"

namespace quod::lab {
namespace {

const std::vector<Language>& known_languages() {
  using enum Language::Kind;
  static const std::vector<Language> languages{
      {.name = "C++",
       .kind = native,
       .extensions = {".cpp", ".cc", ".cxx", ".c++"},
       .tools = {"g++", "clang++"},
       .flags = "-std=gnu++20 -O2 -DONLINE_JUDGE",
       .has_sanitizers = true,
       .shrink_runs = 4000},
      {.name = "C",
       .kind = native,
       .extensions = {".c"},
       .tools = {"gcc", "clang"},
       .flags = "-std=gnu17 -O2 -DONLINE_JUDGE",
       .libraries = "-lm",
       .has_sanitizers = true,
       .shrink_runs = 4000},
      {.name = "Rust",
       .kind = native,
       .extensions = {".rs"},
       .tools = {"rustc"},
       .flags = "--edition=2021 -O --cfg ONLINE_JUDGE",
       .libraries = "--crate-name solution",
       .shrink_runs = 4000},
      {.name = "Java",
       .kind = java,
       .extensions = {".java"},
       .tools = {"javac"},
       .flags = "-encoding UTF-8",
       .runtime_mib = 192,
       .shrink_runs = 300},
      {.name = "Python",
       .kind = script,
       .extensions = {".py"},
       .tools = {"python3"},
       .flags = "",
       .syntax_check = {"-c",
                        "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], "
                        "'rb').read(), sys.argv[1], 'exec')"},
       .runtime_mib = 16,
       .shrink_runs = 800},
      {.name = "JavaScript",
       .kind = script,
       .extensions = {".js", ".mjs", ".cjs"},
       .tools = {"node", "nodejs"},
       .flags = "--stack-size=60000",
       .syntax_check = {"--check"},
       .runtime_mib = 64,
       .shrink_runs = 500},
  };
  return languages;
}

}  // namespace

const Language& language_of(const std::filesystem::path& source) {
  const std::string written = source.extension().string();
  const std::string extension = written == ".C" ? ".cpp" : lower_case(written);
  std::vector<std::string_view> known;
  for (const Language& language : known_languages()) {
    if (std::ranges::count(language.extensions, extension) > 0) {
      return language;
    }
    known.push_back(language.extensions.front());
  }
  throw UsageError{concat("cannot tell the language of ", printable(source.string()), ": expected ",
                          joined(known, ", "), ". To run a program as it is, put `--` before it")};
}

}  // namespace quod::lab
