// A problem as the commands see it, with its types erased.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/options.hpp"
#include "core/contract/request.hpp"
#include "core/contract/value.hpp"
#include "core/input/framing.hpp"
#include "core/input/scanner.hpp"
#include "quod/budget.hpp"
#include "quod/verdict.hpp"

namespace quod {

class Entry;
struct Explanation;
struct Scene;

/// Why an output is wrong; empty if it is right.
using Mismatch = std::optional<std::string>;

/// An answer to a Dataset, which must outlive it, and the witness for that answer.
class Claim {
 public:
  Claim() = default;
  Claim(const Claim&) = delete;
  Claim& operator=(const Claim&) = delete;
  virtual ~Claim() = default;

  /// Appends the judge's output.
  virtual void write_answer(std::string& out) const = 0;
  /// Whether the answer is that there is no solution.
  [[nodiscard]] virtual bool says_impossible() const = 0;
  /// A record of `answer` and, if there is one, `witness`.
  [[nodiscard]] virtual Value to_value() const = 0;
  [[nodiscard]] virtual Verdict verify(const Budget& budget) const = 0;

  /// These two trust the claim: use them only on one from Dataset::solve_with_witness.
  [[nodiscard]] virtual Explanation explain() const = 0;
  [[nodiscard]] virtual Scene draw() const = 0;
};

/// One instance of some problem.
class Dataset {
 public:
  Dataset() = default;
  Dataset(const Dataset&) = delete;
  Dataset& operator=(const Dataset&) = delete;
  virtual ~Dataset() = default;

  /// Appends it in the judge's format.
  virtual void write(std::string& out) const = 0;

  /// Throws InvalidInstance if it breaks a guarantee of the contest.
  virtual void check_guarantees() const = 0;

  /// Appends the judge's output.
  virtual void answer(const Budget& budget, std::string& out) const = 0;
  virtual void answer_by_brute_force(std::string& out) const = 0;

  /// The puzzle as a sheet to print; for a problem that has no such sheet, its solution.
  [[nodiscard]] virtual Scene draw_sheet() const = 0;

  /// One pass of offering simpler datasets, as text. Later offers build on those that were taken.
  virtual void shrink(const std::function<bool(const std::string&)>& is_taken) const = 0;

  [[nodiscard]] virtual std::unique_ptr<Claim> solve_with_witness(const Budget& budget) const = 0;
  /// The reverse of Claim::to_value. Throws MalformedValue.
  [[nodiscard]] virtual std::unique_ptr<Claim> read_claim(const Value& record) const = 0;

  /// Reads this dataset's answer from both scanners. A fault in `right` throws InputError.
  [[nodiscard]] virtual Mismatch judge(Scanner& output, Scanner& right) const = 0;
};

/// How many datasets of each size make one test file that the published solutions pass in time.
struct DatasetsPerFile {
  std::uint64_t tiny = 1;
  std::uint64_t small = 1;
  std::uint64_t max = 1;
};

struct Facts {
  std::string_view slug;
  std::string_view title;
  std::string_view summary;
  std::string_view origin;
  std::vector<std::string_view> judge_ids;
  std::chrono::milliseconds time_limit{5000};
  std::size_t memory_limit_mib = 256;
  /// Which judge sets these two limits.
  std::string_view limits_source = "quod's default";
  DatasetsPerFile datasets_per_file{};
  /// The largest size that the brute force answers in a few milliseconds.
  Size brute_force_reach = Size::tiny;
  /// The same problem under another judge's limits, named by that entry's ids.
  const Entry* other_edition = nullptr;
  /// The struct in the problem's format.hpp with which a bundle reads and writes.
  std::string_view bundled_format = "Format";
  /// No judge sets it, so it has no bundle or package, and line breaks may carry meaning.
  bool is_puzzle = false;
  /// Shown on a terminal after an answer of several lines.
  std::string_view hint{};
  /// The kinds of file that it reads, if there is more than the judge's format.
  std::string_view reads{};
};

struct ShapeFacts {
  std::string_view name;
  std::string_view purpose;
};

struct GeneratorFacts {
  std::vector<ShapeFacts> shapes;
  Field main_dimension;
  std::span<const Field> settable;
};

/// A second format, such as SGF, in which a file is one dataset and no character may be folded.
struct OtherFormat {
  bool (*recognises)(std::string_view start_of_file);
  std::unique_ptr<Dataset> (*read)(Scanner& in, const Options& options);
};

/// One step for a person who is solving a puzzle.
struct Advice {
  std::string text;
  /// For a program: `kind`, and what the step is.
  Value::Record fields;
};

class Entry {
 public:
  Entry() = default;
  Entry(const Entry&) = delete;
  Entry& operator=(const Entry&) = delete;
  virtual ~Entry() = default;

  [[nodiscard]] virtual const Facts& facts() const = 0;
  [[nodiscard]] virtual Framing framing() const = 0;
  /// The absolute error that the judge allows in a number; empty if answers are exact.
  [[nodiscard]] virtual std::optional<double> tolerance() const = 0;
  /// Whether outputs are judged by the problem's judge.cpp, since several may be right.
  [[nodiscard]] virtual bool has_own_judge() const = 0;
  [[nodiscard]] virtual GeneratorFacts generator() const = 0;
  [[nodiscard]] virtual std::span<const OptionSpec> options() const = 0;

  [[nodiscard]] virtual std::unique_ptr<Dataset> read(Scanner& in,
                                                      const Options& options) const = 0;
  [[nodiscard]] virtual bool has_hints() const = 0;
  /// Reads one dataset, which may show a player's progress. Throws OutOfBudget.
  [[nodiscard]] virtual Advice advise(Scanner& in, const Options& options,
                                      const Budget& budget) const = 0;
  /// Null if there is none.
  [[nodiscard]] virtual const OtherFormat* other_format() const = 0;
  /// `shape` is an index into generator().shapes.
  [[nodiscard]] virtual std::unique_ptr<Dataset> generate(std::size_t shape,
                                                          Request& request) const = 0;
};

}  // namespace quod
