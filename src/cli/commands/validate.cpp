#include "catalog/dataset_reader.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"

namespace quod::cli {
namespace {

Exit run_validate(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  InputFile source{arguments.text("FILE", "-")};
  try {
    with_wrong_file_hint(entry, source, nullptr, [&] {
      print(concat("valid: ", counted(validate(entry, source), "dataset"), '\n'));
    });
    return Exit::success;
  } catch (const InputError& fault) {
    tell(fault.what());
    return Exit::said_no;
  }
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .summary = "Check an input against the contest's exact format, limits and guarantees",
          .parameters = {problem_parameter, input_file_parameter},
          .examples =
              "  quod validate spacing examples/spacing.txt\n"
              "  quod gen boj16989 --seed 1 --size max | quod validate boj16989\n",
          .run = run_validate};
}

}  // namespace quod::cli
