// A problem as the lab sees it: in terms of text alone.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/contract/request.hpp"
#include "core/input/byte_source.hpp"

namespace quod::lab {

/// An input as the texts of its datasets.
using TestFile = std::vector<std::string>;

struct Limits {
  std::chrono::duration<double> time;
  std::size_t memory_bytes = 0;
};

/// Each seed from 1 on decides one test.
struct Suite {
  /// `judge` runs the seeds up to this one.
  std::uint64_t judge_tests = 0;
  /// This many seeds cover every shape and size.
  std::uint64_t round_length = 0;
  /// `stress` runs this many unless told otherwise.
  std::uint64_t default_runs = 0;
};

struct TestKind {
  Size size = Size::small;
  std::string shape;
};

/// Every call may come from several threads at once.
class Problem {
 public:
  /// Says whether a simpler dataset is accepted. Later offers build on those that were.
  using Offer = std::function<bool(const std::string& dataset)>;

  Problem() = default;
  Problem(const Problem&) = delete;
  Problem& operator=(const Problem&) = delete;
  virtual ~Problem() = default;

  [[nodiscard]] virtual Limits limits() const = 0;
  [[nodiscard]] virtual Suite suite() const = 0;
  [[nodiscard]] virtual TestKind kind_of(std::uint64_t seed) const = 0;
  [[nodiscard]] virtual TestFile generate(std::uint64_t seed) const = 0;
  /// An input of any shape, from which shrinking can start again.
  [[nodiscard]] virtual TestFile generate(std::uint64_t seed, Size size) const = 0;

  /// Takes a saved input apart. Throws InputError if no judge would use it.
  [[nodiscard]] virtual TestFile split(ByteSource& input) const = 0;
  [[nodiscard]] virtual std::string join(const TestFile& file) const = 0;
  [[nodiscard]] virtual bool validate(const std::string& dataset) const = 0;

  [[nodiscard]] virtual std::string answer(std::string_view input) const = 0;
  /// Why the output is wrong; empty if it is right.
  [[nodiscard]] virtual std::optional<std::string> judge(std::string_view input,
                                                         std::string_view output,
                                                         std::string_view answer) const = 0;
  /// One pass of offering simpler datasets, which need not be valid.
  virtual void simplify(const std::string& dataset, const Offer& is_taken) const = 0;
  /// Why the dataset's answer is right, for people.
  [[nodiscard]] virtual std::string explain(const std::string& dataset, bool in_colour) const = 0;
};

}  // namespace quod::lab
