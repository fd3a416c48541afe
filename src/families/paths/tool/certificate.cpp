#include "families/paths/tool/certificate.hpp"

#include <optional>
#include <vector>

namespace quod::numbered {

/// A certificate keeps the paths in its witness, in place of an obstruction.
struct StoredPaths {
  std::vector<Cell> path;
  std::optional<std::vector<Cell>> other_path;
};

void fields(auto& visit, StoredPaths& stored) {
  visit("path", stored.path);
  visit("other_path", stored.other_path);
}

void fields(auto& visit, Witness& witness) {
  visit("kind", witness.kind);
  visit("cells", witness.cells);
}

namespace {

void visit_answer(auto& visit, Solution& solution) {
  if (solution.count) {
    visit("answer", *solution.count);
  } else if (solution.uniqueness) {
    visit("answer", *solution.uniqueness);
  } else {
    visit("answer", solution.length, or_minus_one);
  }
}

}  // namespace

void write_witness(FieldEncoder& write, const Solution& solution) {
  if (solution.path.empty()) {
    write("witness", solution.witness);
    return;
  }
  StoredPaths stored{.path = solution.path, .other_path = std::nullopt};
  if (!solution.other_path.empty()) {
    stored.other_path = solution.other_path;
  }
  write("witness", stored);
}

void read_witness(const FieldDecoder& read, Solution& solution) {
  const Value* witness = read.record->find("witness");
  if (witness == nullptr || witness->find("path") == nullptr) {
    read("witness", solution.witness);
    return;
  }
  StoredPaths stored;
  read("witness", stored);
  solution.path = stored.path;
  solution.other_path = stored.other_path.value_or(std::vector<Cell>{});
}

void fields(FieldEncoder& write, Solution& solution) {
  visit_answer(write, solution);
  write_witness(write, solution);
}

void fields(const FieldDecoder& read, Solution& solution) {
  visit_answer(read, solution);
  read_witness(read, solution);
}

}  // namespace quod::numbered
