// Reads a sentence by tables of phrases, one table for each language.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "tester/statement/document.hpp"

namespace quod::format {

/// The rows of a table are applied to a skeleton in their order, each wherever it fits.
struct Phrase {
  /// In RE2's syntax. `#` captures a formula, `%` a comparison and `&` quoted texts; `~` is a
  /// formula that is not captured, and `@` any words short of an "and", each with its space.
  std::string_view pattern;
  /// What stays in its place, for later rows.
  std::string_view leaves;
  /// Lines of the notation. `$it` is each value that the sentence speaks of and `$all` their tuple:
  /// those before the phrase, or after it if the line starts with `>`. `$graph` is followed by what
  /// holds of the edges; `characters.hpp` has the lines for characters, places and things.
  /// Between ` || ` stand readings, of which the first that fits is taken.
  std::string_view says;
  /// A sentence that this row helps to read whole. The tests run it.
  std::string_view example;
};

/// Rewrites what a sentence says of the layout as marks: 〔L〕 for a line, 〔N:x〕 for x lines,
/// 〔E〕 or 〔E:x〕 for each of those, 〔I〕 for each of those or of a row's items, 〔R:x〕 for x
/// values, and 〔X〕 where an explanation starts.
struct LayoutPhrase {
  std::string_view pattern;
  std::string_view leaves;
  /// A sentence, and after ` => ` all its marks. The tests run it.
  std::string_view example;
};

struct Language {
  /// Each is a pattern for a skeleton.
  std::string_view script;
  std::span<const Phrase> phrases;
  std::span<const LayoutPhrase> layout_phrases;
  /// The words for 1, 2 and so on, with spaces between them, and what follows one that counts.
  std::string_view numbers;
  std::string_view numbered;
  /// What may be left of a line of constraints.
  std::string_view fillers;
  /// What is left of a sentence restricts the input if it has one of these.
  std::string_view restricts;
  /// Under Input, a sentence that neither describes the layout nor explains is taken to restrict.
  std::string_view describes;
  std::string_view explains;
  /// In the story: a promise, and a sentence that says what is given.
  std::string_view promises;
  std::string_view gives;
  /// What follows a formula that counts, and one that is an ordinal.
  std::string_view counted;
  std::string_view ordinal;
  std::string_view cases;
  /// It speaks of every value of the input.
  std::string_view all_values;
  /// A line with one of these words holds edges, or numbers of things.
  std::string_view edges;
  std::string_view positions;
  /// The value ☞ is the number of a thing. ☞☞ is a range that it is an end of.
  std::string_view position;
  /// What says again, in other words, the thing before it: those words are group 1 or 2.
  std::string_view restates{};
};

[[nodiscard]] const Language& english();
[[nodiscard]] const Language& japanese();
[[nodiscard]] const Language& korean();
[[nodiscard]] const Language& chinese();
[[nodiscard]] const Language& language_of(const Sentence& sentence);

/// A phrase's pattern in RE2's syntax alone.
[[nodiscard]] std::string expanded(std::string_view pattern);

struct Claim {
  std::string rule;
  /// The formulas that it may speak of, the likeliest first.
  std::vector<std::string> subjects{};
  /// The words just before it.
  std::string context{};
  /// The mark of the kind of query that the sentence has just described, if any.
  std::string kind_of_query{};
  /// It stood in the sentence as a comparison.
  bool is_formula = false;
  /// It stood in an explanation, so it may be about something other than the input.
  bool is_aside = false;
};

struct Meaning {
  std::vector<Claim> claims{};
  /// The skeleton, without what the phrases have taken.
  std::string rest{};
  /// That may restrict the input.
  bool has_rest = false;
  std::vector<const Phrase*> phrases{};
};

[[nodiscard]] Meaning meaning_of(const Sentence& sentence);

/// One comparison of a statement may hold several, and may need other words. `formulas.cpp`.
[[nodiscard]] std::vector<std::string> rules_in_formula(std::string formula);

}  // namespace quod::format
