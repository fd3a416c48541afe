#include "problems/light/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <utility>

#include "core/solving/limits.hpp"
#include "core/solving/vectorised.hpp"
#include "core/solving/wide.hpp"

namespace quod::light {
namespace {

constexpr std::size_t set_size = std::numeric_limits<LampSet>::digits;
constexpr std::int64_t whole_share = std::int64_t{1} << 30;

struct Price {
  std::int64_t alone = 0;  // The balloons that hide the lamp.
  // The same with each balloon split evenly among its lamps, in units of 1 / whole_share.
  // The shares of a set of lamps never add up to more than it costs.
  std::int64_t share = 0;
};
using Prices = std::array<Price, set_size>;

constexpr auto share_among = [] {
  std::array<std::int64_t, set_size + 1> shares{};
  for (std::size_t lamps = 1; lamps <= set_size; ++lamps) {
    shares[lamps] = whole_share / static_cast<std::int64_t>(lamps);
  }
  return shares;
}();

QUOD_VECTORISED Prices prices_of(std::span<const Cluster> clusters) {
  Prices prices{};
  for (const Cluster cluster : clusters) {
    const std::int64_t share = cluster.balloons * share_among[std::popcount(cluster.hidden)];
    for (LampSet rest = cluster.hidden; rest != 0; rest &= rest - 1) {
      Price& price = prices[std::countr_zero(rest)];
      price.alone += cluster.balloons;
      price.share += share;
    }
  }
  return prices;
}

/// The best gain if lamps cost their shares and could be bought in part.
Gain fractional_bound(std::span<Item> items, std::int64_t capacity) {
  std::ranges::sort(items, [](const Item& one, const Item& other) {
    return Int128{one.gain} * other.share > Int128{other.gain} * one.share;
  });
  Gain bound = 0;
  for (const Item& item : items) {
    if (item.share > capacity) {
      return bound + static_cast<Gain>(Int128{item.gain} * capacity / item.share);
    }
    capacity -= item.share;
    bound += item.gain;
  }
  return bound;
}

/// The brightest lamps, as many as the cheapest shares would buy. This one settles ties.
Gain counting_bound(std::span<Item> items, std::int64_t capacity) {
  std::ranges::sort(items, {}, &Item::share);
  std::size_t count = 0;
  for (; count < items.size() && items[count].share <= capacity; ++count) {
    capacity -= items[count].share;
  }
  std::ranges::sort(items, {}, &Item::gain);
  Gain bound = 0;
  for (const Item& item : items.last(count)) {
    bound += item.gain;
  }
  return bound;
}

/// The branch in which the `dark` lamps are given up and the balloons that hide the `lit` ones are
/// removed.
Branch narrowed(const Branch& branch, Choice lit, LampSet dark) {
  Branch next{.chosen = {.gain = branch.chosen.gain + lit.gain, .lit = branch.chosen.lit | lit.lit},
              .open = branch.open & ~(lit.lit | dark),
              .removals = branch.removals,
              .clusters = branch.clusters};
  std::size_t kept = 0;
  for (const Cluster cluster : branch.clusters) {
    const LampSet hidden = cluster.hidden & next.open;
    const int removed = (cluster.hidden & lit.lit) != 0 ? 1 : 0;
    next.removals -= removed * cluster.balloons;
    next.clusters[kept] = {.hidden = hidden, .balloons = cluster.balloons};
    kept += (1 - removed) & (hidden != 0 ? 1 : 0);
  }
  next.clusters.resize(kept);
  return next;
}

}  // namespace

std::uint64_t LampSearch::bytes_for(const Branch& whole) {
  const auto levels =
      static_cast<std::uint64_t>(std::popcount(whole.open >> SubsetTable::most_lamps));
  return SubsetTable::most_bytes + ((levels + 2) * whole.clusters.size() * sizeof(Cluster));
}

void LampSearch::add(Branch branch) {
  pending_.push_back(std::move(branch));
}

void LampSearch::explore(std::size_t most_branches, const Budget& budget) {
  for (std::size_t explored = 0; explored < most_branches && !is_done(); ++explored) {
    checkpoint(budget);
    const Branch branch = std::move(pending_.back());
    pending_.pop_back();
    if (branch.open < only(SubsetTable::most_lamps)) {
      best_ = table_.improve(best_, branch, gains_);
    } else {
      split(branch);
    }
  }
}

void LampSearch::learn(Choice choice) {
  best_ = std::max(best_, choice);
}

int LampSearch::lamps_to_spare() const {
  return pending_.size() > 1 ? std::popcount(pending_.front().open) : 0;
}

Branch LampSearch::give_away() {
  Branch branch = std::move(pending_.front());
  pending_.erase(pending_.begin());
  return branch;
}

void LampSearch::split(const Branch& branch) {
  const Prices prices = prices_of(branch.clusters);
  Choice free;
  LampSet too_costly = 0;
  std::size_t brightest = 0;
  items_.clear();
  for (LampSet rest = branch.open; rest != 0; rest &= rest - 1) {
    const auto lamp = static_cast<std::size_t>(std::countr_zero(rest));
    if (prices[lamp].alone == 0) {
      free = {.gain = free.gain + gains_[lamp], .lit = free.lit | only(lamp)};
    } else if (prices[lamp].alone > branch.removals) {
      too_costly |= only(lamp);
    } else {
      items_.push_back({.gain = gains_[lamp], .share = prices[lamp].share});
      brightest = lamp;
    }
  }
  const bool may_win_a_tie = (branch.chosen.lit | (branch.open & ~too_costly)) > best_.lit;
  const Gain to_beat = best_.gain - branch.chosen.gain - free.gain - (may_win_a_tie ? 1 : 0);
  const std::int64_t capacity = branch.removals * whole_share;
  if (fractional_bound(items_, capacity) <= to_beat ||
      counting_bound(items_, capacity) <= to_beat) {
    return;
  }
  if (brightest < SubsetTable::most_lamps) {
    pending_.push_back(narrowed(branch, free, too_costly));
    return;
  }
  pending_.push_back(narrowed(branch, free, too_costly | only(brightest)));
  pending_.push_back(
      narrowed(branch, {.gain = free.gain + gains_[brightest], .lit = free.lit | only(brightest)},
               too_costly));
}

}  // namespace quod::light
