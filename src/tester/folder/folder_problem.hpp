#pragma once

#include <memory>

#include "tester/folder/inputs/formats.hpp"
#include "tester/folder/part_runner.hpp"

namespace quod::tester {

/// A problem that is made of somebody's programs and files. An input is always one dataset.
class FolderProblem {
 public:
  /// Leaves out, with a note, the tests that nothing can judge. The toolchain must outlive it.
  FolderProblem(Parts parts, Toolchain& toolchain);
  FolderProblem(const FolderProblem&) = delete;
  FolderProblem& operator=(const FolderProblem&) = delete;

  [[nodiscard]] const Problem& problem() const { return problem_; }
  [[nodiscard]] const Parts& parts() const { return parts_; }
  [[nodiscard]] PartRunner& runner() const { return runner_; }
  [[nodiscard]] const Formats& formats() const { return formats_; }

 private:
  Parts parts_;
  mutable PartRunner runner_;
  Formats formats_;
  std::unique_ptr<Inputs> inputs_;
  std::unique_ptr<Validator> validator_;
  std::unique_ptr<Oracle> oracle_;
  std::unique_ptr<Checker> checker_;
  Problem problem_;
};

// Each has a file of its own, and refers to the folder.
[[nodiscard]] std::unique_ptr<Inputs> make_inputs(const FolderProblem& folder);
[[nodiscard]] std::unique_ptr<Validator> make_validator(const FolderProblem& folder);
[[nodiscard]] std::unique_ptr<Oracle> make_oracle(const FolderProblem& folder);

}  // namespace quod::tester
