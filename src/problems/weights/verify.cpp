// The checker keeps each group of related samples as a plain list, and moves the shorter of two.
#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "core/solving/checking.hpp"
#include "core/solving/limits.hpp"
#include "core/solving/preconditions.hpp"
#include "problems/weights/rules.hpp"
#include "quod/weights.hpp"

namespace quod::weights {
namespace {

/// Gives each sample a weight that agrees with every measurement so far. One sample of each group
/// weighs 0, so no weight passes 10^18.
class KnownWeights {
 public:
  explicit KnownWeights(std::size_t low_samples) : low_records_(low_samples) {}

  /// Empty for unrelated samples: either's group could be shifted by any amount.
  std::optional<std::int64_t> difference(Sample from, Sample to) {
    const Record& first = record_of(from);
    const Record& second = record_of(to);
    return first.group == second.group ? std::optional{second.weight - first.weight} : std::nullopt;
  }

  /// For unrelated samples.
  void relate(Sample from, Sample to, std::int64_t measured) {
    const Record first = record_of(from);
    const Record second = record_of(to);
    const std::int64_t shortfall = measured - (second.weight - first.weight);
    if (groups_[first.group].size() < groups_[second.group].size()) {
      move_group(first.group, second.group, -shortfall);
    } else {
      move_group(second.group, first.group, shortfall);
    }
  }

 private:
  struct Record {
    std::size_t group = 0;  // 0 until the sample is met.
    std::int64_t weight = 0;
  };

  Record& record_of(Sample sample) {
    Record& record =
        sample < std::ssize(low_records_) ? low_records_[sample] : high_records_[sample];
    if (record.group == 0) {
      record.group = groups_.size();
      groups_.push_back({&record});
    }
    return record;
  }

  void move_group(std::size_t source, std::size_t destination, std::int64_t shift) {
    const std::vector<Record*> members = std::move(groups_[source]);
    for (Record* member : members) {
      *member = {.group = destination, .weight = member->weight + shift};
      groups_[destination].push_back(member);
    }
  }

  std::vector<Record> low_records_;
  std::map<Sample, Record> high_records_;
  std::vector<std::vector<Record*>> groups_ = std::vector<std::vector<Record*>>(1);
};

struct Findings {
  std::vector<std::optional<std::int64_t>> differences;
  std::vector<OperationIndex> forest;
};

Findings findings_of(const Instance& log, Pacer& pacer) {
  KnownWeights weights{std::min<std::size_t>(log.sample_count, log.operations.size())};
  Findings findings;
  findings.differences.reserve(count_questions(log));
  for (OperationIndex time = 0; time < log.operations.size(); ++time) {
    const auto& [from, to, measured] = log.operations[time];
    const std::optional<std::int64_t> known = weights.difference(from, to);
    if (!measured) {
      findings.differences.push_back(known);
    } else if (!known) {
      weights.relate(from, to, *measured);
      findings.forest.push_back(time);
    } else if (*known != *measured) {
      throw InvalidLine{
          time + 1, concat("operation ", time + 1, " is a contradiction: it measures ", *measured,
                           " where the difference is already known to be ", *known)};
    }
    pacer.tick(100);
  }
  return findings;
}

void demand_answers(const Findings& findings, const Solution& claim) {
  demand(claim.differences.size() == findings.differences.size(), "the answer has ",
         counted(claim.differences.size(), "item"), " for ",
         counted(findings.differences.size(), "question"));
  const auto spelled = [](const std::optional<std::int64_t>& difference) {
    return difference ? concat(*difference) : "UNKNOWN";
  };
  const auto [right, claimed] = std::ranges::mismatch(findings.differences, claim.differences);
  if (right != findings.differences.end()) {
    throw Refutation{concat("the measurements before question ",
                            right - findings.differences.begin() + 1, " give ", spelled(*right),
                            ", not ", spelled(*claimed))};
  }
}

void demand_forest(std::span<const OperationIndex> joining,
                   std::span<const OperationIndex> forest) {
  for (std::size_t edge = 0; edge < joining.size(); ++edge) {
    demand(edge < forest.size() && forest[edge] == joining[edge], "edge ", edge + 1,
           " of the forest must be operation ", joining[edge] + 1,
           ", the next to relate two samples for the first time");
  }
  demand(forest.size() == joining.size(), "the forest has ", counted(forest.size(), "edge"),
         " where the measurements make ", joining.size());
}

}  // namespace

Verdict verify(const Instance& log, const Solution& claim, const Budget& budget) {
  require_valid(log, budget);
  constexpr std::uint64_t bytes_per_sample = 144;
  constexpr std::uint64_t bytes_per_operation = 32;
  const auto samples = std::min<std::size_t>(log.sample_count, 2 * log.operations.size());
  require_memory(budget,
                 (samples * bytes_per_sample) + (log.operations.size() * bytes_per_operation));
  Pacer pacer{budget};
  const Findings findings = findings_of(log, pacer);
  return verdict_of([&] {
    demand_answers(findings, claim);
    if (claim.witness) {
      demand_forest(findings.forest, claim.witness->forest);
    }
    return Proof::complete;
  });
}

}  // namespace quod::weights
