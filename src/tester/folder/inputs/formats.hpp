// The format of a folder's inputs, stated or guessed, and all that is done by it.
#pragma once

#include <memory>
#include <mutex>

#include "tester/campaign/input_pool.hpp"
#include "tester/folder/input_model.hpp"
#include "tester/folder/part_runner.hpp"
#include "tester/tree/generator.hpp"

namespace quod::tester {

/// Safe for several threads.
class Formats {
 public:
  using Generate = std::function<std::string(std::uint64_t seed)>;

  /// Reads the stated format, and adds to the parts what the statement says. A guess learns from
  /// `generate`, if there is a generator. Both references must outlive it.
  Formats(Parts& parts, PartRunner& runner, Generate generate);

  /// Null unless a file states the format.
  [[nodiscard]] const InputModel* stated() const { return stated_.get(); }
  /// Every input must fit the stated format. A statement beside a generator only advises.
  [[nodiscard]] bool binds() const { return stated_ && is_binding_; }
  [[nodiscard]] bool is_read_in_full() const;
  /// Why the statement's format is not used; empty if it is, or if it shows none.
  [[nodiscard]] const std::string& statement_fault() const { return statement_fault_; }
  /// The stated format, or else a guess; null if there is none.
  [[nodiscard]] std::shared_ptr<const InputModel> model() const;
  /// What a result must say of the formats that were used.
  [[nodiscard]] std::vector<std::string> caveats() const;
  /// Of the inputs that it makes.
  [[nodiscard]] Origin origin() const;

  /// A test that the validators accept, without its answer. Throws UsageError if there is no model.
  [[nodiscard]] Test make(const format::Recipe& recipe) const;
  /// Both give a test without its answer, or one with no dataset if a validator refuses the input.
  [[nodiscard]] Test test_of(format::MadeInput made) const;
  [[nodiscard]] Test test_by(
      const std::function<std::optional<format::MadeInput>(const format::Schema&)>& make) const;
  void simplify(const std::string& input, const Validator::Offer& is_taken) const;

 private:
  [[nodiscard]] std::shared_ptr<const InputModel> guess(const std::string& further_example) const;
  [[nodiscard]] std::shared_ptr<const InputModel> required_model() const;
  [[nodiscard]] const InputPool& pool(const std::shared_ptr<const InputModel>& known) const;

  const Parts* parts_;
  PartRunner* runner_;
  Generate generate_;
  bool is_binding_;
  std::shared_ptr<const InputModel> stated_;
  std::string statement_fault_;

  mutable std::mutex guessing_;
  /// Absent until a guess has been tried.
  mutable std::optional<std::shared_ptr<const InputModel>> guessed_;
  mutable std::mutex pooling_;
  mutable std::optional<InputPool> pool_;
};

/// As format.txt would state it.
[[nodiscard]] std::string notation_of(const InputModel& model);

}  // namespace quod::tester
