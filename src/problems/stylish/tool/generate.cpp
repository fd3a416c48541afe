#include <algorithm>
#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "generated/stylish_tool.hpp"
#include "problems/stylish/rules.hpp"

namespace quod::stylish {
namespace {

using Widths = std::array<std::size_t, 3>;

/// How a program is written.
struct WritingOptions {
  /// Runs of opening brackets. A run is opened, and later closed, within one line.
  std::vector<std::string> runs{"(", "{", "["};
  int most_moves = 4;  // Runs opened or closed on a line.
  int opening_percent = 60;
  std::string_view filler = "abcxyzABZ";
};

/// Writes one program. Every line, and the line that would close all that is open, fits the
/// contest's length, so the program can end at any line.
class ProgramWriter {
 public:
  ProgramWriter(Request& request, WritingOptions options, Widths widths)
      : request_{&request}, options_{std::move(options)}, widths_{widths} {}

  Program write(std::size_t line_count) {
    Program program;
    while (program.size() < line_count) {
      program.push_back(next_line(line_count - program.size() - 1));
    }
    return program;
  }

 private:
  std::string next_line(std::size_t lines_after) {
    Random& random = request_->random;
    const std::size_t periods = indentation_;
    std::string text;
    const auto room = [&] { return longest_contest_line - periods - text.size(); };
    const int moves = lines_after == 0 ? 0 : random.between(1, options_.most_moves);
    for (int move = 0; move < moves; ++move) {
      const std::string run = random.pick(options_.runs);
      if (random.percent(options_.opening_percent)) {
        if (run.size() <= room() && can_close_after(run, lines_after)) {
          open(run, text);
        }
      } else if (!open_.empty() && open_.back().size() <= room()) {
        close(text);
      }
    }
    while (!open_.empty() && !can_close_after("", lines_after) && open_.back().size() <= room()) {
      close(text);
    }
    const std::size_t most_filler = std::min(room(), request_->by_size<std::size_t>(1, 8, 80));
    const std::size_t filler =
        request_->size == Size::max ? most_filler : random.below(most_filler + 1);
    for (std::size_t count = 0; count < filler; ++count) {
      const std::size_t place = random.below(text.size() + 1);
      const char character = random.pick(options_.filler);
      if (place > 0 || character != '.') {
        text.insert(place, 1, character);
      }
    }
    return periods == 0 && text.empty() ? "x" : std::string(periods, '.') + text;
  }

  [[nodiscard]] std::size_t width_of(std::string_view run) const {
    std::size_t width = 0;
    for (const char bracket : run) {
      width += widths_[opening_brackets.find(bracket)];
    }
    return width;
  }

  [[nodiscard]] bool can_close_after(std::string_view run, std::size_t lines_after) const {
    // Without indentation, runs of one bracket can be closed over many full lines.
    const bool spreads =
        widths_ == Widths{} &&
        std::ranges::all_of(options_.runs, [](const auto& any) { return any.size() == 1; });
    const std::size_t lines = spreads ? lines_after : std::min<std::size_t>(lines_after, 1);
    return indentation_ + width_of(run) + depth_ + run.size() <= lines * longest_contest_line;
  }

  void open(const std::string& run, std::string& text) {
    text += run;
    indentation_ += width_of(run);
    depth_ += run.size();
    open_.push_back(run);
  }

  void close(std::string& text) {
    const std::string& run = open_.back();
    for (std::size_t index = run.size(); index-- > 0;) {
      text += closing_brackets[opening_brackets.find(run[index])];
    }
    indentation_ -= width_of(run);
    depth_ -= run.size();
    open_.pop_back();
  }

  Request* request_;
  WritingOptions options_;
  Widths widths_;
  std::vector<std::string> open_;
  std::size_t indentation_ = 0;
  std::size_t depth_ = 0;
};

Widths widths_up_to(std::size_t most, Random& random) {
  Widths widths{};
  for (std::size_t& width : widths) {
    width = random.near_ends<std::size_t>(1, most);
  }
  return widths;
}

std::string any_run(int longest, Random& random) {
  std::string run;
  for (int length = random.between(2, longest); length > 0; --length) {
    run += random.pick(opening_brackets);
  }
  return run;
}

Instance written(Request& request, Widths widths, const WritingOptions& model,
                 const WritingOptions& unindented) {
  const auto lines = request.by_size<Range>({1, 4}, {1, 10}, {10, 10});
  const auto model_lines = request.choose_main<std::size_t>(model_lines_field, lines);
  const auto unindented_lines = request.choose_main<std::size_t>(unindented_lines_field, lines);
  Instance programs;
  programs.model = ProgramWriter{request, model, widths}.write(model_lines);
  programs.unindented = ProgramWriter{request, unindented, {}}.write(unindented_lines);
  return programs;
}

Instance any_programs(Request& request) {
  const WritingOptions busy{.most_moves = request.by_size(2, 4, 30), .opening_percent = 55};
  return written(request, widths_up_to(widest_step, request.random), busy, busy);
}

Instance known_sums(Request& request) {
  WritingOptions model{
      .runs = {any_run(3, request.random)}, .most_moves = 2, .opening_percent = 75};
  if (request.random.one_in(2)) {
    model.runs.push_back(any_run(3, request.random));
  }
  WritingOptions unindented = model;
  unindented.runs.emplace_back(1, request.random.pick(opening_brackets));
  return written(request, widths_up_to(12, request.random), model, unindented);
}

Instance bounded_widths(Request& request) {
  Widths widths{};
  widths.fill(request.random.pick<std::size_t>({1, widest_step}));
  if (request.random.one_in(3)) {
    widths[request.random.below(widths.size())] = widths[0] == 1 ? 2 : widest_step - 1;
  }
  return written(request, widths, {.runs = {any_run(3, request.random)}, .opening_percent = 90},
                 {});
}

Instance whole_solutions(Request& request) {
  const WritingOptions model{.runs = {any_run(9, request.random)}, .opening_percent = 90};
  return written(request, widths_up_to(4, request.random), model, {});
}

Instance unseen_brackets(Request& request) {
  WritingOptions model;
  request.random.shuffle(model.runs);
  model.runs.resize(request.random.between(1, 2));
  model.opening_percent = request.random.pick({0, 70, 70});
  return written(request, widths_up_to(widest_step, request.random), model,
                 {.opening_percent = 50});
}

Instance stray_periods(Request& request) {
  const WritingOptions dotted{.most_moves = 2, .filler = "...a"};
  return written(request, widths_up_to(5, request.random), dotted, dotted);
}

Instance deep_nesting(Request& request) {
  const std::string bracket(1, request.random.pick(opening_brackets));
  const WritingOptions model{.runs = {bracket}, .opening_percent = 100};
  const WritingOptions deep{.runs = {bracket}, .most_moves = 400, .opening_percent = 100};
  return written(request, {widest_step, widest_step, widest_step}, model, deep);
}

constexpr std::array<Shape<Instance>, 7> shapes{{
    {"random", "any style, and brackets of all kinds", any_programs},
    {"sums", "brackets opened in runs, so that only sums of widths are known", known_sums},
    {"bounds", "widths at or next to 1 and 20, where the range settles them", bounded_widths},
    {"integers", "one equation with few solutions in whole numbers", whole_solutions},
    {"unseen", "kinds of bracket that the model never opens", unseen_brackets},
    {"periods", "periods inside lines, and lines of periods alone", stray_periods},
    {"deep", "the deepest nesting, with answers up to 8000", deep_nesting},
}};

constexpr std::array settable{model_lines_field, unindented_lines_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes,
          .main_dimension = {"", "the number of lines in each program", model_lines_field.contest,
                             model_lines_field.accepted},
          .settable = settable};
}

}  // namespace quod::stylish
