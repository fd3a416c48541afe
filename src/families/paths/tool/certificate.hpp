// The Solution of Snake, Zip or Numbrix as a certificate's fields. Users store these names; each
// problem's certificate.md describes them.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/contract/certificate_codec.hpp"
#include "quod/grid.hpp"

namespace quod::paths {

/// A certificate keeps the paths in its witness, in place of an obstruction.
struct StoredPaths {
  std::vector<Cell> path;
  std::optional<std::vector<Cell>> other_path{};
};

void fields(auto& visit, StoredPaths& stored) {
  visit("path", stored.path);
  visit("other_path", stored.other_path);
}

void witness_field(FieldEncoder& write, const auto& solution) {
  if (solution.path.empty()) {
    write("witness", solution.witness);
  } else if (solution.other_path.empty()) {
    write("witness", StoredPaths{solution.path});
  } else {
    write("witness", StoredPaths{solution.path, solution.other_path});
  }
}

void witness_field(const FieldDecoder& read, auto& solution) {
  const Value* witness = read.record->find("witness");
  if (witness == nullptr || witness->find("path") == nullptr) {
    read("witness", solution.witness);
    return;
  }
  StoredPaths stored;
  read("witness", stored);
  solution.path = std::move(stored.path);
  solution.other_path = std::move(stored.other_path).value_or(std::vector<Cell>{});
}

/// The member that is not empty tells which question was asked. So a certificate is read into the
/// blank solution of its question.
void solution_fields(auto& visit, auto& solution) {
  if (solution.count) {
    visit("answer", *solution.count);
  } else if (solution.uniqueness) {
    visit("answer", *solution.uniqueness);
  } else {
    visit("answer", solution.length, or_minus_one);
  }
  witness_field(visit, solution);
}

}  // namespace quod::paths
