#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/text/text.hpp"
#include "generated/cubic_tool.hpp"
#include "picture/explanation.hpp"
#include "problems/cubic/tool/unfolding.hpp"

namespace quod::cubic {
namespace {

constexpr std::size_t most_runs_listed = 10;

std::string why_this_long(std::span<const Run> runs) {
  std::vector<std::string> terms;
  for (const Run& run : runs.first(std::min(runs.size(), most_runs_listed))) {
    terms.push_back(run.exact_length());
  }
  return concat(
      "A shortest path is straight once the squares it crosses are unfolded flat, and can "
      "bend only at corners of cubes. From corner to corner this one has ",
      counted(runs.size(), "straight piece"), ", for a length of ", joined(terms, " + "),
      runs.size() > terms.size() ? " and so on." : ".");
}

/// Draws the start of the run over its squares, rising to the right.
void text_unfolded(TextPicture& picture, const Run& run) {
  constexpr std::size_t wide = 8;
  constexpr std::size_t high = 4;
  constexpr Offset window{10, 7};
  const Offset shown{std::min(run.legs.along, window.along),
                     std::min(run.legs.across, window.across)};
  picture.row().row(concat(coordinates(run.from), " to ", coordinates(run.to), ", unfolded",
                           shown == run.legs ? ":" : " (its start):"));
  const std::size_t bottom = picture.rows().size() + (high * shown.across);
  const auto put_frames = [&](bool corners) {
    for (const Offset cell : run.cells()) {
      for (std::size_t line = 0;
           line <= high && cell.along < shown.along && cell.across < shown.across; ++line) {
        if (corners == (line % high == 0)) {
          picture.put(bottom - (high * cell.across) - line, wide * cell.along,
                      corners ? "+-------+" : "|       |", Ink::muted);
        }
      }
    }
  };
  put_frames(false);
  put_frames(true);
  for (std::size_t column = 0; column <= wide * shown.along; ++column) {
    const std::size_t rise =
        ((column * high * run.legs.across) + (wide / 2 * run.legs.along)) / (wide * run.legs.along);
    if (rise <= high * shown.across) {
      picture.put(bottom - rise, column, "*", Ink::answer);
    }
  }
  picture.row().row("* the path   +--+ a square that it crosses", Ink::muted);
}

TextPicture runs_picture(std::span<const Run> runs) {
  TextPicture picture;
  for (const Run& run : runs.first(std::min(runs.size(), most_runs_listed))) {
    picture.row(concat(coordinates(run.from), " to ", coordinates(run.to), "  "))
        .add(run.exact_length(), Ink::answer)
        .add(run.squares.empty()
                 ? ", along an edge"
                 : concat(", the diagonal of ", run.legs.along, " x ", run.legs.across));
  }
  if (runs.size() > most_runs_listed) {
    picture.row(concat("(and ", runs.size() - most_runs_listed, " more)"), Ink::muted);
  }
  if (const Run& longest = runs[longest_runs(runs, 1).front()]; !longest.squares.empty()) {
    text_unfolded(picture, longest);
  }
  return picture;
}

}  // namespace

Explanation explain(const Instance& colony, const Solution& solution) {
  const std::string ends =
      concat("from ", coordinates(colony.from), " to ", coordinates(colony.to));
  if (!solution.length || !solution.witness) {
    return {
        .answer = concat("No path over the surface leads ", ends, '.'),
        .reasons = {"The points lie on parts of the surface that share no edge and no corner: "
                    "two separate pieces, or a sealed hole and what is outside it. quod searched "
                    "the whole part that holds the first point, and did not find the second."},
        .picture = TextPicture{}
                       .row(concat(coordinates(colony.from), "  -/-  ", coordinates(colony.to)))
                       .row()
                       .row("-/- not joined", Ink::muted)};
  }
  const std::string answer =
      concat("The shortest path ", ends, " is ", Fixed{*solution.length, 4}, " long.");
  const std::vector<Run> runs = runs_of(*solution.witness);
  if (runs.empty()) {
    return {.answer = answer,
            .reasons = {"The two points are the same."},
            .picture = TextPicture{}.row(coordinates(colony.from))};
  }
  return {.answer = answer,
          .reasons = {why_this_long(runs),
                      "No path is shorter: a shortest path bends only at corners of cubes, and no "
                      "chain of straight lines between corners does better."},
          .picture = runs_picture(runs)};
}

}  // namespace quod::cubic
