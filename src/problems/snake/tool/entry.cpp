#include <array>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "generated/snake_tool.hpp"
#include "problems/entry_for.hpp"
#include "problems/snake/rules.hpp"
#include "problems/snake/tool/options.hpp"

namespace quod::snake {

// Users store these names; certificate.md describes them.
constexpr std::array<std::string_view, 9> words(Obstruction /*kind*/) {
  return {"colours",  "disconnected", "dead_ends", "end_colours", "cut_cells",
          "branches", "crowded",      "windows",   "same_ends"};
}

constexpr auto words(Uniqueness /*answer*/) {
  return uniqueness_words;
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

/// A certificate keeps the path in its witness, in place of an obstruction.
struct StoredPath {
  std::vector<Cell> path;
  std::optional<std::vector<Cell>> other_path{};
};

void fields(auto& visit, StoredPath& stored) {
  visit("path", stored.path);
  visit("other_path", stored.other_path);
}

/// The member that is not empty tells which question was asked.
void answer_field(auto& visit, Solution& solution) {
  if (solution.count) {
    visit("answer", *solution.count);
  } else if (solution.uniqueness) {
    visit("answer", *solution.uniqueness);
  } else {
    visit("answer", solution.length, or_minus_one);
  }
}

void fields(FieldEncoder& write, Solution& solution) {
  answer_field(write, solution);
  if (solution.path.empty()) {
    write("witness", solution.witness);
  } else if (solution.other_path.empty()) {
    write("witness", StoredPath{solution.path});
  } else {
    write("witness", StoredPath{solution.path, solution.other_path});
  }
}

void fields(const FieldDecoder& read, Solution& solution) {
  answer_field(read, solution);
  const Value* witness = read.record->find("witness");
  if (witness != nullptr && witness->find("path") != nullptr) {
    StoredPath stored;
    read("witness", stored);
    solution.path = std::move(stored.path);
    solution.other_path = std::move(stored.other_path).value_or(std::vector<Cell>{});
  } else {
    read("witness", solution.witness);
  }
}

bool is_impossible(const Solution& solution) {
  return solution.uniqueness ? solution.uniqueness == Uniqueness::none
                             : !solution.count && !solution.length;
}

const Entry& entry() {
  static const EntryFor<FormatWithOptions> problem{
      {.slug = "snake",
       .title = "Snake",
       .summary = "Find a path that visits every marked cell of a board once",
       .origin = "AtCoder, 5th Practical Algorithm Skill Test, task G",
       .judge_ids = {"past202012_g", "p26913"},
       .brute_force_reach = Size::max,
       .hint = "add --explain to see the path drawn"},
      generator()};
  return problem;
}

}  // namespace quod::snake
