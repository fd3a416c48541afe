// Times reading and solving apart, for every shape of every problem at the contest's limits.
#include <benchmark/benchmark.h>

#include <string>

#include "catalog/catalog.hpp"
#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"

namespace quod {
namespace {

Recipe largest_of(const Entry& entry, std::size_t shape) {
  return {.seed = 1,
          .size = Size::max,
          .shape = shape,
          .datasets = entry.facts().datasets_per_file.max};
}

void time_reading(benchmark::State& state, const Entry* entry, std::size_t shape) {
  const std::string input = generate_file(*entry, largest_of(*entry, shape));
  for ([[maybe_unused]] auto round : state) {
    TextSource source{input};
    DatasetReader reader{*entry, source, Rules::tolerant};
    while (const PlacedDataset placed = reader.next()) {
      benchmark::DoNotOptimize(placed.dataset.get());
    }
  }
  state.SetBytesProcessed(state.iterations() * std::ssize(input));
}

void time_solving(benchmark::State& state, const Entry* entry, std::size_t shape) {
  const std::unique_ptr<Dataset> dataset = generate_dataset(*entry, largest_of(*entry, shape), 0);
  for ([[maybe_unused]] auto round : state) {
    std::string answer;
    dataset->answer({}, answer);
    benchmark::DoNotOptimize(answer);
  }
}

void register_all() {
  for (const Entry* entry : all_entries()) {
    const GeneratorFacts generator = entry->generator();
    for (std::size_t shape = 0; shape < generator.shapes.size(); ++shape) {
      const std::string name = concat(entry->facts().slug, '/', generator.shapes[shape].name);
      benchmark::RegisterBenchmark(concat(name, "/read").c_str(), time_reading, entry, shape);
      benchmark::RegisterBenchmark(concat(name, "/solve").c_str(), time_solving, entry, shape);
    }
  }
}

}  // namespace
}  // namespace quod

int main(int count, char** words) {
  quod::register_all();
  benchmark::Initialize(&count, words);
  if (benchmark::ReportUnrecognizedArguments(count, words)) {
    return 2;
  }
  benchmark::RunSpecifiedBenchmarks();
}
