#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/weights_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/weights/tool/highlights.hpp"

namespace quod::weights {
namespace {

std::string answer_in_words(const Solution& solution, const Highlights& highlights) {
  constexpr std::size_t most_listed = 10;
  const std::size_t questions = solution.differences.size();
  if (questions == 0) {
    return "The log asks no question, so nothing is printed.";
  }
  if (questions > most_listed) {
    return concat("The measurements settle ", highlights.settled_count, " of the ", questions,
                  " questions.");
  }
  std::vector<std::string> answers;
  answers.reserve(questions);
  for (const auto& difference : solution.differences) {
    answers.push_back(difference ? concat(*difference) : "UNKNOWN");
  }
  return concat(questions == 1 ? "The answer is " : "The answers are ", joined(answers, ", "), '.');
}

std::string what_is_asked(const Instance& log, OperationIndex time) {
  return concat("Operation ", time + 1, " asks how much heavier sample ",
                log.operations[time].to + 1, " is than sample ", log.operations[time].from + 1,
                ". ");
}

std::string why_settled(const Instance& log, const SettledQuestion& question) {
  std::string text = what_is_asked(log, question.time);
  if (question.chain.empty()) {
    return text + "That is one sample, so the answer is 0.";
  }
  append(text, "Start at ", question.chain.front().from + 1);
  for (const Link& link : question.chain) {
    append(text, ", go to ", link.to + 1, " (", with_sign(link.difference), " by ",
           link.measurements > 1 ? counted(link.measurements, "measurement")
                                 : concat("operation ", link.time + 1),
           ')');
  }
  return concat(text, ": in all, ", question.answer, '.');
}

std::string relatives_in_words(const RelatedGroup& group) {
  std::string text = concat("sample ", group.members.front() + 1, " is related ",
                            group.size == 1 ? "to no other" : "only to ");
  for (std::size_t member = 1; member < group.members.size(); ++member) {
    append(text, member > 1 ? ", " : "", group.members[member] + 1);
  }
  const std::size_t more = group.size - group.members.size();
  return more > 0 ? concat(text, " and ", more, " more") : text;
}

std::string why_unknown(const Instance& log, const UnknownQuestion& question) {
  return concat(
      what_is_asked(log, question.time), "By then ", relatives_in_words(question.groups[0]),
      ", and ", relatives_in_words(question.groups[1]),
      ". One group could be heavier by any amount and every measurement would still hold, so the "
      "answer is UNKNOWN. ",
      question.joined_at
          ? concat("Operation ", *question.joined_at + 1, " joins the groups, but too late.")
          : "No later measurement joins them.");
}

TextPicture text_picture_of(const Instance& log, const Highlights& highlights) {
  constexpr std::size_t text_column = 12;
  TextPicture picture;
  picture.row("operation", Ink::muted);
  for (const LogLine& line : highlights.excerpt) {
    const std::size_t row = picture.row(concat(line.time + 1), Ink::muted).rows().size() - 1;
    picture.put(row, text_column, concat(line.in_chain ? "* " : "  ", line.text),
                line.in_chain ? Ink::answer : Ink::none);
    if (!line.answer.empty()) {
      picture.add("  -> " + line.answer, line.answer == "UNKNOWN" ? Ink::alert : Ink::good);
    }
  }
  if (highlights.excerpt.size() < log.operations.size()) {
    picture.row(
        concat('(', highlights.excerpt.size(), " of the ", log.operations.size(), " operations)"),
        Ink::muted);
  }
  if (highlights.settled) {
    picture.row().row(concat('[', log.operations[highlights.settled->time].from + 1, ']'));
    for (const Link& link : highlights.settled->chain) {
      const std::string step =
          concat(" --(", with_sign(link.difference),
                 link.measurements > 1 ? concat(" in ", link.measurements, " steps") : "", ")--> [",
                 link.to + 1, ']');
      if (picture.rows().back().size() + step.size() > 96) {
        picture.row("   ");
      }
      picture.add(step, Ink::answer);
    }
    picture.add(concat("  = ", highlights.settled->answer));
  }
  picture.row().row("! measurement   ? question   * in the chain   [n] sample n", Ink::muted);
  return picture;
}

}  // namespace

Explanation explain(const Instance& log, const Solution& solution) {
  const Highlights highlights = highlights_of(log, solution);
  Explanation explanation{
      .answer = answer_in_words(solution, highlights),
      .reasons = {"A question is settled exactly when a chain of earlier measurements links its "
                  "samples. The differences add up along the chain, and a measurement read "
                  "backwards changes sign."},
      .picture = text_picture_of(log, highlights)};
  if (highlights.settled) {
    explanation.reasons.push_back(why_settled(log, *highlights.settled));
  }
  if (highlights.unknown) {
    explanation.reasons.push_back(why_unknown(log, *highlights.unknown));
  }
  return explanation;
}

}  // namespace quod::weights
