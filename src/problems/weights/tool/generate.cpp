#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "generated/weights_tool.hpp"
#include "problems/weights/rules.hpp"

namespace quod::weights {
namespace {

/// Writes a log of the requested size about hidden weights, so that it has no contradiction.
class LogWriter {
 public:
  enum class Weights : std::uint8_t {
    any,      // Anything up to the contest's largest difference.
    extreme,  // At either end of that range.
    close,    // So close that ties and differences of 1 are common.
    gentle,   // Rising so slowly that any two samples may be asked about.
    rising,   // Each sample outweighs the one before by nearly that much.
  };

  LogWriter(Request& request, Weights weights, Range usual_samples)
      : random_{&request.random},
        weights_{weights},
        salt_{request.random.bits()},
        length_{request.choose_main<std::size_t>(
            operation_count_field, request.by_size<Range>({1, 9}, {10, 80}, {99'999, 100'000}))},
        log_{.sample_count = request.choose<Sample>(sample_count_field, usual_samples),
             .operations = {}} {}

  [[nodiscard]] Sample samples() const { return log_.sample_count; }
  [[nodiscard]] std::size_t room() const { return length_ - log_.operations.size(); }
  /// How many samples a tree can join while a third of the log is left for questions.
  [[nodiscard]] Sample tree_size() const {
    return std::min(samples(), static_cast<Sample>(length_ - (length_ / 3)) + 1);
  }

  void measure(Sample first, Sample second) {
    if (weight(first) > weight(second)) {
      std::swap(first, second);
    }
    const auto difference = static_cast<std::int32_t>(weight(second) - weight(first));
    record({.from = first, .to = second, .measured = difference});
  }

  void ask(Sample first, Sample second) {
    record(random_->one_in(2) ? Operation{first, second} : Operation{second, first});
  }

  /// One of the first `count` samples; not `sample` unless there is no other at all.
  Sample other_than(Sample sample, Sample count) {
    return count == 1 ? sample : (sample + random_->between(1, count - 1)) % count;
  }

  /// Fills the log with operations on random pairs among the first `count` samples.
  Instance finish(Sample count, int measure_percent) {
    while (room() > 0) {
      const Sample first = random_->below(count);
      const Sample second = other_than(first, count);
      if (random_->percent(measure_percent)) {
        measure(first, second);
      } else {
        ask(first, second);
      }
    }
    return std::move(log_);
  }

 private:
  void record(Operation operation) {
    if (room() > 0) {
      log_.operations.push_back(operation);
    }
  }

  // Computed on demand, as there may be far more samples than operations.
  [[nodiscard]] std::int64_t weight(Sample sample) const {
    Random own{salt_, static_cast<std::uint64_t>(sample)};
    constexpr std::int64_t most = largest_contest_difference;
    if (weights_ == Weights::rising) {
      return (sample * (most - 1)) + own.below(2);
    }
    if (weights_ == Weights::gentle) {
      return sample * (most / samples());
    }
    if (weights_ == Weights::close) {
      return own.below(4);
    }
    return weights_ == Weights::any ? own.below(most + 1)
                                    : own.pick<std::int64_t>({0, 0, 1, most - 1, most, most});
  }

  Random* random_;
  Weights weights_;
  std::uint64_t salt_;
  std::size_t length_;
  Instance log_;
};

using Weights = LogWriter::Weights;

/// With a numeric size, one sample for so many operations.
Range sample_counts(const Request& request, std::int64_t operations_each) {
  if (request.number) {
    const std::int64_t count = std::max<std::int64_t>(2, *request.number / operations_each);
    return {count, count};
  }
  return request.by_size<Range>({2, 5}, {4, 30}, {99'999, 100'000});
}

Instance any_pairs(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 10)};
  return writer.finish(writer.samples(), request.number ? 50 : request.random.between(40, 85));
}

Instance few_samples(Request& request) {
  LogWriter writer{request, Weights::any, request.by_size<Range>({2, 3}, {2, 8}, {2, 3000})};
  return writer.finish(writer.samples(), 60);
}

Instance extreme_weights(Request& request) {
  LogWriter writer{request, Weights::extreme, sample_counts(request, 10)};
  return writer.finish(std::max(writer.tree_size() / 3, std::min(writer.samples(), 3)), 50);
}

/// Measures each sample against the next. Rising weights fix which of the two is named first.
void measure_chain(LogWriter& writer, bool backwards) {
  for (Sample step = 1; step < writer.tree_size(); ++step) {
    const Sample sample = backwards ? writer.tree_size() - step : step;
    writer.measure(sample - 1, sample);
  }
}

Instance chain(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 1)};
  measure_chain(writer, request.random.one_in(2));
  return writer.finish(writer.tree_size(), 0);
}

Instance rising_chain(Request& request) {
  LogWriter writer{request, Weights::rising, sample_counts(request, 1)};
  measure_chain(writer, request.random.one_in(2));
  while (writer.room() > 0) {
    const Sample sample = request.random.near_ends(0, writer.tree_size() - 1);
    writer.ask(sample, sample > 0 ? sample - 1 : std::min(1, writer.samples() - 1));
  }
  return writer.finish(writer.samples(), 0);
}

Instance close_weights(Request& request) {
  LogWriter writer{request, Weights::close, request.by_size<Range>({2, 5}, {4, 30}, {2, 2})};
  return writer.finish(writer.samples(), 50);
}

/// Spends nearly the whole log on a chain that ends at the last sample, then asks about its ends.
Instance longest_chain(Request& request) {
  LogWriter writer{request, Weights::gentle, sample_counts(request, 1)};
  const Sample last = writer.samples() - 1;
  const Sample links = std::min(last, static_cast<Sample>(writer.room()) - 1);
  const bool backwards = request.random.one_in(2);
  for (Sample link = 0; link < links; ++link) {
    const Sample sample = backwards ? last - link : last - links + link + 1;
    writer.measure(sample - 1, sample);
  }
  writer.ask(std::max(0, last - std::max(links, 1)), last);
  return writer.finish(writer.samples(), 0);
}

Instance star(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 1)};
  for (Sample sample = 1; sample < writer.tree_size(); ++sample) {
    writer.measure(0, sample);
  }
  return writer.finish(writer.tree_size(), 10);
}

Instance equal_merges(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 2)};
  for (Sample half = 1; half < writer.tree_size(); half *= 2) {
    for (Sample start = 0; start + half < writer.tree_size(); start += 2 * half) {
      writer.measure(start + request.random.below(half), start + half);
    }
  }
  return writer.finish(writer.tree_size(), 0);
}

Instance asked_too_early(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 4)};
  while (writer.room() > 2) {
    const Sample first = request.random.near_ends(0, writer.samples() - 1);
    const Sample second = writer.other_than(first, writer.samples());
    writer.ask(first, second);
    writer.measure(first, second);
    writer.ask(first, second);
  }
  return writer.finish(writer.samples(), 0);
}

Instance one_kind(Request& request) {
  LogWriter writer{request, Weights::any, sample_counts(request, 1)};
  return writer.finish(writer.samples(), request.random.pick({0, 100}));
}

constexpr std::array<Shape<Instance>, 11> shapes{{
    {"random", "random pairs; a numeric size gives one sample for ten operations", any_pairs},
    {"few", "few samples, so most measurements repeat what is known", few_samples},
    {"extreme", "differences of 0, 1 and 10^6, with either sign", extreme_weights},
    {"chain", "one long chain, then questions across it", chain},
    {"rising", "a chain as deep as it is long, whose unasked differences pass 32 bits",
     rising_chain},
    {"longest", "a chain through nearly every sample, and a question about its ends",
     longest_chain},
    {"close", "differences from -3 to 3, which look like marks for the unknown", close_weights},
    {"star", "one sample against all: slow if the larger set is relabelled", star},
    {"merges", "sets of equal size joined: the deepest trees under union by size", equal_merges},
    {"early", "each pair asked just before and just after it is measured", asked_too_early},
    {"one-kind", "only questions, or only measurements and so no output", one_kind},
}};

constexpr std::array settable{sample_count_field, operation_count_field};

}  // namespace

Generator<Instance> generator() {
  return {.shapes = shapes, .main_dimension = operation_count_field, .settable = settable};
}

}  // namespace quod::weights
