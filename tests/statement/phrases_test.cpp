#include "tester/statement/phrases.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "tester/statement/layout/described_lines.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/skeleton.hpp"

namespace quod::format {
namespace {

/// An example is a line of constraints, unless it starts with "Input: ".
Meaning meaning_of_example(std::string_view example) {
  constexpr std::string_view mark = "Input: ";
  std::vector<Sentence> sentences{
      {.source = {1, std::string{example}}, .section = Section::constraints}};
  if (example.starts_with(mark)) {
    sentences[0] = {.source = {1, std::string{example.substr(mark.size())}},
                    .section = Section::input};
  }
  write_skeletons(sentences, {}, false);
  return meaning_of(sentences[0]);
}

TEST(Phrases, EachRowHelpsToReadItsExampleWhole) {
  for (const Language* language : {&english(), &japanese(), &korean(), &chinese()}) {
    for (const Phrase& phrase : language->phrases) {
      const Meaning meaning = meaning_of_example(phrase.example);
      EXPECT_TRUE(std::ranges::count(meaning.phrases, &phrase) > 0)
          << "unused: " << phrase.example << " -> " << meaning.rest;
      EXPECT_FALSE(meaning.has_rest) << "left: " << phrase.example << " -> " << meaning.rest;
    }
  }
}

TEST(Phrases, EachRowOfALayoutMarksItsExample) {
  for (const Language* language : {&english(), &japanese(), &korean(), &chinese()}) {
    for (const LayoutPhrase& phrase : language->layout_phrases) {
      const std::size_t arrow = phrase.example.find(" => ");
      std::vector<Sentence> sentences{
          {.source = {1, std::string{phrase.example.substr(0, arrow)}}, .section = Section::input}};
      write_skeletons(sentences, {}, false);
      std::string marks;
      for (const Match& mark : find_all(with_layout_marks(sentences[0]), "〔[^〕]*〕")) {
        marks += mark.groups[0];
      }
      EXPECT_EQ(marks, phrase.example.substr(arrow + 4)) << phrase.example;
    }
  }
}

TEST(Phrases, ACommaEndsAChainOrGoesOnWithAList) {
  using testing::ElementsAre;
  EXPECT_THAT(rules_in_formula("1 <= n, m <= 9, 0 <= k < n"),
              ElementsAre("1 <= n, m <= 9", "0 <= k < n"));
  EXPECT_THAT(rules_in_formula("1 <= u, v <= n, u < v"), ElementsAre("1 <= u, v <= n", "u < v"));
  EXPECT_THAT(rules_in_formula("n <= 35, h <= n"), ElementsAre("n <= 35", "h <= n"));
  EXPECT_THAT(rules_in_formula("(x_i, y_i) != (x_j, y_j)"), ElementsAre("(x, y) is distinct"));
}

}  // namespace
}  // namespace quod::format
