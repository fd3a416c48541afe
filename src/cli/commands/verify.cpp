#include "catalog/certificates/verification.hpp"
#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/input_file.hpp"
#include "cli/supervisor.hpp"

namespace quod::cli {
namespace {

Exit run_verify(const Arguments& arguments) {
  const Entry& entry = arguments.problem();
  arguments.require_one_standard_input();
  const Supervisor supervisor{arguments};
  InputFile input{arguments.text("INPUT")};
  InputFile certificate_source{arguments.text("CERTIFICATES")};
  DatasetReader datasets{entry, input, Rules::tolerant, warn};
  CertificateReader certificates{entry, certificate_source, warn};
  Exit exit = Exit::success;
  const auto report = [&](const Finding& finding) {
    if (finding.kind == Finding::Kind::failed) {
      print(concat(finding.dataset, " failed: ", finding.reason, '\n'));
      exit = Exit::rejected;
    } else if (finding.kind == Finding::Kind::unknown) {
      print(concat(finding.dataset, " unknown\n"));
      if (exit == Exit::success) {
        exit = Exit::gave_up;
      }
    } else {
      print(concat(finding.dataset, ' ', word_for(finding.proof), '\n'));
    }
  };
  with_wrong_file_hint(entry, input, &certificate_source, [&] {
    verify_all(datasets, certificates, arguments.dataset(), supervisor.budget(), report);
  });
  return exit;
}

}  // namespace

Command verify_command() {
  using enum Parameter::Kind;
  return {.name = "verify",
          .summary = "Check certificates without solving, and say what each one proves",
          .parameters = {problem_parameter,
                         {required, "INPUT", "", "The input that was solved"},
                         {required, "CERTIFICATES", "",
                          "What `quod solve --json` printed; - is standard input"},
                         dataset_parameter,
                         time_limit_parameter,
                         memory_limit_parameter},
          .examples =
              "  quod solve company examples/company.txt --json > proof.jsonl\n"
              "  quod verify company examples/company.txt proof.jsonl\n",
          .run = run_verify};
}

}  // namespace quod::cli
