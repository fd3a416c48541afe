#include "catalog/dataset_reader.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/testing/chosen_problem.hpp"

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

Exit validate_folder(const Arguments& arguments) {
  const std::string path = arguments.text("FILE", "-");
  const std::string input = read_whole_file(path);
  const OpenFolder folder{arguments, {}};
  if (folder->parts().validators.empty()) {
    throw UsageError{"there is no validator: give --validator PROGRAM"};
  }
  if (const std::optional<std::string> refusal = folder->refusal(input)) {
    tell(concat(path == "-" ? "<stdin>" : printable(path), ": ", *refusal));
    return Exit::said_no;
  }
  print("valid\n");
  return Exit::success;
}

}  // namespace

Command validate_command() {
  return {.name = "validate",
          .summary = "Check an input against the contest's exact format, limits and guarantees",
          .parameters = with_part_parameters({any_problem_parameter, input_file_parameter}),
          .examples =
              "  quod validate spacing examples/spacing.txt\n"
              "  quod gen boj16989 --seed 1 --size max | quod validate boj16989\n",
          .run = run_validate,
          .run_on_folder = validate_folder};
}

}  // namespace quod::cli
