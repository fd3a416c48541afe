#include "lab/built_in_problem.hpp"

#include <array>

#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/judging.hpp"
#include "picture/explanation.hpp"

namespace quod::lab {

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

Limits BuiltInProblem::limits() const {
  return {.time = entry_->facts().time_limit,
          .memory_bytes = entry_->facts().memory_limit_mib << 20U};
}

Suite BuiltInProblem::suite() const {
  constexpr std::uint64_t suites_in_a_hunt = 5;
  const std::uint64_t round = passes.size() * (shapes_.size() + 1);
  // Problems with one dataset per file get three times as many runs.
  const std::uint64_t tests = round * (entry_->framing().holds_many() ? 1 : 3);
  return {.judge_tests = tests, .round_length = round, .default_runs = suites_in_a_hunt * tests};
}

std::optional<std::size_t> BuiltInProblem::shape_of(std::uint64_t seed) const {
  const std::size_t index = (seed - 1) % (shapes_.size() + 1);
  return index < shapes_.size() ? std::optional{index} : std::nullopt;
}

TestKind BuiltInProblem::kind_of(std::uint64_t seed) const {
  const std::optional<std::size_t> shape = shape_of(seed);
  return {.size = passes[(seed - 1) % suite().round_length / (shapes_.size() + 1)],
          .shape = std::string{shape ? shapes_[*shape].name : "mixed"}};
}

TestFile BuiltInProblem::generate(std::uint64_t seed) const {
  const Size size = kind_of(seed).size;
  TestFile file;
  add_datasets(file, *entry_,
               {.seed = seed,
                .size = size,
                .shape = shape_of(seed),
                .datasets = datasets_of(*entry_, size)});
  // Smaller datasets after larger ones show state that was left over.
  if (entry_->framing().holds_many() && size != Size::tiny) {
    add_datasets(
        file, *entry_,
        {.seed = seed, .size = size == Size::max ? Size::small : Size::tiny, .datasets = 3});
  }
  return file;
}

TestFile BuiltInProblem::generate(std::uint64_t seed, Size size) const {
  TestFile file;
  add_datasets(file, *entry_, {.seed = seed, .size = size, .datasets = datasets_of(*entry_, size)});
  return file;
}

std::unique_ptr<Dataset> BuiltInProblem::read_strictly(const std::string& dataset) const {
  const std::string input = join({dataset});
  TextSource source{input};
  DatasetReader reader{*entry_, source, Rules::strict};
  PlacedDataset first = reader.next();
  return reader.next() ? nullptr : std::move(first.dataset);
}

TestFile BuiltInProblem::split(ByteSource& input) const {
  TestFile file;
  DatasetReader reader{*entry_, input, Rules::tolerant, warn_};
  while (const PlacedDataset placed = reader.next()) {
    placed->write(file.emplace_back());
    try {
      (void)read_strictly(file.back());
    } catch (const InputError& fault) {
      reader.blame(placed,
                   InvalidInstance{concat("no judge would use this input: ", fault.cause())});
    }
  }
  return file;
}

std::string BuiltInProblem::join(const TestFile& file) const {
  return concat(entry_->framing().opening(file.size()), joined(file, ""),
                entry_->framing().closing());
}

bool BuiltInProblem::validate(const std::string& dataset) const {
  try {
    return read_strictly(dataset) != nullptr;
  } catch (const InputError&) {
    return false;
  }
}

std::string BuiltInProblem::answer(std::string_view input) const {
  return answer_all(*entry_, input);
}

Mismatch BuiltInProblem::judge(std::string_view input, std::string_view output,
                               std::string_view answer) const {
  TextSource input_source{input};
  TextSource output_source{output};
  TextSource answer_source{answer};
  return output == answer ? std::nullopt
                          : judge_output(*entry_, input_source, output_source, &answer_source);
}

void BuiltInProblem::simplify(const std::string& dataset, const Offer& is_taken) const {
  read_strictly(dataset)->shrink(is_taken);
}

std::string BuiltInProblem::explain(const std::string& dataset, bool in_colour) const {
  return render_text(read_strictly(dataset)->solve_with_witness({})->explain(), in_colour);
}

}  // namespace quod::lab
