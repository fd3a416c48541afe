#include <cstdint>
#include <filesystem>
#include <optional>

#include "catalog/certificates/certificate.hpp"
#include "catalog/hints.hpp"
#include "catalog/pipeline.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/drawing.hpp"
#include "cli/engine_options.hpp"
#include "cli/input_file.hpp"
#include "cli/supervisor.hpp"
#include "cli/testing/chosen_problem.hpp"
#include "picture/explanation.hpp"
#include "platform/files.hpp"

namespace quod::cli {
namespace {

/// Tells which dataset met the limit.
class GaveUpOn : public OutOfBudget {
 public:
  GaveUpOn(std::uint64_t number, const OutOfBudget& limit) : OutOfBudget{limit}, dataset{number} {}

  std::uint64_t dataset;
};

/// Turns a dataset into the text, and the picture, that were asked for.
class Presenter {
 public:
  Presenter(const Entry& entry, const Options& options, const Arguments& arguments)
      : entry_{&entry},
        options_{&options},
        form_{form_of(arguments)},
        first_{arguments.dataset().value_or(1)} {
    colour_ = form_ == Form::explanation && wants_colour(Stream::output);
    if (arguments.has("--draw")) {
      const std::string file = arguments.text("FILE", "-");
      drawing_.emplace(arguments.text("--draw"), file);
      subject_ =
          concat(entry.facts().title, ": ",
                 file == "-" ? "standard input" : std::filesystem::path{file}.filename().string(),
                 entry.framing().holds_many() ? concat(", dataset ", first_) : "");
    }
  }

  void operator()(const PlacedDataset& placed, const Budget& budget, std::string& out) const {
    try {
      present(placed, budget, out);
    } catch (const OutOfBudget& limit) {
      throw GaveUpOn{placed.number, limit};
    }
  }

 private:
  enum class Form : std::uint8_t { judge_output, certificate, explanation };

  static Form form_of(const Arguments& arguments) {
    if (arguments.has("--json") && arguments.has("--explain")) {
      throw UsageError{"--json is for programs and --explain for people: give one of them"};
    }
    if (arguments.has("--json")) {
      return Form::certificate;
    }
    return arguments.has("--explain") ? Form::explanation : Form::judge_output;
  }

  void present(const PlacedDataset& placed, const Budget& budget, std::string& out) const {
    const bool drawn = drawing_ && placed.number == first_;
    if (form_ == Form::judge_output && !drawn) {
      placed->answer(budget, out);
      return;
    }
    const std::unique_ptr<Claim> claim = placed->solve_with_witness(budget);
    if (drawn) {
      drawing_->write(*claim, subject_, entry_->facts().summary);
    }
    if (form_ == Form::judge_output) {
      claim->write_answer(out);
    } else if (form_ == Form::certificate) {
      std::string line = certificate_line(*entry_, *options_, placed.number, *claim, budget);
      out = out.empty() ? std::move(line) : std::move(out) + line;
    } else {
      if (entry_->framing().holds_many()) {
        append(out, placed.number == first_ ? "" : "\n", "== Dataset ", placed.number, " ==\n");
      }
      out += render_text(claim->explain(), colour_);
    }
  }

  const Entry* entry_;
  const Options* options_;
  Form form_;
  std::uint64_t first_;
  bool colour_ = false;
  std::optional<Drawing> drawing_;
  std::string subject_;
};

Exit print_hints(const Entry& entry, const Options& options, const Arguments& arguments) {
  for (const std::string_view flag : {"--explain", "--draw", "--count", "--unique"}) {
    if (arguments.has(flag)) {
      throw UsageError{concat("--hint gives one step and no more, so it takes no ", flag)};
    }
  }
  const Supervisor supervisor{arguments};
  InputFile source{arguments.text("FILE", "-"), flush};
  const std::optional<std::uint64_t> only = arguments.dataset();
  std::uint64_t number = 0;
  with_wrong_file_hint(entry, source, nullptr, [&] {
    give_hints(entry, source, options, supervisor.budget(), warn, [&](const Advice& advice) {
      if (++number == only || !only) {
        print(arguments.has("--json") ? advice_line(advice) : advice.text + '\n');
      }
      return number != only;
    });
  });
  if (only > number) {
    throw UsageError{
        concat("there is no dataset ", *only, ": the input has only ", counted(number, "dataset"))};
  }
  return Exit::success;
}

Exit run_solve(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  const Options options = engine_options(entry, arguments);
  if (arguments.has("--hint")) {
    return print_hints(entry, options, arguments);
  }
  const DatasetWork work = Presenter{entry, options, arguments};
  const Supervisor supervisor{arguments};
  InputFile source{arguments.text("FILE", "-"), flush};
  DatasetReader reader{entry, source, Rules::tolerant, warn};
  reader.set_options(options);
  const bool has_hint = !entry.facts().hint.empty();
  bool answered = false;
  bool several_lines = false;
  const EmitText emit = [&](std::string_view text, bool pause) {
    answered = true;
    several_lines = has_hint && text.find('\n') + 1 < text.size();
    print(text);
    if (pause) {
      flush();
    }
  };
  try {
    with_wrong_file_hint(entry, source, nullptr, [&] {
      if (const std::optional<std::uint64_t> only = arguments.dataset()) {
        std::string text;
        process_one(reader, reader.skip_to(*only), supervisor.budget(), work, text);
        emit(text, true);
      } else {
        process_in_order(reader, supervisor.budget(), work, emit);
      }
    });
  } catch (const GaveUpOn& limit) {
    if (arguments.has("--json")) {
      print(unknown_certificate_line(entry, options, limit.dataset));
    }
    throw;
  }
  if (!answered && arguments.has("--draw")) {
    throw UsageError{"--draw: the input has no dataset to draw"};
  }
  const bool bare = !arguments.has("--explain") && !arguments.has("--draw");
  if (bare && several_lines && is_terminal(Stream::output) && is_terminal(Stream::error)) {
    tell(concat("Hint: ", entry.facts().hint));
  }
  return Exit::success;
}

Exit solve_folder(const Arguments& arguments) {
  FileSource file{arguments.text("FILE", "-")};
  const std::string input = read_all(file);
  const OpenFolder folder{arguments, {"--time-limit", "--memory-limit"}};
  const tester::Parts& parts = folder->parts();
  if (!parts.reference || parts.interactor) {
    throw UsageError{parts.interactor ? "the problem is interactive, so an input has no one output"
                                      : "there is no reference: give --brute PROGRAM"};
  }
  TextSource source{input, file.name()};
  print(folder->runner().answer({.file = folder->problem().validator->split(source)},
                                folder->problem().suite, arguments.seconds("--time-limit"),
                                memory_limit_bytes(arguments)));
  return Exit::success;
}

}  // namespace

Command solve_command() {
  using enum Parameter::Kind;
  return {.name = "solve",
          .summary = "Print the judge's exact output for an input, or show why it is right",
          .parameters = with_part_parameters(with_engine_parameters(
              {any_problem_parameter,
               input_file_parameter,
               {flag, "--explain", "", "For people: the answer, the reason, and a picture"},
               {flag, "--json", "", "A certificate for each dataset, one a line"},
               {value, "--draw", "FILE", "Also draw the first dataset, as FILE.svg or FILE.html"},
               dataset_parameter,
               time_limit_parameter,
               memory_limit_parameter,
               threads_parameter,
               {flag,
                "--hint",
                "",
                "Puzzles: one step from the position in the file, and no more",
                {},
                puzzle_group}})),
          .examples =
              "  quod solve snake examples/snake.txt\n"
              "  quod solve company examples/company.txt --explain\n"
              "  quod solve sliding examples/sliding.txt --draw moves.html\n"
              "  quod gen light --seed 1 --size max | quod solve light --time-limit 2\n",
          .run = run_solve,
          .run_on_folder = solve_folder};
}

}  // namespace quod::cli
