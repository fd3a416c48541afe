#include "tester/statement/document.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/input/fold_lookalikes.hpp"
#include "core/text/numbers.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/copies.hpp"
#include "tester/statement/text/headings.hpp"
#include "tester/statement/text/html.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"
#include "tester/statement/text/skeleton.hpp"

namespace quod::format {

namespace {

// Far more than any statement has. They bound the time, and the parsers' depth of recursion.
constexpr std::size_t largest_text = std::size_t{4} << 20U;
constexpr std::size_t most_lines = 200;
constexpr std::size_t longest_line = 1000;
constexpr std::size_t most_sentences = 2000;

constexpr std::string_view bullet = R"(^\s*(?:\\?[-*+] |\d\. |•|・|\\item\b))";

/// A layout has only short names, but for those of its cases and queries.
bool is_layout_line(std::string_view line) {
  const std::string plain = plain_notation(line);
  if (has(plain, "^until |^[a-z]+:$")) {
    return true;
  }
  return !has(plain, R"([<>=\\]|[^\x00-\x7F]| is |[^.]\.$|[a-z]{2}:$)") &&
         find_all(plain, R"((?:^| )[A-Za-z]{3,}(?:[ ,]|$))").size() < 2 &&
         !has(plain, "[a-z]{2} [a-z]{3,}( |$)");
}

/// Full stops inside formulas and quotes, and those of abbreviations, end nothing.
std::vector<std::string> sentences_in(std::string_view paragraph) {
  constexpr std::string_view stop_or_span =
      R"re(\$+[^$]*\$+|`[^`]*`|"[^"]{0,20}"|\.\.+|\b(?:i\. ?e|e\. ?g|Mr|Dr|resp)\.|)re"
      R"re(((?:。|．|；) *|[.!?](?: +\([^()]*[≤<\\][^()]*\))? +)(?:[^a-z(\s]|$))re";
  // What is guaranteed of a kind of query is read together with what it does.
  if (has(paragraph, R"(^`\$?\d[^`]*`:[^.]*\. It is guaranteed that [^.]*\. *$)")) {
    return {std::string{paragraph}};
  }
  std::vector<std::string> sentences;
  std::size_t start = 0;
  std::size_t from = 0;
  while (const std::optional<Match> stop = find(paragraph, stop_or_span, from)) {
    from = stop->end;
    if (!stop->groups[1].empty()) {
      from = stop->start + stop->groups[1].size();
      sentences.emplace_back(paragraph.substr(start, from - start));
      start = from;
    }
  }
  sentences.emplace_back(paragraph.substr(start));
  return sentences;
}

std::optional<double> amount_after(const std::string& text, std::string_view label,
                                   std::string_view small_unit) {
  const std::optional<Match> found =
      find(text, concat("(?:", label, R"()[^\d]{0,20}(\d+(?:\.\d+)?) *(\w?))"));
  const std::optional<double> amount = found ? parse_real(found->groups[1]) : std::nullopt;
  if (!found || !amount) {
    return std::nullopt;
  }
  constexpr double step = 1000;
  if (found->groups[2] == small_unit) {
    return *amount / step;
  }
  return found->groups[2] == "g" ? *amount * 1024 : *amount;
}

/// Its first block of code, or else its lines: those of an output up to the first blank one.
std::string sample_text(const Passage& passage) {
  const auto code = std::ranges::find_if(passage.lines, &PageLine::code_block);
  std::string text;
  for (const PageLine& line : passage.lines) {
    const std::string plain = fold_lookalikes(line.source.text);
    if (code != passage.lines.end()) {
      if (line.code_block == code->code_block) {
        append(text, plain, '\n');
      }
    } else if (trimmed(plain).empty() && !text.empty() &&
               passage.heading == Heading::sample_output) {
      break;
    } else if (!text.empty() || !has(plain, R"(^\s*(Copy|복사|复制)?\s*$)")) {
      append(text, plain, '\n');
    }
  }
  return code != passage.lines.end() ? text : rewritten(text, R"(\s+$)", "\n");
}

class DocumentReader {
 public:
  explicit DocumentReader(const std::string& text) : passages_{passages_of(text)} {
    const std::string folded = fold_lookalikes(text);
    damage_ = damage_in(folded);
    const std::string lower = lower_case(folded);
    document_.seconds = amount_after(lower, "time limit|実行時間制限|시간 제한|时间限制", "m");
    document_.mib = amount_after(lower, "memory limit|メモリ制限|메모리 제한|内存限制", "k");
  }

  Document read() {
    const auto has_heading = [&](Heading kind) {
      return std::ranges::count(passages_, kind, &Passage::heading) > 0;
    };
    const Heading notation = has_heading(Heading::notation) ? Heading::notation : Heading::story;
    document_.is_notation = notation == Heading::notation ||
                            (!has_heading(Heading::input) && !has_heading(Heading::constraints) &&
                             !starts_with_prose());
    for (const Passage& passage : passages_) {
      if (passage.heading == Heading::sample_input) {
        document_.samples.push_back({sample_text(passage), ""});
      } else if (passage.heading == Heading::sample_output && !document_.samples.empty()) {
        document_.samples.back().output = sample_text(passage);
      } else if (passage.heading == Heading::examples) {
        read_untitled_sample(passage);
      } else if (passage.heading == Heading::remarks) {
        read_remarks(passage);
      } else if (passage.heading == Heading::output) {
        read_prose(passage, Section::output);
      } else if (document_.is_notation) {
        if (passage.heading == notation) {
          read_notation(passage);
        }
      } else if (passage.heading == Heading::input) {
        read_prose(passage, Section::input);
      } else if (passage.heading == Heading::constraints) {
        read_prose(passage, Section::constraints);
      } else if (passage.heading == Heading::story) {
        read_prose(passage, Section::story);
      }
    }
    std::erase_if(document_.samples, [](const StatedSample& sample) {
      return sample.input.empty() || sample.output.empty();
    });
    document_.is_flat = damage_.is_flat && !document_.is_notation;
    write_skeletons(document_.sentences, document_.layout, document_.is_flat);
    return std::move(document_);
  }

 private:
  [[nodiscard]] bool starts_with_prose() const {
    const std::vector<PageLine>& lines = passages_.front().lines;
    return !lines.empty() && has(lines.front().source.text, R"([a-z]{2} [a-z]+\.(\s|$))");
  }

  void count_line(const SourceLine& line) {
    if (++lines_ > most_lines || line.text.size() > longest_line) {
      refuse_line(line, concat("a format has at most ", most_lines, " lines of at most ",
                               longest_line, " bytes"));
    }
  }

  void add_layout_line(const SourceLine& line, bool starts_block) {
    count_line(line);
    std::string plain =
        plain_notation(damage_.is_doubled ? undoubled(fold_lookalikes(line.text)) : line.text);
    if (damage_.is_flat && !document_.is_notation && plain.find("...") != std::string::npos) {
      plain = with_subscripts_lowered(plain);
    }
    if (starts_block) {
      document_.layout.blocks.emplace_back();
    }
    document_.layout.blocks.back().push_back({line.number, plain});
  }

  void read_notation(const Passage& passage) {
    bool after_blank = false;
    for (const PageLine& line : passage.lines) {
      const std::string plain = plain_notation(line.source.text);
      if (plain.empty()) {
        after_blank = !document_.layout.blocks.empty();
        continue;
      }
      const bool is_formula =
          has(rewritten(plain, R"("[^"]*"|\bif .*)", ""), "[<=>]") || plain.starts_with("if ");
      in_layout_ = in_layout_ && (has(plain, "^[A-Za-z]+:( |$)") || (!after_blank && !is_formula));
      after_blank = false;
      if (in_layout_) {
        add_layout_line(line.source, document_.layout.blocks.empty());
      } else {
        count_line(line.source);
        document_.sentences.push_back(
            {{line.source.number, std::string{trimmed(rewritten(line.source.text, bullet, ""))}},
             Section::constraints});
      }
    }
  }

  /// Two blocks of code are an input and its output.
  void read_untitled_sample(const Passage& passage) {
    std::map<std::size_t, Passage> blocks;
    for (const PageLine& line : passage.lines) {
      if (line.code_block != 0) {
        blocks[line.code_block].lines.push_back(line);
      }
    }
    if (blocks.size() == 2) {
      document_.samples.push_back(
          {sample_text(blocks.begin()->second), sample_text(blocks.rbegin()->second)});
    }
  }

  void read_remarks(Passage passage) {
    std::erase_if(passage.lines, [](const PageLine& line) {
      const bool is_bound =
          has(line.source.text, R"([≤<]|\\le)") && !has(line.source.text, R"(\p{Han}{8}|^\s*\|)");
      return line.code_block != 0 ||
             (!is_bound && !has(line.source.text, "(对于|%).*(数据|测试点|用例)|保证"));
    });
    read_prose(passage, Section::constraints);
  }

  /// With the breaks that a copy has after each formula taken out.
  [[nodiscard]] static std::vector<PageLine> rejoined(const Passage& passage) {
    std::vector<PageLine> lines;
    for (const PageLine& line : passage.lines) {
      const std::string plain = fold_lookalikes(line.source.text);
      if (!lines.empty() && line.code_block == 0 && lines.back().code_block == 0 &&
          !lines.back().source.text.empty() && !has(plain, bullet) &&
          has(plain, R"(^(?: \S|[,);]|\.(?:$|[^.])|-[a-z]|:.))")) {
        lines.back().source.text += line.source.text;
      } else {
        lines.push_back(line);
      }
    }
    return lines;
  }

  void read_prose(const Passage& passage, Section section) {
    const bool has_code = std::ranges::any_of(passage.lines, &PageLine::code_block);
    SourceLine paragraph;
    std::optional<std::size_t> block;
    bool in_scores = false;
    for (const PageLine& line : rejoined(passage)) {
      const std::string_view text = trimmed(line.source.text);
      // A table of scores only narrows the input for some of the tests.
      in_scores = (in_scores || has(text, R"((?i)\b(group|subtask)\b.*&.*\b(points|score)\b)")) &&
                  !text.starts_with("\\end");
      const bool is_ignored =
          in_scores ||
          has(text,
              R"(^(?:[-=*\s]*$|@\{|%|\\(?:begin|end|includegraphics|illustration|problemname|hline)\b|\\noindent$|!\[))");
      const bool is_layout =
          section == Section::input && !text.empty() &&
          (has_code ? line.code_block != 0 : !is_ignored && is_layout_line(text));
      if (is_ignored || is_layout || has(text, bullet) ||
          (section == Section::constraints && !has(text, "^[a-z]{3,} [a-z]"))) {
        add_paragraph(std::exchange(paragraph, {}), section);
      }
      if (is_layout) {
        add_layout_line(line.source, std::exchange(block, line.code_block) != line.code_block);
      } else if (!is_ignored) {
        block.reset();
        note_kind_of_line(line.source);
        paragraph.number = paragraph.text.empty() ? line.source.number : paragraph.number;
        append(paragraph.text, rewritten(std::string{text}, bullet, ""), ' ');
      }
    }
    add_paragraph(paragraph, section);
  }

  /// A line that starts like "`1 p x`: ..." may be a kind of query.
  void note_kind_of_line(const SourceLine& line) {
    const std::optional<Match> found = find(line.text, R"(^[-* ]*`(?:[^`=]*=)?( *\$?\d[^`]*)`)");
    if (found && line.text.size() <= longest_line &&
        document_.layout.other_lines.size() < most_lines) {
      document_.layout.other_lines.push_back({line.number, plain_notation(found->groups[1])});
    }
  }

  void add_paragraph(const SourceLine& paragraph, Section section) {
    constexpr std::size_t longest_paragraph = 20'000;
    if (paragraph.text.size() > longest_paragraph || document_.sentences.size() > most_sentences) {
      refuse_line(paragraph,
                  concat("a statement has at most ", most_sentences,
                         " sentences, in paragraphs of at most ", longest_paragraph, " bytes"));
    }
    // The limits of each share of the tests are a sentence of their own.
    const std::string text =
        rewritten(damage_.is_doubled ? undoubled(fold_lookalikes(paragraph.text)) : paragraph.text,
                  R"([，,;] *((?:对于)? *\$?\d+ *\\?%\$? *的))", "；\\1");
    // So is each line of a list that describes them.
    for (const std::string& sentence : sentences_in(
             rewritten(text, R"(; +the ((?:second|third|fourth|next|last) line ))", ". The \\1"))) {
      const SourceLine source{paragraph.number, std::string{trimmed(sentence)}};
      if (source.text.empty()) {
        continue;
      }
      if (section == Section::constraints) {
        count_line(source);
      }
      const bool gives_limits =
          section == Section::story && has(source.text, "对于.*(数据|测试点)|数据保证");
      document_.sentences.push_back({source, gives_limits ? Section::constraints : section});
    }
  }

  std::vector<Passage> passages_;
  CopyDamage damage_;
  Document document_;
  std::size_t lines_ = 0;
  bool in_layout_ = true;
};

}  // namespace

Document read_document(std::string text) {
  if (text.size() > largest_text) {
    throw FormatError{concat(" a statement has at most ", largest_text >> 20U, " MiB")};
  }
  if (has(text, R"((?i)^\s*<(!doctype|html|div|section|p|h[1-6]|span|body|meta)\b)")) {
    text = markdown_of_html(text);
  }
  return DocumentReader{with_scripts_rejoined(with_plain_letters(text))}.read();
}

}  // namespace quod::format
