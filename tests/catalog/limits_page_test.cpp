// Compares the tables of docs/limits.md with the constants in the code.
#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <sstream>

#include "catalog/catalog.hpp"
#include "catalog/json/value_text.hpp"
#include "core/input/byte_source.hpp"
#include "families/paths/rules.hpp"
#include "problems/automaton/rules.hpp"
#include "problems/capture/rules.hpp"
#include "problems/capture/tool/sgf_syntax.hpp"
#include "problems/company/rules.hpp"
#include "problems/cubic/rules.hpp"
#include "problems/ginkgo/rules.hpp"
#include "problems/light/rules.hpp"
#include "problems/outlier/rules.hpp"
#include "problems/sliding/rules.hpp"
#include "problems/snake/rules.hpp"
#include "problems/spacing/rules.hpp"
#include "problems/stylish/rules.hpp"
#include "problems/weights/rules.hpp"
#include "search/block_search/block_search.hpp"
#include "support/files.hpp"

namespace quod::test {
namespace {

using LimitTable = std::map<std::string, std::vector<std::int64_t>>;

/// Reads "5,000", "10^9" and "16 MiB".
std::vector<std::int64_t> amounts_in(std::string text) {
  std::erase(text, ',');
  const std::regex amount{R"((10\^)?(\d+)( MiB)?)"};
  std::vector<std::int64_t> amounts;
  for (std::smatch match; std::regex_search(text, match, amount); text = match.suffix()) {
    const std::string digits =
        match[1].matched ? "1" + std::string(std::stoul(match[2]), '0') : match[2].str();
    amounts.push_back(std::stoll(digits) << (match[3].matched ? 20 : 0));
  }
  return amounts;
}

LimitTable documented_limits() {
  const std::string page = read_text(source_dir() / "docs/limits.md");
  std::istringstream rows{page.substr(page.find("|\n", page.find("|---")) + 2)};
  LimitTable table;
  for (std::string row; std::getline(rows, row) && !row.empty();) {
    std::erase(row, '`');
    const std::size_t name_end = row.find(" |");
    table[row.substr(2, name_end - 2)] = amounts_in(row.substr(name_end));
  }
  return table;
}

std::int64_t limit_of(const Field& field) {
  return field.accepted.most;
}

std::int64_t limit_of(std::integral auto constant) {
  return static_cast<std::int64_t>(constant);
}

std::vector<std::int64_t> limits_of(const auto&... sources) {
  return {limit_of(sources)...};
}

TEST(LimitsPage, StatesWhatTheCodeAccepts) {
  constexpr int clue_side = numbered::longest_side;
  const LimitTable in_code{
      {"snake", limits_of(snake::height_field, snake::width_field)},
      {"capture", limits_of(capture::rows_field(capture::Edition::easy),
                            capture::columns_field(capture::Edition::easy), capture::stones_field)},
      {"ginkgo", limits_of(ginkgo::digits_field)},
      {"stylish", limits_of(stylish::model_lines_field, stylish::unindented_lines_field)},
      {"automaton",
       limits_of(automaton::cell_count_field, automaton::modulus_field, automaton::steps_field)},
      {"outlier",
       limits_of(outlier::degree_field, outlier::longest_decimal, outlier::largest_exponent)},
      {"sliding", limits_of(sliding::height_field, sliding::width_field)},
      {"weights", limits_of(weights::sample_count_field, weights::operation_count_field,
                            weights::difference_field)},
      {"light",
       limits_of(light::balloon_count_field, light::lamp_count_field, light::removals_field,
                 light::coordinate_field, light::radius_field, light::brightness_field)},
      {"company", limits_of(company::group_count_field, company::constraint_count_field)},
      {"spacing", limits_of(spacing::word_count_field, spacing::width_field)},
      {"cubic", limits_of(cubic::side_field)},
      {"zip", limits_of(clue_side, clue_side * clue_side)},
      {"numbrix", limits_of(clue_side, clue_side * clue_side)},
      {"hidato", limits_of(clue_side, clue_side * clue_side)},
      {"blocks", limits_of(block_search::longest_side)},
      {"rush", limits_of(block_search::longest_side)},
      {"SGF", limits_of(capture::sgf_point_letters.size(), capture::most_main_line_values,
                        Scanner::longest_token)},
      {"certificates", limits_of(most_json_keys, longest_json_value, deepest_json)},
      {"any text", limits_of(Scanner::longest_token, longest_gap)},
  };
  EXPECT_EQ(documented_limits(), in_code);
  for (const Entry* entry : all_entries()) {
    EXPECT_TRUE(in_code.contains(std::string{entry->facts().slug})) << entry->facts().slug;
  }
}

TEST(LimitsPage, StatesEachJudgesLimits) {
  const std::string page = read_text(source_dir() / "docs/limits.md");
  for (const Entry* entry : all_entries()) {
    const Facts& facts = entry->facts();
    if (!facts.is_puzzle) {
      const std::string row = concat("| `", facts.slug, "` | ", facts.time_limit.count() / 1000,
                                     " s | ", facts.memory_limit_mib, " MiB | ",
                                     facts.limits_source, " | ", facts.datasets_per_file.max, " |");
      EXPECT_THAT(page, testing::HasSubstr(row));
    }
  }
}

}  // namespace
}  // namespace quod::test
