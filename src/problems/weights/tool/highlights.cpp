#include "problems/weights/tool/highlights.hpp"

#include <algorithm>
#include <limits>
#include <ranges>
#include <set>
#include <span>

#include "core/text/text.hpp"
#include "problems/weights/groups.hpp"

namespace quod::weights {
namespace {

constexpr std::size_t most_shown = 6;
constexpr std::size_t any_length = std::numeric_limits<std::size_t>::max();

Link reversed(Link link) {
  return {.from = link.to, .to = link.from, .difference = -link.difference, .time = link.time};
}

/// The witness's forest, with a root chosen for each tree.
class RootedForest {
 public:
  RootedForest(const Instance& log, const Witness& witness, const SampleNumbers& numbers)
      : numbers_{&numbers}, nodes_(numbers.size()) {
    for (const OperationIndex time : witness.forest) {
      const auto& [from, to, measured] = log.operations[time];
      const Link link{.from = from, .to = to, .difference = measured.value_or(0), .time = time};
      nodes_[numbers.number_of(from)].links.push_back(link);
      nodes_[numbers.number_of(to)].links.push_back(reversed(link));
    }
    for (std::size_t root = 0; root < nodes_.size(); ++root) {
      if (nodes_[root].depth == 0) {
        root_at(root);
      }
    }
  }

  /// The path between two samples, unless there is none of at most `longest` links.
  [[nodiscard]] std::optional<std::vector<Link>> chain(Sample from, Sample to,
                                                       std::size_t longest) const {
    std::vector<Link> rising;
    std::vector<Link> falling;
    while (from != to) {
      const Node& left = node(from);
      const Node& right = node(to);
      if (left.depth + right.depth == 0 || rising.size() + falling.size() == longest) {
        return std::nullopt;
      }
      if (left.depth >= right.depth) {
        from = rising.emplace_back(reversed(left.from_parent)).to;
      } else {
        to = falling.emplace_back(right.from_parent).from;
      }
    }
    rising.insert(rising.end(), falling.rbegin(), falling.rend());
    return rising;
  }

  [[nodiscard]] RelatedGroup group(Sample sample, OperationIndex before, std::size_t size) const {
    RelatedGroup group{.members = {sample}, .links = {}, .size = size};
    for (std::size_t next = 0; next < group.members.size(); ++next) {
      for (const Link& link : node(group.members[next]).links) {
        if (link.time < before && group.members.size() < most_shown &&
            std::ranges::count(group.members, link.to) == 0) {
          group.members.push_back(link.to);
          group.links.push_back(link);
        }
      }
    }
    return group;
  }

 private:
  struct Node {
    std::vector<Link> links;
    Link from_parent;
    std::size_t depth = 0;
  };

  [[nodiscard]] const Node& node(Sample sample) const {
    return nodes_[numbers_->number_of(sample)];
  }

  void root_at(std::size_t root) {
    std::vector<std::size_t> pending{root};
    while (!pending.empty()) {
      const Node& parent = nodes_[pending.back()];
      pending.pop_back();
      for (const Link& link : parent.links) {
        if (parent.depth == 0 || link.time != parent.from_parent.time) {
          Node& child = nodes_[pending.emplace_back(numbers_->number_of(link.to))];
          child.from_parent = link;
          child.depth = parent.depth + 1;
        }
      }
    }
  }

  const SampleNumbers* numbers_;
  std::vector<Node> nodes_;
};

/// Best is the longest chain that can be shown whole, then a longer one, then a single link.
std::size_t interest_of(const std::optional<std::vector<Link>>& short_chain) {
  return short_chain ? 1 + (2 * short_chain->size()) : 4;
}

std::vector<Link> with_middle_merged(std::vector<Link> chain) {
  if (chain.size() > most_shown) {
    Link& middle = chain[3];
    for (const Link& link : std::span{chain}.subspan(4, chain.size() - most_shown)) {
      middle.to = link.to;
      middle.difference += link.difference;
      middle.time = std::max(middle.time, link.time);
      ++middle.measurements;
    }
    chain.erase(chain.begin() + 4, chain.end() - 2);
  }
  return chain;
}

Highlights chosen_questions(const Instance& log, const Solution& solution,
                            const SampleNumbers& numbers, const RootedForest& forest) {
  Highlights highlights;
  Groups groups{numbers};
  std::size_t best_settled = 0;
  std::size_t best_unknown = 0;
  auto next_answer = solution.differences.begin();
  for (OperationIndex time = 0; time < log.operations.size(); ++time) {
    const auto& [from, to, measured] = log.operations[time];
    if (measured) {
      groups.join(log.operations[time]);
    } else if (const std::optional<std::int64_t> answer = *next_answer++) {
      ++highlights.settled_count;
      if (const std::size_t interest = interest_of(forest.chain(from, to, most_shown));
          interest > best_settled) {
        best_settled = interest;
        highlights.settled = {
            .time = time,
            .answer = *answer,
            .chain = with_middle_merged(forest.chain(from, to, any_length).value())};
      }
    } else {
      const std::size_t left = groups.size_around(from);
      const std::size_t right = groups.size_around(to);
      // Prefer two groups with several members: they show that measured samples can be unrelated.
      if (const std::size_t interest =
              std::min<std::size_t>(left, 4) * std::min<std::size_t>(right, 4);
          interest > best_unknown) {
        best_unknown = interest;
        highlights.unknown = {
            .time = time,
            .groups = {forest.group(from, time, left), forest.group(to, time, right)},
            .joined_at = {}};
      }
    }
  }
  return highlights;
}

std::vector<LogLine> excerpt_of(const Instance& log, const Solution& solution,
                                const Highlights& highlights) {
  constexpr std::size_t most_lines = 14;
  std::set<OperationIndex> chain;
  std::set<OperationIndex> shown;
  if (highlights.settled) {
    for (const Link& link : highlights.settled->chain) {
      chain.insert(link.time);
    }
    shown = chain;
    shown.insert(highlights.settled->time);
  }
  if (highlights.unknown) {
    shown.insert({highlights.unknown->time,
                  highlights.unknown->joined_at.value_or(highlights.unknown->time)});
  }
  std::vector<LogLine> excerpt;
  std::size_t questions = 0;
  for (OperationIndex time = 0; time < log.operations.size(); ++time) {
    const auto& [from, to, measured] = log.operations[time];
    if (shown.size() < most_lines) {
      shown.insert(time);
    }
    if (shown.contains(time)) {
      LogLine& line = excerpt.emplace_back(
          LogLine{.time = time,
                  .text = concat(measured ? "! " : "? ", from + 1, ' ', to + 1),
                  .answer = {},
                  .in_chain = chain.contains(time)});
      if (measured) {
        append(line.text, ' ', *measured);
      } else {
        const auto& answer = solution.differences[questions];
        line.answer = answer ? concat(*answer) : "UNKNOWN";
      }
    }
    if (!measured) {
      ++questions;
    }
  }
  return excerpt;
}

}  // namespace

Highlights highlights_of(const Instance& log, const Solution& solution) {
  const SampleNumbers numbers{log};
  const RootedForest forest{log, solution.witness.value(), numbers};
  Highlights highlights = chosen_questions(log, solution, numbers, forest);
  if (highlights.unknown) {
    const Operation& question = log.operations[highlights.unknown->time];
    if (const auto chain = forest.chain(question.from, question.to, any_length)) {
      highlights.unknown->joined_at = std::ranges::max(*chain, {}, &Link::time).time;
    }
  }
  highlights.excerpt = excerpt_of(log, solution, highlights);
  return highlights;
}

std::string with_sign(std::int64_t difference) {
  return concat(difference < 0 ? "" : "+", difference);
}

}  // namespace quod::weights
