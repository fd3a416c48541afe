#include "tester/statement/output_rules.hpp"

#include <cmath>

#include "core/text/numbers.hpp"
#include "tester/statement/document.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

constexpr std::string_view error_words = "error|precision|accura|differ|toleran|誤差|오차|误差";
constexpr std::string_view any_case =
    R"(\b(any|either|arbitrary) (letter )?(case|register)|case[- ]insensitive|case (does not|doesn't) matter|)"
    "upper ?(case)? or lower|lower ?(case)? or "
    "upper|大文字.*小文字.*(問|区別|どちら)|대소문자.*(않|상관|무관)|(不区分|任意)大小写";
constexpr std::string_view any_answer =
    R"(\b(print|output|find|give|report|return|choose|display) (\w+ ){0,2}any (one|of|such|valid|possible|correct|\w+ [.,])|)"
    R"(\b(print|output) any \.|\b(multiple|several|many|more than one) (\w+ ){0,2}(answer|solution|way|option|variant)s?\b.* any|)"
    R"(\bany (\w+ ){0,4}(will|would|is|are) (be )?(accepted|considered correct|fine)|in (any|arbitrary) order|\bany valid\b|)"
    "どれを出力|いずれを出力|どれでも|複数(存在|ある)|아무거나|아무것이나|여러(개|가지).*(하나|"
    "아무)|任意一|任一|多(组|个|种)解";

/// These hold in the story too. A task that asks for a construction often says no more.
constexpr std::string_view some_answer =
    R"(\b(print|output|find) any\b.* (of|such|that|which)\b|^ construct\b|\b(and|to) construct (one|an?|any)\b|)"
    R"(\b(print|output|find|construct|show|give|present) (one (such|possible|valid|way|solution|of (them|those|these))|such an?)\b|)"
    R"(\b(multiple|several|more than one)\b.*\b(exist|are)\b.*\bany (one )?of (them|these|those)\b|)"
    R"(\b(find|print|output) (an?|one) (\w+ ){1,4}(«[^»]*» )?(that satisf|satisfying)|)"
    R"((answer|solution) (is not|may not be|need not be) unique|)"
    "(一つ|ひとつ|1 ?つ|一例を?)(を|だけ)?(出力|求め|構成|構築|示)|(構成|構築)してください|"
    "(?:构造|输出)一(?:种|组)|请你?构造|스페셜 ?저지";

std::optional<double> tolerance_in(const std::string& skeleton) {
  if (const std::optional<Match> power =
          find(skeleton, R"((?:\b10 ?\^?[{( ]*|1[eE])- ?(\d{1,2}))")) {
    return std::pow(10.0, -std::stoi(power->groups[1]));
  }
  if (const std::optional<Match> decimal = find(skeleton, R"(\b0\.0*[15]\b)")) {
    return parse_real(decimal->groups[0]);
  }
  return std::nullopt;
}

}  // namespace

OutputRules output_rules_of(const Document& document) {
  OutputRules rules;
  for (const Sentence& sentence : document.sentences) {
    const std::string& text = sentence.skeleton;
    if (sentence.section == Section::input || sentence.section == Section::constraints) {
      continue;
    }
    const bool is_output = sentence.section == Section::output;
    if (!rules.tolerance &&
        has(text, is_output ? error_words : "(absolute|relative) error|誤差|오차|误差")) {
      rules.tolerance = tolerance_in(text);
    }
    const bool allows_several =
        has(text, some_answer) ||
        (has(text, any_answer) &&
         (is_output || has(text, R"(\b(print|output|find) any|出力|출력|输出)")));
    if (has(text, any_case) && (is_output || has(text, "print|output")) &&
        !has(text, R"(\bnot (print|output)|in any case ,)")) {
      rules.ignores_case = true;
    } else if (rules.several_answers.empty() && allows_several) {
      rules.several_answers = sentence.source.text;
    }
  }
  return rules;
}

}  // namespace quod::format
