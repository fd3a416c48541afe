// A folder's input is valid if it fits the binding format, and every validator accepts it.
#include "catalog/decoded_source.hpp"
#include "tester/folder/folder_problem.hpp"

namespace quod::tester {

namespace {

class FolderValidator final : public Validator {
 public:
  explicit FolderValidator(const FolderProblem& folder) : folder_{&folder} {}

  [[nodiscard]] std::optional<std::string> refusal(const std::string& dataset,
                                                   const TestArguments& arguments) const override {
    const InputModel* stated = folder_->formats().stated();
    if (folder_->formats().binds() && !stated->fitted(dataset)) {
      return concat("it does not fit ", stated->origin, ", at ",
                    stated->violation(tidied_input(dataset, true)).value_or(""));
    }
    return folder_->runner().refusal(dataset, arguments);
  }

  [[nodiscard]] Origin origin_of_accepted() const override {
    return runs_a_program() || folder_->formats().binds() ? folder_->formats().origin()
                                                          : Origin::guess;
  }

  [[nodiscard]] bool runs_a_program() const override {
    return !folder_->parts().validators.empty();
  }

  [[nodiscard]] TestFile split(ByteSource& input) const override {
    const auto refusal_of = [&](const std::string& text) {
      return refusal(text, folder_->problem().inputs->test_of({text}).arguments);
    };
    std::string text = with_last_line_end(decoded_text(read_all(input), Folding::line_ends));
    if (const std::optional<std::string> refused = refusal_of(text)) {
      text = tidied_input(text);
      if (refusal_of(text)) {
        throw UsageError{concat(printable(input.name()), " is no valid input: ", *refused)};
      }
    }
    return {text};
  }

  [[nodiscard]] std::string join(const TestFile& file) const override { return file.front(); }

  void simplify(const std::string& dataset, const Offer& is_taken) const override {
    folder_->formats().simplify(dataset, is_taken);
  }

 private:
  const FolderProblem* folder_;
};

}  // namespace

std::unique_ptr<Validator> make_validator(const FolderProblem& folder) {
  return std::make_unique<FolderValidator>(folder);
}

}  // namespace quod::tester
