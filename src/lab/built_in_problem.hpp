#pragma once

#include <utility>

#include "core/contract/entry.hpp"
#include "lab/problem.hpp"

namespace quod::lab {

/// An entry of the catalog. Its seeds form rounds, and a round goes from tiny to max through every
/// shape.
class BuiltInProblem final : public Problem {
 public:
  explicit BuiltInProblem(const Entry& entry, Scanner::Warn warn = {})
      : entry_{&entry}, shapes_{entry.generator().shapes}, warn_{std::move(warn)} {}

  [[nodiscard]] Limits limits() const override;
  [[nodiscard]] Suite suite() const override;
  [[nodiscard]] TestKind kind_of(std::uint64_t seed) const override;
  [[nodiscard]] TestFile generate(std::uint64_t seed) const override;
  [[nodiscard]] TestFile generate(std::uint64_t seed, Size size) const override;
  [[nodiscard]] TestFile split(ByteSource& input) const override;
  [[nodiscard]] std::string join(const TestFile& file) const override;
  [[nodiscard]] bool validate(const std::string& dataset) const override;
  [[nodiscard]] std::string answer(std::string_view input) const override;
  [[nodiscard]] Mismatch judge(std::string_view input, std::string_view output,
                               std::string_view answer) const override;
  void simplify(const std::string& dataset, const Offer& is_taken) const override;
  [[nodiscard]] std::string explain(const std::string& dataset, bool in_colour) const override;

 private:
  /// Empty for the seed in each pass that mixes the shapes.
  [[nodiscard]] std::optional<std::size_t> shape_of(std::uint64_t seed) const;
  /// Null if the text holds more than one. Throws InputError.
  [[nodiscard]] std::unique_ptr<Dataset> read_strictly(const std::string& dataset) const;

  const Entry* entry_;
  std::vector<ShapeFacts> shapes_;
  Scanner::Warn warn_;
};

}  // namespace quod::lab
