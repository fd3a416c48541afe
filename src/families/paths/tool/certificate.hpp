// The Solution of Snake, Zip or Numbrix as a certificate's fields. Users store these names; each
// problem's certificate.md describes them.
#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "core/contract/certificate_codec.hpp"
#include "quod/clausal_proof.hpp"
#include "quod/grid.hpp"

namespace quod {

void fields(auto& visit, ClausalProof& proof) {
  visit("cuts", proof.cuts);
  visit("clauses", proof.clauses);
}

}  // namespace quod

namespace quod::paths {

/// A certificate keeps the paths and a refutation in its witness, in place of an obstruction.
struct StoredPaths {
  std::optional<std::vector<Cell>> path{};
  std::optional<std::vector<Cell>> other_path{};
  std::optional<ClausalProof> refutation{};
};

void fields(auto& visit, StoredPaths& stored) {
  visit("path", stored.path);
  visit("other_path", stored.other_path);
  visit("refutation", stored.refutation);
}

void witness_field(FieldEncoder& write, const auto& solution) {
  const auto if_any = [](const std::vector<Cell>& path) {
    return path.empty() ? std::nullopt : std::optional{path};
  };
  if (solution.path.empty() && !solution.refutation) {
    write("witness", solution.witness);
  } else {
    write("witness",
          StoredPaths{if_any(solution.path), if_any(solution.other_path), solution.refutation});
  }
}

void witness_field(const FieldDecoder& read, auto& solution) {
  const Value* witness = read.record->find("witness");
  if (witness == nullptr ||
      (witness->find("path") == nullptr && witness->find("refutation") == nullptr)) {
    read("witness", solution.witness);
    return;
  }
  StoredPaths stored;
  read("witness", stored);
  solution.path = std::move(stored.path).value_or(std::vector<Cell>{});
  solution.other_path = std::move(stored.other_path).value_or(std::vector<Cell>{});
  solution.refutation = std::move(stored.refutation);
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
