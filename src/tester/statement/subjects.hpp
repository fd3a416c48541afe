// Finds the values that a claim speaks of.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "tester/infer/naming.hpp"
#include "tester/statement/phrases.hpp"

namespace quod::format {

struct ReadSentence {
  const Sentence* sentence = nullptr;
  Meaning meaning;

  /// The story speaks of many things, so what does not fit the input is not about it.
  [[nodiscard]] bool is_binding() const;
};

/// What a value is must be known before its bounds are read, and those before "the graph" is found.
enum class Stage : std::uint8_t { tokens, formulas, bounds, unnamed_bounds, signs, properties };

[[nodiscard]] Stage stage_of(const Claim& claim);

struct Subjects {
  /// Empty if the subject is a formula, and no list of names.
  std::vector<VariableId> ids{};
  /// As a rule is to write each.
  std::vector<std::string> names{};
  bool is_tuple = false;
  /// The sentence names none of them.
  bool is_unnamed = false;
  /// Nor are they the values of one line.
  bool is_guessed = false;
};

[[nodiscard]] std::vector<VariableId> ids_named(const Draft& draft, const Naming& naming,
                                                const std::string& name);

/// The skeletons that describe the value's line; empty if they are not known.
[[nodiscard]] std::string description_of(const Draft& draft, const Naming& naming, VariableId id);

/// The one size in a case or a list that is said to count those things; with no word for them, the
/// only one.
[[nodiscard]] std::optional<VariableId> size_counting(const std::string& things,
                                                      std::span<const ReadSentence> sentences,
                                                      const Draft& draft);

/// For one reading of a claim of `sentences[index]`.
[[nodiscard]] Subjects subjects_of(const std::string& rule, const Claim& claim,
                                   std::span<const ReadSentence> sentences, std::size_t index,
                                   const Draft& draft, const Naming& naming);

}  // namespace quod::format
