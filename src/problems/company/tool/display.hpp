// What the explanation and the picture both show, cut down to a size that can be read.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "problems/company/argument.hpp"
#include "quod/company.hpp"

namespace quod::company {

/// "X3".
[[nodiscard]] std::string group_name(Group group);

/// "X1 ⊆ X2".
[[nodiscard]] std::string formula(const Constraint& constraint);

/// What the pair of chains shows, such as "X2 must be empty".
[[nodiscard]] std::string conclusion(const ChainPair& pair);

/// One link of a chain, or a run of links that ends with it.
struct Hop {
  Link last;
  std::size_t links = 1;
};

inline constexpr std::size_t most_hops = 6;

/// A long chain keeps only its first and last links and that of the constraint that fails.
[[nodiscard]] std::vector<Hop> hops_of(const Chain& chain, std::size_t failing);

struct EmployeeColumn {
  std::size_t need = 0;
  /// For each of the table's groups.
  std::vector<bool> belongs;
};

/// The first few different employees, in the groups that hire them and the next that are named.
struct MembershipTable {
  std::vector<Group> groups;
  std::vector<EmployeeColumn> employees;
  bool is_whole = true;
};

/// For an instance whose constraints all hold.
[[nodiscard]] MembershipTable table_of(const Instance& company, const Witness& witness);

}  // namespace quod::company
