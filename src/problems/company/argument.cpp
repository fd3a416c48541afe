#include "problems/company/argument.hpp"

#include <algorithm>
#include <utility>

namespace quod::company {
namespace {

Chain chain_to(Group top, const Inclusions::Ascent& ascent) {
  Chain chain{.bottom = top};
  for (std::optional<Link> down = ascent.at(top); down; down = ascent.at(chain.bottom)) {
    chain.links.push_back({.constraint = down->constraint, .group = chain.bottom});
    chain.bottom = down->group;
  }
  std::ranges::reverse(chain.links);
  return chain;
}

std::optional<ChainPair> separated_tops(const Instance& company,
                                        std::span<const std::size_t> chosen,
                                        const Inclusions::Ascent& ascent) {
  for (const std::size_t index : chosen) {
    const auto [relation, first, second] = company.constraints[index];
    if (relation == Relation::disjoint && ascent.contains(first) && ascent.contains(second)) {
      return ChainPair{chain_to(first, ascent), chain_to(second, ascent), index};
    }
  }
  return std::nullopt;
}

}  // namespace

Inclusions::Inclusions(const Instance& company, std::span<const std::size_t> chosen) {
  for (const std::size_t index : chosen) {
    const auto [relation, first, second] = company.constraints[index];
    if (relation == Relation::subset || relation == Relation::equal) {
      upward_[first].push_back({.constraint = index, .group = second});
    }
    if (relation == Relation::equal) {
      upward_[second].push_back({.constraint = index, .group = first});
    }
  }
}

Inclusions::Ascent Inclusions::ascend(std::vector<Group> bottoms) const {
  Ascent ascent;
  std::vector<Group> queue = std::move(bottoms);
  for (const Group bottom : queue) {
    ascent.try_emplace(bottom);
  }
  for (std::size_t done = 0; done < queue.size();) {
    const Group group = queue[done++];
    const auto links = upward_.find(group);
    if (links == upward_.end()) {
      continue;
    }
    for (const Link& link : links->second) {
      if (ascent.try_emplace(link.group, Link{link.constraint, group}).second) {
        queue.push_back(link.group);
      }
    }
  }
  return ascent;
}

std::optional<Argument> argument_among(const Instance& company,
                                       std::span<const std::size_t> chosen) {
  const std::size_t need = *std::ranges::find_if(
      chosen, [&](std::size_t index) { return is_need(company.constraints[index]); });
  const auto [relation, first, second] = company.constraints[need];
  const Inclusions inclusions{company, chosen};
  if (relation == Relation::overlapping) {
    const auto pair = separated_tops(company, chosen, inclusions.ascend({first, second}));
    return pair ? std::optional{Argument{need, {*pair}}} : std::nullopt;
  }
  const Inclusions::Ascent from_first = inclusions.ascend({first});
  const Inclusions::Ascent from_second = inclusions.ascend({second});
  if (from_first.contains(second) && from_second.contains(first)) {
    return Argument{need, {ChainPair{chain_to(second, from_first), chain_to(first, from_second)}}};
  }
  const auto one = separated_tops(company, chosen, from_first);
  const auto other = separated_tops(company, chosen, from_second);
  return one && other ? std::optional{Argument{need, {*one, *other}}} : std::nullopt;
}

std::vector<std::size_t> constraints_of(const Argument& argument) {
  std::vector<std::size_t> used{argument.need};
  for (const ChainPair& pair : argument.pairs) {
    for (const Chain* chain : {&pair.one, &pair.other}) {
      for (const Link& link : chain->links) {
        used.push_back(link.constraint);
      }
    }
    if (pair.separation) {
      used.push_back(*pair.separation);
    }
  }
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  return used;
}

}  // namespace quod::company
