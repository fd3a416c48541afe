// The table has an entry for each set of lamps left dark: how many balloons hide only such lamps,
// and so may stay. The first four lamps pick the column and the others the row.
#include "problems/light/subsets.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <limits>
#include <memory>

#include "core/solving/vectorised.hpp"

namespace quod::light {
namespace {

constexpr std::size_t column_lamps = 4;
constexpr std::size_t columns = std::size_t{1} << column_lamps;

/// For each set of the first four lamps, all ones in the columns that contain it.
template <typename Count>
constexpr auto columns_containing = [] {
  std::array<std::array<Count, columns>, columns> masks{};
  for (std::size_t set = 0; set < columns; ++set) {
    for (std::size_t column = 0; column < columns; ++column) {
      masks[set][column] = (set & ~column) == 0 ? std::numeric_limits<Count>::max() : 0;
    }
  }
  return masks;
}();

template <typename Count>
QUOD_VECTORISED void count_staying(std::span<const Cluster> clusters, std::span<Count> table) {
  for (const Cluster cluster : clusters) {
    std::array<Count, columns> row = columns_containing<Count>[cluster.hidden % columns];
    Count* stored = &table[cluster.hidden / columns * columns];
    for (std::size_t column = 0; column < columns; ++column) {
      row[column] =
          static_cast<Count>(stored[column] + (row[column] & static_cast<Count>(cluster.balloons)));
    }
    std::ranges::copy(row, stored);
  }
  // Each pass adds over two more lamps; the table's size is a power of four.
  for (std::size_t part = columns; part < table.size(); part *= 4) {
    for (std::size_t start = 0; start < table.size(); start += 4 * part) {
      const Count* __restrict neither = &table[start];
      Count* __restrict first = &table[start + part];
      Count* __restrict second = &table[start + (2 * part)];
      Count* __restrict both = &table[start + (3 * part)];
      for (std::size_t index = 0; index < part; ++index) {
        const auto with_first = static_cast<Count>(first[index] + neither[index]);
        const auto with_second = static_cast<Count>(second[index] + neither[index]);
        both[index] = static_cast<Count>(both[index] + second[index] + with_first);
        first[index] = with_first;
        second[index] = with_second;
      }
    }
  }
}

/// For each set of dark lamps among those from `first` on, the gain of the other open ones.
void tabulate_gains(std::span<Gain> table, std::size_t first, LampSet open,
                    std::span<const Gain> gains) {
  table[0] = 0;
  for (std::size_t size = 1, lamp = first; size < table.size(); size *= 2, ++lamp) {
    const Gain gain = (open & only(lamp)) != 0 ? gains[lamp] : 0;
    for (std::size_t dark = 0; dark < size; ++dark) {
      table[size + dark] = table[dark];
      table[dark] += gain;
    }
  }
}

struct GainTables {
  std::array<Gain, columns> by_column{};
  std::span<const Gain> by_row;
};

template <typename Count>
Choice best_entry(Choice best, const Branch& branch, std::span<const Count> table,
                  const GainTables& gains) {
  const std::int64_t must_stay = std::int64_t{table.back()} - branch.removals;
  for (std::size_t row = 0; row < gains.by_row.size(); ++row) {
    const Gain base = branch.chosen.gain + gains.by_row[row];
    const Count* staying = &table[row * columns];
    // The first column gains the most, and the last costs the least.
    if (base + gains.by_column[0] < best.gain || staying[columns - 1] < must_stay) {
      continue;
    }
    for (std::size_t column = 0; column < columns; ++column) {
      // -1 if it costs too much, without a branch.
      const Gain gain = (base + gains.by_column[column]) | (staying[column] >= must_stay ? 0 : -1);
      if (gain >= best.gain) [[unlikely]] {
        const LampSet dark = (row * columns) + column;
        best = std::max(best, {.gain = gain, .lit = branch.chosen.lit | (branch.open & ~dark)});
      }
    }
  }
  return best;
}

/// So many zeros, from the start of a cache line: a row that straddles two is much slower to add
/// to.
template <typename Count>
std::span<Count> blank_table(std::vector<Count>& storage, std::size_t size) {
  constexpr std::size_t cache_line = 64;
  storage.assign(size + (cache_line / sizeof(Count)), 0);
  void* start = storage.data();
  std::size_t room = storage.size() * sizeof(Count);
  return {static_cast<Count*>(std::align(cache_line, size * sizeof(Count), start, room)), size};
}

template <typename Count>
Choice best_completion(Choice best, const Branch& branch, std::vector<Count>& storage,
                       const GainTables& gains) {
  const std::span<Count> table = blank_table(storage, gains.by_row.size() * columns);
  count_staying<Count>(branch.clusters, table);
  return best_entry<Count>(best, branch, table, gains);
}

}  // namespace

Choice SubsetTable::improve(Choice best, const Branch& branch, std::span<const Gain> gains) {
  const std::size_t lamps = std::max<std::size_t>(std::bit_width(branch.open), column_lamps);
  row_gains_.resize(std::size_t{1} << (lamps + (lamps % 2) - column_lamps));
  tabulate_gains(row_gains_, column_lamps, branch.open, gains);
  GainTables tables{.by_row = row_gains_};
  tabulate_gains(tables.by_column, 0, branch.open, gains);

  std::int64_t balloons = 0;
  for (const Cluster& cluster : branch.clusters) {
    balloons += cluster.balloons;
  }
  return balloons <= std::numeric_limits<std::uint16_t>::max()
             ? best_completion(best, branch, narrow_counts_, tables)
             : best_completion(best, branch, wide_counts_, tables);
}

}  // namespace quod::light
