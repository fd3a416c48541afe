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
    return Exit::rejected;
  }
}

Exit validate_folder(const Arguments& arguments) {
  const std::string path = arguments.text("FILE", "-");
  const std::string input = read_whole_file(path);
  const OpenFolder folder{arguments, {}};
  const tester::InputModel* stated = folder->formats().stated();
  const bool has_validator = !folder->parts().validators.empty();
  if (!has_validator && stated == nullptr) {
    throw UsageError{
        folder->formats().statement_fault().empty()
            ? "there is no validator and no format: give --validator PROGRAM or --statement FILE"
            : folder->formats().statement_fault()};
  }
  const std::string name = path == "-" ? "<stdin>" : printable(path);
  // A judge's own validator has the last word, but the format names the place.
  std::optional<std::string> refusal;
  if (has_validator) {
    const tester::Problem& problem = folder->problem();
    refusal = problem.validator->refusal(input, problem.inputs->test_of({input}).arguments);
  }
  if (const auto violation = stated != nullptr && (refusal || !has_validator)
                                 ? stated->violation(input)
                                 : std::nullopt) {
    tell(concat(name, ':', *violation));
    return Exit::rejected;
  }
  if (refusal) {
    tell(concat(name, ": ", *refusal));
    return Exit::rejected;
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
