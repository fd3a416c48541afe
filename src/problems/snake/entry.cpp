#include "problems/snake/entry.hpp"

#include <array>
#include <string_view>
#include <utility>
#include <vector>

#include "problems/entry_for.hpp"
#include "problems/snake/format.hpp"

namespace quod::snake {

// Users store these names; certificate.md describes them.
constexpr std::array<std::string_view, 6> words(Obstruction /*kind*/) {
  return {"colours", "disconnected", "dead_ends", "end_colours", "cut_cells", "branches"};
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

/// A certificate keeps the path in its witness, in place of an obstruction.
struct StoredPath {
  std::vector<Cell> path;
};

void fields(auto& visit, StoredPath& stored) {
  visit("path", stored.path);
}

void fields(FieldEncoder& write, Solution& solution) {
  write("answer", solution.length, or_minus_one);
  if (solution.path.empty()) {
    write("witness", solution.witness);
  } else {
    write("witness", StoredPath{solution.path});
  }
}

void fields(const FieldDecoder& read, Solution& solution) {
  read("answer", solution.length, or_minus_one);
  const Value* witness = read.record->find("witness");
  if (witness != nullptr && witness->find("path") != nullptr) {
    StoredPath stored;
    read("witness", stored);
    solution.path = std::move(stored.path);
  } else {
    read("witness", solution.witness);
  }
}

bool is_impossible(const Solution& solution) {
  return !solution.length;
}

const Entry& entry() {
  static const EntryFor<Format> problem{
      {.slug = "snake",
       .title = "Snake",
       .summary = "Find a path that visits every marked cell of a board once",
       .origin = "AtCoder, 5th Practical Algorithm Skill Test, task G",
       .judge_ids = {"past202012_g", "p26913"},
       .brute_force_reach = Size::max},
      generator()};
  return problem;
}

}  // namespace quod::snake
