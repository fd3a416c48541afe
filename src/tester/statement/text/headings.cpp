#include "tester/statement/text/headings.hpp"

#include <cmark-gfm.h>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

struct Title {
  Heading heading;
  /// In lower case, without spaces and marks.
  std::string_view pattern;
};

// clang-format off
constexpr auto titles = std::to_array<Title>({
    {Heading::sample_input, R"(^(sampleinput\d*|exampleinput\d*|input\d+|入力例\d*|예제입력\d*|样例输入\d*|输入样例\d*|输入\d+)(copy|복사|复制)*$|^inputcopy$)"},
    {Heading::sample_output, R"(^(sampleoutput\d*|exampleoutput\d*|output\d+|出力例\d*|예제출력\d*|样例输出\d*|输出样例\d*|输出\d+)(copy|복사|复制)*$|^outputcopy$)"},
    {Heading::input, "^(input(format|specification|data)?|inputandoutput|入力(形式)?|입력(형식)?|输入(格式|描述)?)$"},
    {Heading::output, "^(output(format|specification|data)?|出力(形式)?|출력(형식)?|输出(格式|描述)?)$"},
    {Heading::constraints, "^(constraints?|limits|制約(条件)?|제한(사항)?|제약조건|数据(范围|规模)(与约定|及约定|与提示)?)$"},
    {Heading::examples, R"(^(examples?|samples?|예제|样例|输入输出样例)\d*$)"},
    {Heading::story, "^(problem(statement|description)?|statement|description|story|問題文|문제(설명)?|题目(描述|背景))$"},
    {Heading::remarks, R"(^(说明/?提示|提示|说明|样例\d*(解释|说明)\d*)$)"},
    {Heading::notes, R"(^(notes?|hints?|explanation.*|scoring|subtasks?|partialscores?|部分点|힌트|노트|출처|题目来源)$)"}});
// clang-format on

std::optional<Heading> heading_of(std::string_view line) {
  constexpr std::size_t longest = 80;
  if (line.size() > longest) {
    return std::nullopt;
  }
  const std::string title =
      rewritten(lower_case(fold_lookalikes(line)),
                R"(\\(sub)*section|\\begin|\\textbf|[\\#*:{}\[\]_=\s【】]|file$)", "");
  const auto* const known =
      std::ranges::find_if(titles, [&](const Title& one) { return has(title, one.pattern); });
  if (known != titles.end()) {
    return known->heading;
  }
  if (!has(line, R"(^(#+ +[^\s#.]|\\(sub)?section))")) {
    return std::nullopt;
  }
  return title == "format" ? Heading::notation : Heading::story;
}

/// For each line, from 1, the number of its block of fenced code.
std::vector<std::size_t> code_blocks_of(const std::string& text, std::size_t line_count) {
  std::vector<std::size_t> blocks(line_count + 1);
  const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> root{
      cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), &cmark_node_free};
  const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk{cmark_iter_new(root.get()),
                                                                     &cmark_iter_free};
  while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
    cmark_node* const node = cmark_iter_get_node(walk.get());
    int length = 0;
    int offset = 0;
    char fence = 0;
    if (cmark_node_get_fenced(node, &length, &offset, &fence) != 0) {
      const auto first = static_cast<std::size_t>(cmark_node_get_start_line(node));
      const std::size_t last =
          std::min(static_cast<std::size_t>(cmark_node_get_end_line(node)), line_count);
      for (std::size_t line = first; line <= last; ++line) {
        blocks[line] = first;
      }
    }
  }
  return blocks;
}

/// Among the examples, "Input" and "Output" start a sample.
Heading in_context(Heading heading, const std::vector<Passage>& before) {
  const Heading last = before.back().heading;
  const auto has_passed = [&](Heading kind) {
    return std::ranges::count(before, kind, &Passage::heading) > 0;
  };
  if (heading == Heading::input && (last == Heading::examples || last == Heading::sample_output ||
                                    (has_passed(Heading::input) && has_passed(Heading::output)))) {
    return Heading::sample_input;
  }
  return heading == Heading::output && last == Heading::sample_input ? Heading::sample_output
                                                                     : heading;
}

}  // namespace

std::vector<Passage> passages_of(const std::string& text) {
  const std::vector<std::string_view> lines = lines_of(text);
  const std::vector<std::size_t> blocks = code_blocks_of(text, lines.size());
  std::vector<Passage> passages(1);
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const std::string_view line = lines[number - 1];
    std::optional<Heading> heading = blocks[number] == 0 ? heading_of(line) : std::nullopt;
    // The head of a Codeforces page has "input", and then "standard input".
    if (heading && number < lines.size() &&
        has(lines[number], R"(^(standard (in|out)put|std(in|out))\s*$)")) {
      heading.reset();
    }
    if (heading) {
      passages.push_back({.heading = in_context(*heading, passages)});
    } else if (blocks[number] == 0 || !has(line, R"(^\s*(```|~~~))")) {
      passages.back().lines.push_back({{number, std::string{line}}, blocks[number]});
    }
  }
  return passages;
}

}  // namespace quod::format
