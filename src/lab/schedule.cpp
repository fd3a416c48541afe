#include "lab/schedule.hpp"

#include <array>

#include "catalog/generation.hpp"

namespace quod {
namespace {

/// A round makes one pass over the shapes for each of these.
constexpr std::array passes{Size::tiny,  Size::tiny,  Size::small,
                            Size::small, Size::small, Size::max};

std::uint64_t datasets_of(const Entry& entry, Size size) {
  const DatasetsPerFile counts = entry.facts().datasets_per_file;
  const Request sized{.random = Random{0}, .size = size};
  return entry.framing().holds_many() ? sized.by_size(counts.tiny, counts.small, counts.max) : 1;
}

void add_datasets(TestFile& file, const Entry& entry, const Recipe& recipe) {
  for (std::uint64_t made = 0; made < recipe.datasets; ++made) {
    const std::unique_ptr<Dataset> dataset = generate_dataset(entry, recipe, file.size());
    dataset->write(file.emplace_back());
  }
}

}  // namespace

Schedule::Schedule(const Entry& entry) : entry_{&entry}, shapes_{entry.generator().shapes} {}

std::uint64_t Schedule::round_length() const {
  return passes.size() * (shapes_.size() + 1);
}

std::uint64_t Schedule::suite_length() const {
  // Where a run holds only one dataset, it takes more runs to see as much.
  return round_length() * (entry_->framing().holds_many() ? 1 : 3);
}

std::uint64_t Schedule::default_runs() const {
  return 5 * suite_length();
}

Size Schedule::size_of(std::uint64_t seed) const {
  return passes[(seed - 1) % round_length() / (shapes_.size() + 1)];
}

std::optional<std::size_t> Schedule::shape_index(std::uint64_t seed) const {
  const std::size_t index = (seed - 1) % (shapes_.size() + 1);
  return index < shapes_.size() ? std::optional{index} : std::nullopt;
}

std::string_view Schedule::shape_of(std::uint64_t seed) const {
  const std::optional<std::size_t> index = shape_index(seed);
  return index ? shapes_[*index].name : "mixed";
}

TestFile Schedule::file_for(std::uint64_t seed) const {
  const Size size = size_of(seed);
  TestFile file;
  add_datasets(file, *entry_,
               {.seed = seed,
                .size = size,
                .shape = shape_index(seed),
                .datasets = datasets_of(*entry_, size)});
  // Smaller datasets after larger ones show state that was left over.
  if (entry_->framing().holds_many() && size != Size::tiny) {
    add_datasets(
        file, *entry_,
        {.seed = seed, .size = size == Size::max ? Size::small : Size::tiny, .datasets = 3});
  }
  return file;
}

TestFile Schedule::mixed_file(std::uint64_t seed, Size size) const {
  TestFile file;
  add_datasets(file, *entry_, {.seed = seed, .size = size, .datasets = datasets_of(*entry_, size)});
  return file;
}

}  // namespace quod
