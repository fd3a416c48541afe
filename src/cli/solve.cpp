#include <limits>

#include "catalog/pipeline.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/supervisor.hpp"
#include "platform/files.hpp"

namespace quod::cli {
namespace {

void emit_results(std::string_view text, bool pause) {
  print(text);
  if (pause) {
    flush();
  }
}

void process_only(std::uint64_t wanted, DatasetReader& reader, const Budget& budget,
                  const DatasetWork& work) {
  PlacedDataset placed;
  for (std::uint64_t seen = 0; seen < wanted; ++seen) {
    placed = reader.next();
    if (!placed) {
      throw UsageError{
          concat("--dataset ", wanted, ": the input has only ", counted(seen, "dataset"))};
    }
  }
  std::string text;
  try {
    work(placed, budget, text);
  } catch (const InvalidInstance& fault) {
    reader.blame(placed, fault);
  }
  print(text);
}

Exit run_solve(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  const auto only = arguments.integer("--dataset", {1, std::numeric_limits<std::int64_t>::max()});
  const Supervisor supervisor{arguments};
  FileSource source{arguments.text("FILE", "-"), flush};
  DatasetReader reader{entry, source, Rules::tolerant, warn};
  const DatasetWork work = [](const PlacedDataset& placed, const Budget& budget, std::string& out) {
    placed->answer(budget, out);
  };
  if (only) {
    process_only(static_cast<std::uint64_t>(*only), reader, supervisor.budget(), work);
  } else {
    process_in_order(reader, supervisor.budget(), work, emit_results);
  }
  return Exit::success;
}

}  // namespace

Command solve_command() {
  return {.name = "solve",
          .summary = "Print the judge's exact output for an input",
          .parameters = {problem_parameter,
                         input_file_parameter,
                         {Parameter::Kind::value, "--dataset", "N",
                          "Only that dataset, counted from 1"},
                         time_limit_parameter,
                         memory_limit_parameter,
                         threads_parameter},
          .examples =
              "  quod solve snake examples/snake.txt\n"
              "  quod solve aoj1333 --dataset 2 < examples/spacing.txt\n"
              "  quod gen light --seed 1 --size max | quod solve light --time-limit 2\n",
          .run = run_solve};
}

}  // namespace quod::cli
