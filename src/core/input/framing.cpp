#include "core/input/framing.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace quod {
namespace {

constexpr Range any_count{0, std::numeric_limits<std::int64_t>::max()};
constexpr Field dataset_count{"K", "the number of datasets", {1, any_count.most}, any_count};
constexpr Field closing_zero{"", "a closing zero", {0, 0}, {0, 0}};

bool is_zero(std::string_view token) {
  token.remove_prefix(token.starts_with('-') || token.starts_with('+') ? 1 : 0);
  return !token.empty() && token.find_first_not_of('0') == std::string_view::npos;
}

std::string closing_line(Framing framing) {
  return joined(std::string(framing.closing_zeros, '0'), " ");
}

std::string closing_in_words(Framing framing) {
  return concat("the closing `", closing_line(framing), '`');
}

bool is_fence(std::string_view token) {
  return token.starts_with("```") || token.starts_with("~~~");
}

/// Unlike `six 8` or a row of a board, such a line is not data that was mistyped.
bool is_surely_copied(std::string line) {
  constexpr std::array<std::string_view, 10> signs{"sample", "example", "input", "test", "case",
                                                   "data",   "problem", "copy",  "# ",   ":"};
  std::ranges::transform(line, line.begin(), [](char byte) {
    return is_letter(byte) ? static_cast<char>(byte | ' ') : byte;
  });
  return is_fence(line) ||
         std::ranges::any_of(line, [](char byte) { return (byte & 0x80) != 0; }) ||
         std::ranges::any_of(signs,
                             [&](auto sign) { return line.find(sign) != std::string::npos; });
}

/// Passes over a few fences and headings, and shows each to `note` with its name.
void pass_copied_lines(Scanner& in, DataTest is_data, const auto& note) {
  // Testing for a digit first avoids waiting for the end of a line of numbers.
  for (int count = 0; count < most_heading_lines && !in.at_end() && !is_digit(in.peek().front());
       ++count) {
    const std::string line{in.peek_line(longest_heading)};
    const std::string name = name_of_copied_line(line, is_data);
    if (name.empty()) {
      return;
    }
    note(line, name);
    in.skip_line();
  }
}

}  // namespace

// A heading has a word and at most one number. A mistyped line of data has more numbers.
bool is_heading(std::string_view line) {
  const auto is_wordlike = [](char byte) { return is_letter(byte) || (byte & 0x80) != 0; };
  bool has_word = false;
  int numbers = 0;
  for (std::size_t index = 0; index < line.size(); ++index) {
    const char before = index == 0 ? ' ' : line[index - 1];
    has_word = has_word || (is_wordlike(line[index]) && is_wordlike(before));
    if (is_digit(line[index]) && !is_digit(before)) {
      ++numbers;
    }
  }
  return has_word && numbers <= 1 && !is_digit(line.front()) && line.size() < longest_heading;
}

std::string name_of_copied_line(std::string_view line, DataTest is_data) {
  if (is_fence(line)) {
    return "a code fence";
  }
  return is_heading(line) && (is_data == nullptr || !is_data(line))
             ? concat("the heading ", in_quotes(line))
             : "";
}

void skip_copied_lines(Scanner& in, DataTest is_data) {
  pass_copied_lines(in, is_data, [&](const std::string& line, const std::string& /*name*/) {
    in.warn_at(in.next_place(), "skipped the line " + in_quotes(line));
  });
}

std::string Framing::opening(std::uint64_t datasets) const {
  return kind == Kind::counted ? concat(datasets, '\n') : "";
}

std::string Framing::closing() const {
  return kind == Kind::closed ? concat(closing_line(*this), '\n') : "";
}

bool FrameReader::begin_dataset() {
  if (framing_.kind == Framing::Kind::whole) {
    return std::exchange(begun_, 1) == 0;
  }
  if (begun_ == 0) {
    read_opening();
  }
  if (!has_dataset()) {
    warn_of_doubted_lines();
    return false;
  }
  ++begun_;
  in_->set_bookmark();
  return true;
}

void FrameReader::end_dataset() {
  if (framing_.kind == Framing::Kind::single) {
    refuse_more_data("the board");
  } else if (framing_.kind == Framing::Kind::closed && in_->ends_mid_line()) {
    in_->fail_at(in_->next_place(),
                 concat("expected a line end and ", closing_in_words(framing_),
                        ", found the end of the input: dataset ", begun_, " may be cut short"));
  }
  // A wrong count shows only at the end.
  if (framing_.kind != Framing::Kind::counted && !doubted_.empty()) {
    warn_of_doubted_lines();
  }
}

InputError FrameReader::blamed(const InputError& fault) const {
  if (doubted_.empty()) {
    return fault;
  }
  const SkippedLine& line = doubted_.front();
  const Diagnostic& later = fault.diagnostic();
  std::string message = concat("expected the first line of the data, found ", in_quotes(line.text));
  if (later.place.line > line.place.line) {
    append(message, " (if that is a heading, see line ", later.place.line, ": ", later.message,
           ')');
  }
  return InputError{{.source = later.source,
                     .place = line.place,
                     .message = message,
                     .excerpt = printable(line.text)}};
}

void FrameReader::warn_of_doubted_lines() {
  for (const SkippedLine& line : std::exchange(doubted_, {})) {
    in_->warn_at(line.place, "skipped " + name_of_copied_line(line.text, nullptr));
  }
}

void FrameReader::read_opening() {
  if (!in_->strict()) {
    pass_copied_lines(
        *in_, framing_.may_be_data, [&](const std::string& line, const std::string& name) {
          if (doubted_.empty() && (framing_.may_be_data != nullptr || is_surely_copied(line))) {
            in_->warn_at(in_->next_place(), "skipped " + name);
          } else {
            doubted_.push_back({in_->next_place(), line});
          }
        });
  }
  if (framing_.kind == Framing::Kind::counted) {
    announced_ = in_->integer<std::uint64_t>(dataset_count);
    in_->end_line();
  }
}

bool FrameReader::has_dataset() {
  if (framing_.kind == Framing::Kind::closed) {
    return !take_closing();
  }
  if (framing_.kind == Framing::Kind::open) {
    if (begun_ > 0 && take_fence()) {
      refuse_more_data("the code fence");
      return false;
    }
    return begun_ == 0 || !in_->at_end();
  }
  if (begun_ == announced_ && framing_.kind == Framing::Kind::counted) {
    refuse_more_data(
        concat("the ", counted(announced_, "dataset"), " that the first line announces"));
  }
  return begun_ < announced_;
}

bool FrameReader::take_closing() {
  if (const char next = in_->glimpse(); is_digit(next) && next != '0') {
    return false;
  }
  if (begun_ > 0 && (take_fence() || in_->at_end())) {
    if (in_->strict()) {
      in_->fail_at(in_->next_place(),
                   concat("expected ", closing_in_words(framing_), ", found the end of the input"));
    }
    in_->warn_at(in_->next_place(), concat(closing_in_words(framing_), " is missing"));
    refuse_more_data("the code fence");
    return true;
  }
  for (std::size_t zero = 0; zero < framing_.closing_zeros; ++zero) {
    if (!is_zero(in_->peek(zero))) {
      return false;
    }
  }
  if (in_->strict() && begun_ == 0) {
    in_->fail_at(in_->next_place(),
                 concat("expected a dataset, found ", closing_in_words(framing_)));
  }
  for (std::size_t zero = 0; zero < framing_.closing_zeros; ++zero) {
    in_->integer(closing_zero);
  }
  in_->end_line();
  if (in_->strict()) {
    refuse_more_data(closing_in_words(framing_));
  } else if (!in_->would_wait() && (!take_fence() || !in_->would_wait()) && !in_->at_end()) {
    // Another format's first numbers may be zeros, and silence would pass for its answer.
    if (begun_ == 0 && is_digit(in_->peek().front())) {
      refuse_more_data(closing_in_words(framing_));
    }
    in_->warn_at(in_->next_place(), concat("ignored the text after ", closing_in_words(framing_)));
  }
  return true;
}

bool FrameReader::take_fence() {
  if (in_->strict() || !is_fence(in_->peek())) {
    return false;
  }
  in_->warn_at(in_->next_place(), "skipped a code fence");
  in_->skip_line();
  return true;
}

void FrameReader::refuse_more_data(std::string_view after) {
  if (in_->source().is_typed() && in_->would_wait()) {
    return;
  }
  take_fence();
  if (in_->at_end()) {
    return;
  }
  const std::string line{in_->peek_line(longest_heading)};
  // A word with a space beside it cannot be one more row of a board.
  if (!in_->strict() && is_heading(line) && line.find(' ') != std::string::npos) {
    in_->warn_at(in_->next_place(), concat("ignored the text after ", after));
    return;
  }
  in_->fail_at(in_->next_place(), concat("expected the end of the input after ", after, ", found ",
                                         line.empty() ? "an empty line" : in_quotes(line)));
}

}  // namespace quod
