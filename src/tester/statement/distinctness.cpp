#include "tester/statement/distinctness.hpp"

#include <algorithm>

#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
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

std::string together(const Lines& names) {
  return concat('(', joined(names, ", "), ") are distinct together");
}

/// The names are those of the coordinates, two by two.
Lines points_differ(const Lines& names) {
  if (std::ranges::any_of(names, [](const std::string& name) { return name.ends_with("_i"); })) {
    return {together(names) + " in pairs"};
  }
  Lines lines;
  for (std::size_t second = 2; second < names.size(); second += 2) {
    for (std::size_t first = 0; first < second; first += 2) {
      lines.push_back(concat(names[first], " != ", names[second], " or ", names[first + 1],
                             " != ", names[second + 1]));
    }
  }
  return lines;
}

/// For an input that has several points by name, such as `x_1 y_1 x_2 y_2`.
std::vector<Lines> all_points_differ(const Draft& draft) {
  const std::vector<VariableId> ids = draft.values();
  Lines names;
  for (std::size_t at = 0; at + 1 < ids.size(); ++at) {
    const std::string name = lower_case(draft.name_of(ids[at]));
    if (has(name, "x") && replaced(name, "x", "y") == lower_case(draft.name_of(ids[at + 1]))) {
      names.insert(names.end(), {draft.name_of(ids[at]), draft.name_of(ids[at + 1])});
    }
  }
  // A list with other names may hold points too.
  const bool has_other_list = std::ranges::any_of(ids, [&](VariableId id) {
    return !draft.schema().is_single(id) && std::ranges::count(names, draft.name_of(id)) == 0;
  });
  if (names.size() <= 2 || has_other_list) {
    return {};
  }
  return {points_differ(names)};
}

/// Where the samples have twins, the sentence must mean less than the whole list.
std::vector<Lines> items_differ(VariableId id, const Sentence& sentence, const Draft& draft) {
  const Variable& variable = draft.schema().variables[id];
  const std::string name = draft.name_of(id);
  std::vector<Lines> readings{{name + " is distinct"}};
  if (variable.text() != nullptr &&
      has(sentence.skeleton, " (characters|letters|symbols|digits) (in|of|are) ")) {
    readings.insert(readings.begin(), {name + " has distinct characters"});
  }
  if (has(sentence.skeleton,
          R"(_\{i, ?\w| (rows?|lines?|within|single|(in|of) (each|one|a|every)) |각|每)") &&
      !has(sentence.skeleton, " columns? |열|列")) {
    readings.push_back({name + " is distinct in each row"});
  }
  if (variable.number() != nullptr && Interval{-1, 0}.contains(variable.range.least)) {
    readings.push_back({concat(name, " is distinct except ", spelled(variable.range.least))});
  }
  return readings;
}

/// The sentence may mean any of these lists, or the values of one line. So all holds that can.
Lines whatever_differs(const Subjects& subjects, const Draft& draft) {
  Lines candidates;
  const std::optional<Edges> edges = edges_in(draft);
  for (std::size_t at = 0; at < subjects.ids.size(); ++at) {
    // Beside a list of edges, it is the other list that is meant.
    if (edges && subjects.ids.size() > 2 && subjects.ids.back() > edges->to &&
        (subjects.ids[at] == edges->from || subjects.ids[at] == edges->to)) {
      continue;
    }
    candidates.push_back(subjects.names[at] + " is distinct");
    for (std::size_t other = 0; other < at; ++other) {
      const Variable& one = draft.schema().variables[subjects.ids[at]];
      const Variable& earlier = draft.schema().variables[subjects.ids[other]];
      if (one.range.least != earlier.range.least || one.range.most != earlier.range.most) {
        continue;
      }
      candidates.push_back(together({subjects.names[other], subjects.names[at]}));
      if (one.scope == earlier.scope) {
        candidates.push_back(concat(subjects.names[other], " != ", subjects.names[at]));
        candidates.push_back(
            concat('(', subjects.names[other], ", ", subjects.names[at], ") is distinct"));
      }
    }
  }
  std::erase_if(candidates, [&](const std::string& line) { return !draft.allows(line); });
  return candidates;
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
  const bool speaks_of_places =
      has(sentence.skeleton, " (point|position|coordinate|location|place|spot|cell|square)s? ");
  if ((names.empty() || !has(sentence.skeleton, "‹[^›]*[_,]")) &&
      !has(sentence.skeleton, "‹O| origin ") &&
      (speaks_of_places || (is_tuple && names.empty() && !has(sentence.skeleton, "‹")))) {
    if (std::vector<Lines> points = all_points_differ(draft); !points.empty()) {
      return points;
    }
  }
  if (names.empty()) {
    return {};
  }
  if (names.size() == 1) {
    return items_differ(subjects.ids[0], sentence, draft);
  }
  const bool are_single = std::ranges::all_of(
      subjects.ids, [&](VariableId id) { return draft.schema().is_single(id); });
  // As in "(1 <= a, b, c <= n, a, b, c are distinct)".
  const bool is_in_bounds = has(sentence.skeleton, R"(\( «[^()]* (distinct|different) \))");
  if (rule.ends_with("line") || are_single || (is_in_bounds && !is_tuple)) {
    return {each_two_differ(names), {together(names)}};
  }
  if (!is_tuple) {
    std::vector<Lines> readings{{together(names)}};
    if (Lines lines = subjects.is_unnamed ? whatever_differs(subjects, draft) : Lines{};
        !lines.empty()) {
      readings.push_back(std::move(lines));
    }
    return readings;
  }
  if (!subjects.is_tuple && !has(sentence.skeleton, "‹[^›]*[_,]") && speaks_of_places) {
    if (std::vector<Lines> places = places_differ(names, sentence); !places.empty()) {
      // Values of one range are the coordinates of one point.
      const auto most = [&](VariableId id) { return draft.schema().variables[id].range.most; };
      if (std::ranges::all_of(subjects.ids,
                              [&](VariableId id) { return most(id) == most(subjects.ids[0]); })) {
        places.push_back({concat('(', joined(names, ", "), ") is distinct")});
      }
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
  readings.push_back({together(names)});
  return readings;
}

Lines named_points_differ(const std::string& rule, const Claim& claim) {
  constexpr std::string_view point = R"(\( ?(-?\w+) ?, ?(-?\w+) ?\))";
  if (!rule.ends_with(" is distinct") || claim.subjects.empty() ||
      has(rewritten(claim.subjects[0], point, ""), "[^ ,&]")) {
    return {};
  }
  Lines names;
  std::vector<Match> constants;
  for (Match& one : find_all(claim.subjects[0], point)) {
    if (has(one.groups[0], "[A-Za-z]")) {
      names.insert(names.end(), {one.groups[1], one.groups[2]});
    } else {
      constants.push_back(std::move(one));
    }
  }
  if (names.size() + (2 * constants.size()) <= 2) {
    return {};
  }
  Lines lines = points_differ(names);
  for (const Match& constant : constants) {
    for (std::size_t at = 0; at < names.size(); at += 2) {
      lines.push_back(concat(names[at], " != ", constant.groups[1], " or ", names[at + 1],
                             " != ", constant.groups[2]));
    }
  }
  return lines;
}

}  // namespace quod::format
