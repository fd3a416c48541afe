// What is known part of the way through an input, as it is read or written.
#pragma once

#include <string>
#include <vector>

#include "format/model.hpp"

namespace quod::format {

class Walk {
 public:
  struct Frame {
    std::size_t loop = 0;
    /// From 0. An `until` loop that is being read has an unbounded count.
    Integer position = 0;
    Integer count = 0;
  };

  /// The format must outlive it.
  explicit Walk(const Format& format);

  void enter(const Node& loop, Integer count);
  void next_item() { ++frames_.back().position; }
  void leave() { frames_.pop_back(); }
  [[nodiscard]] const std::vector<Frame>& frames() const { return frames_; }

  /// Makes it the variable's latest value; `take_back` undoes that.
  void put(std::size_t slot, Integer value) { values[slot].push_back(value); }
  void take_back(std::size_t slot) { values[slot].pop_back(); }
  /// Forgets the values of the innermost loop's unfinished item.
  void take_back_item();
  /// Adds the terms that end with the variable's latest value to their sums.
  void add_to_sums(std::size_t slot);

  /// Variables from the slot `unknown` on may have any value of their range.
  [[nodiscard]] Interval evaluate(const Expression& expression,
                                  std::size_t unknown = no_slot) const;
  /// Whether it holds for the latest values.
  [[nodiscard]] bool holds(const Relation& relation) const;
  /// The values that the relation leaves the variable, if those from `unknown` on are not known.
  [[nodiscard]] Interval allowed_by(const Relation& relation, std::size_t slot,
                                    std::size_t unknown) const;

  /// The values that the variable can take next, leaving room for what follows. Not all of them
  /// need work.
  [[nodiscard]] Interval range_for_writing(std::size_t slot);
  /// What the variable's plain bounds allow.
  [[nodiscard]] Interval plain_bounds(std::size_t slot);

  /// For each variable, every value so far; for a string, every text too.
  std::vector<std::vector<Integer>> values;
  std::vector<std::vector<std::string>> texts;
  std::vector<Integer> sums;

 private:
  [[nodiscard]] bool applies(const Relation& relation) const;
  [[nodiscard]] Interval leaf(const Expression& expression, std::size_t unknown) const;
  void narrow(const Expression& expression, Interval target, std::size_t slot, std::size_t unknown,
              Interval& result) const;

  const Format* format_;
  std::vector<Frame> frames_;
  /// Where each variable's values in the latest run of its innermost loop start.
  std::vector<std::size_t> starts_;
  std::vector<std::optional<Interval>> cached_;
  /// For each loop, the variables that are directly in it.
  std::vector<std::vector<std::size_t>> members_;
  /// While writing: what each sum keeps for the items still to come.
  std::vector<Integer> reserved_;
};

[[nodiscard]] bool compares(Integer left, Comparison comparison, Integer right);
[[nodiscard]] bool mentions(const Expression& expression, std::size_t slot);

/// Appends a token, with a space before it unless it starts a line.
inline std::string& spaced(std::string& out) {
  return out.empty() || out.back() == '\n' ? out : out += ' ';
}

}  // namespace quod::format
