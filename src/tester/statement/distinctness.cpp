#include "tester/statement/distinctness.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Lines = std::vector<std::string>;

Lines each_two_differ(const Lines& names) {
  // Two lists may have the same names.
  if (names.size() > 2 && std::ranges::count(names, names.front()) > 1) {
    return {concat(names.front(), " != ", names.back())};
  }
  Lines lines;
  for (std::size_t second = 1; second < names.size(); ++second) {
    for (std::size_t first = 0; first < second; ++first) {
      lines.push_back(concat(names[first], " != ", names[second]));
    }
  }
  return lines;
}

/// For an input that has a few points, such as `x_1 y_1 x_2 y_2`, and no list of numbers.
std::vector<Lines> single_points_differ(const Draft& draft) {
  Lines names;
  for (const VariableId id : draft.values()) {
    if (!draft.schema().is_single(id)) {
      return {};
    }
    names.push_back(draft.name_of(id));
  }
  Lines lines;
  std::vector<std::size_t> points;
  for (std::size_t at = 0; at + 1 < names.size(); ++at) {
    if (replaced(lower_case(names[at]), "x", "y") != lower_case(names[at + 1])) {
      continue;
    }
    for (const std::size_t other : points) {
      lines.push_back(
          concat(names[other], " != ", names[at], " or ", names[other + 1], " != ", names[at + 1]));
    }
    points.push_back(at);
  }
  return lines.empty() ? std::vector<Lines>{} : std::vector<Lines>{lines};
}

/// A line may hold more than a place, such as a position and a height. Empty if it holds just that.
std::vector<Lines> places_differ(const Lines& names, const Sentence& sentence) {
  std::string initials;
  for (const std::string& name : names) {
    initials += lower_case(name.substr(0, 1));
  }
  if (has(initials, "^(xy|xyz|rc|ij)$") ||
      (names.size() == 2 && has(sentence.skeleton, " (point|cell|square)s "))) {
    return {};
  }
  if (const std::size_t x = initials.find('x'); x != std::string::npos && !has(initials, "y")) {
    return {{names[x] + " is distinct"}};
  }
  Lines each;
  for (const std::string& name : names) {
    each.push_back(name + " is distinct");
  }
  return {each};
}

}  // namespace

std::vector<Lines> distinctness_readings(const std::string& rule, const Subjects& subjects,
                                         const Sentence& sentence, const Draft& draft) {
  const Lines& names = subjects.names;
  const bool is_tuple = subjects.is_tuple || rule.starts_with("$all");
  if (names.empty()) {
    return is_tuple && !has(sentence.skeleton, "‹") ? single_points_differ(draft)
                                                    : std::vector<Lines>{};
  }
  if (names.size() == 1) {
    return {{names[0] + " is distinct"}};
  }
  const bool are_single = std::ranges::all_of(
      subjects.ids, [&](VariableId id) { return draft.schema().is_single(id); });
  // As in "(1 <= a, b, c <= n, a, b, c are distinct)".
  const bool is_in_bounds = has(sentence.skeleton, R"(\( «[^()]* (distinct|different) \))");
  if (rule.ends_with("line") || are_single || (is_in_bounds && !is_tuple)) {
    return {each_two_differ(names)};
  }
  if (!is_tuple) {
    return {};
  }
  if (!subjects.is_tuple && !has(sentence.skeleton, "‹[^›]*[_,]") &&
      has(sentence.skeleton, " (point|position|coordinate|location|place|spot|cell|square)s? ")) {
    if (std::vector<Lines> places = places_differ(names, sentence); !places.empty()) {
      return places;
    }
  }
  // Rows on lines of their own make no tuple, but it is enough that one of them has no twins.
  std::vector<Lines> readings{{concat('(', joined(names, ", "), ") is distinct")}};
  if (has(sentence.skeleton, " points ")) {
    for (const std::string& name : names) {
      readings.push_back({name + " is distinct"});
    }
  }
  return readings;
}

}  // namespace quod::format
