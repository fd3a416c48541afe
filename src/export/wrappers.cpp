#include "export/wrappers.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "export/program_files.hpp"
#include "tester/folder/trust.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod {
namespace {

/// Reads an exit code as quod does: a crash is the judge's fault, but a failed assertion rejects.
constexpr std::string_view verdict_function =
    R"sh(input=$1 answer=$2 output=$3/solution-output message=$3/judgemessage.txt
trap 'rm -f "$output"' EXIT
# Ends the script unless the exit code accepts. The pattern finds the errors that mean "wrong".
verdict() {
  [ "$1" -eq 0 ] && return
  grep -Eq "$2" "$message" && exit 43
  if [ "$1" -eq 3 ] || { [ "$1" -ge 126 ] && [ "$1" -le 192 ]; } ||
     grep -Eq '^(Traceback \(most|Exception in thread)' "$message"; then
    cat "$message" >&2
    exit 1
  fi
  exit 43
}
)sh";

std::string shell_word(const std::string& word) {
  return tester::shell_line(std::span{&word, 1});
}

/// One folder of programs, and the script that builds them.
class WrappedPrograms {
 public:
  WrappedPrograms(const tester::Parts& parts, tester::Toolchain& toolchain)
      : parts_{&parts}, toolchain_{&toolchain}, files_{parts.context} {}

  /// For a program that needs no wrapper.
  FileTree copied(std::string_view role, const tester::Part& part) {
    gather(role, part);
    for (const char* script : {"build", "run"}) {
      if (files_.files().contains(script) && !is_script(files_.files().at(script))) {
        refuse(role, part, concat("its `", script, "` does not start with #!"));
      }
    }
    return files_.files();
  }

  /// Returns the line of `run` that calls it.
  std::string add(std::string_view role, const tester::Part& part) {
    const Gathered gathered = gather(role, part);
    const tester::Language* language = gathered.program.language;
    if (part.convention == tester::Convention::icpc || files_.files().contains("build") ||
        files_.files().contains("run")) {
      refuse(role, part, "it cannot be called from another `run` script");
    }
    const std::string arguments =
        part.arguments.empty() ? "" : ' ' + tester::shell_line(part.arguments);
    if (language == nullptr) {
      return concat("\"$here\"/", shell_word(gathered.sources.front()), arguments);
    }
    const std::string folder = concat("built-", role);
    if (!language->compile.empty()) {
      append(build_, "mkdir -p ", folder, '\n', command(language->compile, gathered, "./", folder),
             '\n');
    }
    return command(language->run, gathered, "\"$here\"/", folder) + arguments;
  }

  [[nodiscard]] FileTree with_run_script(std::string_view lines) const {
    FileTree files = files_.files();
    files["build"] = "#!/bin/sh\nset -e\ncd \"$(dirname \"$0\")\"\n" + build_;
    files["run"] = concat("#!/bin/sh\nhere=$(dirname \"$0\")\n", lines);
    return files;
  }

 private:
  struct Gathered {
    tester::Program program;
    /// The first is where it starts.
    std::vector<std::string> sources;
    std::vector<std::string> flags{};
  };

  [[noreturn]] static void refuse(std::string_view role, const tester::Part& part,
                                  std::string_view cause) {
    throw UsageError{concat("the ", role, ' ', printable(part.source.path.string()),
                            " cannot be packaged: ", cause)};
  }

  Gathered gather(std::string_view role, const tester::Part& part) {
    Gathered gathered{
        .program = toolchain_->build(part.source, parts_->context, tester::trust_in_parts(*parts_)),
        .sources = {}};
    const tester::Language* language = gathered.program.language;
    gathered.sources = files_.add(part.source, language);
    if (language == nullptr) {
      if (!is_folder(part.source.path) && !is_script(files_.files().at(gathered.sources.front()))) {
        refuse(role, part, "it is an executable, and a judge needs its source");
      }
      return gathered;
    }
    const std::string single = is_folder(part.source.path) ? "" : gathered.sources.front();
    std::erase_if(gathered.sources, [&](const std::filesystem::path& name) {
      return name != single &&
             std::ranges::count(language->extensions, name.extension().string()) == 0;
    });
    std::ranges::stable_partition(gathered.sources, [](const std::filesystem::path& name) {
      return name.stem() == "__main__" || lower_case(name.stem().string()) == "main";
    });
    if (gathered.sources.empty()) {
      refuse(role, part, "it has no main source");
    }
    gathered.flags = language->flags;
    if (language->is_c_or_cpp() && !part.source.standard.empty()) {
      gathered.flags.push_back("-std=" + part.source.standard);  // The last one counts.
    }
    return gathered;
  }

  /// A command of the table of languages, for a shell. `home` leads to the program's files.
  static std::string command(const std::vector<std::string>& pattern, const Gathered& gathered,
                             std::string_view home, std::string_view folder) {
    std::vector<std::string> words;
    for (const std::string& word : pattern) {
      if (word == "{flags}") {
        std::ranges::transform(gathered.flags, std::back_inserter(words), shell_word);
      } else if (word == "{source}" || word == "{sources}") {
        for (const std::string& name :
             std::span{gathered.sources}.first(word == "{source}" ? 1 : gathered.sources.size())) {
          words.push_back(concat(home, shell_word(name)));
        }
      } else if (word == "{main_class}") {
        words.push_back(shell_word(gathered.program.command.back()));
      } else {
        // `@` needs no quotes, so it can stand for the folder while the word is quoted.
        std::string text = replaced(word, "{tool}", gathered.program.language->tools.front());
        text = replaced(std::move(text), "{memory}", "1024");
        text = replaced(std::move(text), "{dependencies}", "@folder@/dependencies");
        text = replaced(std::move(text), "{folder}", "@folder@");
        words.push_back(replaced(shell_word(text), "@folder@", concat(home, folder)));
      }
    }
    return joined(words, " ");
  }

  const tester::Parts* parts_;
  tester::Toolchain* toolchain_;
  ProgramFiles files_;
  std::string build_;
};

}  // namespace

PackagedProgram input_validator_of(const tester::Part& validator, const tester::Parts& parts,
                                   tester::Toolchain& toolchain) {
  const std::string name = fit_name(validator.source.path.stem().string());
  WrappedPrograms programs{parts, toolchain};
  if (validator.convention == tester::Convention::icpc) {
    return {name, programs.copied("validator", validator)};
  }
  const std::string call = programs.add("validator", validator);
  return {name, programs.with_run_script(call +
                                         " \"$@\"\ncase $? in 0 | 42) exit 42 ;; esac\nexit 43\n")};
}

PackagedProgram output_validator_of(const tester::Parts& parts, tester::Toolchain& toolchain) {
  const std::string name = parts.interactor ? "interactor" : "checker";
  WrappedPrograms programs{parts, toolchain};
  if (const tester::Part& first = parts.interactor ? *parts.interactor : *parts.checker;
      first.convention == tester::Convention::icpc && !(parts.interactor && parts.checker)) {
    return {name, programs.copied(name, first)};
  }
  std::string lines{verdict_function};
  if (parts.interactor) {
    append(lines, "trap '' PIPE\n: > \"$output\"\n", programs.add("interactor", *parts.interactor),
           R"( "$input" "$output")", parts.has_all_tests ? R"( "$answer")" : "",
           " 2> \"$message\"\nverdict $? 'Assertion|^EOFError|^BrokenPipeError'\n"
           "exec < /dev/null > /dev/null\n");
  } else {
    lines += "cat > \"$output\" || exit\n";
  }
  if (parts.checker) {
    append(lines, programs.add("checker", *parts.checker), R"( "$input" "$output")",
           parts.checker->convention == tester::Convention::testlib ? R"( "$answer")" : "",
           " > \"$message\" 2>&1\nverdict $? Assertion\n");
  }
  return {name, programs.with_run_script(lines + "exit 42\n")};
}

}  // namespace quod
