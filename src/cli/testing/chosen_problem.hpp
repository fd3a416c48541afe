// The problem that a command line names: a built-in one, or a folder, with the flags for its parts.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "cli/command.hpp"
#include "tester/campaign/built_in_problem.hpp"
#include "tester/folder/folder_problem.hpp"

namespace quod::cli {

/// Followed by --brute, --gen and the others.
[[nodiscard]] std::vector<Parameter> with_part_parameters(std::vector<Parameter> parameters);

/// Whether PROBLEM is a folder, or a flag supplies a part.
[[nodiscard]] bool is_made_of_parts(const Arguments& arguments);

/// The SOURCE arguments. If PROBLEM was left out, what was taken for it is the first.
[[nodiscard]] std::vector<std::string> source_paths(const Arguments& arguments);

class ChosenProblem {
 public:
  /// Says which parts it uses. The toolchain must outlive it.
  ChosenProblem(const Arguments& arguments, tester::Toolchain& toolchain, Paths solutions = {});

  [[nodiscard]] const tester::Problem& problem() const {
    return folder_ ? folder_->problem() : built_in_->problem();
  }
  /// Exactly one of these two is null.
  [[nodiscard]] const Entry* entry() const { return entry_; }
  [[nodiscard]] const tester::FolderProblem* folder() const { return folder_.get(); }
  /// Empty for a built-in problem.
  [[nodiscard]] const tester::Parts& parts() const {
    return folder_ != nullptr ? folder_->parts() : no_parts_;
  }
  [[nodiscard]] std::string title() const;
  /// What the statement says and quod does not enforce. A hunt has that in its result instead.
  void tell_caveats() const;
  /// For the wrong solutions of a package, which are known only once it is read.
  void set_solutions(Paths solutions) { solutions_ = std::move(solutions); }
  [[nodiscard]] const Paths& solutions() const { return solutions_; }
  /// The solutions and all of the problem, which no output may replace.
  [[nodiscard]] Paths input_files() const;

 private:
  Paths solutions_;
  std::unique_ptr<tester::BuiltInProblem> built_in_;
  const Entry* entry_ = nullptr;
  std::unique_ptr<tester::FolderProblem> folder_;
  tester::Parts no_parts_;
};

/// A folder, for a command that runs its programs one at a time.
class OpenFolder {
 public:
  /// Refuses the flags that only a built-in problem has, but for those in `taken`.
  OpenFolder(const Arguments& arguments, std::initializer_list<std::string_view> taken);

  const tester::FolderProblem* operator->() const { return chosen_.folder(); }
  [[nodiscard]] const ChosenProblem& chosen() const { return chosen_; }
  [[nodiscard]] tester::Toolchain& toolchain() { return *toolchain_; }

 private:
  std::unique_ptr<tester::Toolchain> toolchain_;
  ChosenProblem chosen_;
};

/// Also defers interrupts, so that children and scratch files are cleaned up.
[[nodiscard]] std::unique_ptr<tester::Toolchain> start_toolchain(const Arguments& arguments,
                                                                 unsigned threads);

}  // namespace quod::cli
