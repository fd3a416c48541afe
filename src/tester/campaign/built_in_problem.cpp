#include "tester/campaign/built_in_problem.hpp"

#include <array>
#include <utility>

#include "catalog/dataset_reader.hpp"
#include "catalog/generation.hpp"
#include "catalog/judging.hpp"
#include "picture/explanation.hpp"

namespace quod::tester {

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

Options options_in_tests(const Entry& entry) {
  Value::Record fixed;
  for (const OptionSpec& spec : entry.options()) {
    if (!spec.in_tests.empty()) {
      fixed.push_back({std::string{spec.name.substr(2)}, Value{std::string{spec.in_tests}}});
    }
  }
  return {entry.options(), Value{std::move(fixed)}};
}

}  // namespace

BuiltInProblem::BuiltInProblem(const Entry& entry, Scanner::Warn warn)
    : entry_{&entry}, shapes_{entry.generator().shapes}, warn_{std::move(warn)} {
  const std::uint64_t round = passes.size() * (shapes_.size() + 1);
  // Problems with one dataset per file get three times as many runs.
  const std::uint64_t tests = round * (entry_->framing().holds_many() ? 1 : 3);
  problem_.suite = {.judge_tests = tests, .round_length = round};
  problem_.limits = {.time = entry.facts().time_limit,
                     .memory_bytes = entry.facts().memory_limit_mib << 20U};
}

std::vector<Stage> BuiltInProblem::stages(std::string_view /*solution*/) const {
  constexpr std::uint64_t suites_in_a_hunt = 5;
  return {{.kind = Stage::Kind::seeds,
           .source = {.count = [this] { return suites_in_a_hunt * problem_.suite.judge_tests; },
                      .make = [this](std::uint64_t seed) { return suite_test(seed); }},
           .share = 1}};
}

Test BuiltInProblem::suite_test(std::uint64_t seed) const {
  const Size size = passes[(seed - 1) % problem_.suite.round_length / (shapes_.size() + 1)];
  // The last seed of each pass mixes the shapes.
  const std::size_t index = (seed - 1) % (shapes_.size() + 1);
  const auto shape = index < shapes_.size() ? std::optional{index} : std::nullopt;
  TestFile file;
  add_datasets(
      file, *entry_,
      {.seed = seed, .size = size, .shape = shape, .datasets = datasets_of(*entry_, size)});
  // Smaller datasets after larger ones show state that was left over.
  if (entry_->framing().holds_many() && size != Size::tiny) {
    add_datasets(
        file, *entry_,
        {.seed = seed, .size = size == Size::max ? Size::small : Size::tiny, .datasets = 3});
  }
  return {.file = std::move(file),
          .origin = Origin::generator,
          .name = std::string{name_of(size)},
          .shape = std::string{shape ? shapes_[*shape].name : "mixed"},
          .is_at_limits = size == Size::max};
}

Test BuiltInProblem::small_test(std::uint64_t seed, Size size) const {
  TestFile file;
  add_datasets(file, *entry_, {.seed = seed, .size = size, .datasets = datasets_of(*entry_, size)});
  return {.file = std::move(file), .origin = Origin::generator};
}

std::unique_ptr<Dataset> BuiltInProblem::read_strictly(const std::string& dataset) const {
  const std::string input = join({dataset});
  TextSource source{input};
  DatasetReader reader{*entry_, source, Rules::strict};
  reader.set_options(options_in_tests(*entry_));
  PlacedDataset first = reader.next();
  return reader.next() ? nullptr : std::move(first.dataset);
}

TestFile BuiltInProblem::split(ByteSource& input) const {
  TestFile file;
  DatasetReader reader{*entry_, input, Rules::tolerant, warn_};
  reader.set_options(options_in_tests(*entry_));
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

std::optional<std::string> BuiltInProblem::refusal(const std::string& dataset,
                                                   const TestArguments& /*arguments*/) const {
  try {
    if (read_strictly(dataset) == nullptr) {
      return "it is not one dataset";
    }
  } catch (const InputError& fault) {
    return fault.what();
  }
  return std::nullopt;
}

std::string BuiltInProblem::answer(const Test& test) const {
  return answer_all(*entry_, join(test.file), {}, options_in_tests(*entry_));
}

Judgement BuiltInProblem::judge(const Test& test, std::string_view output) const {
  if (output == test.answer) {
    return {};
  }
  const std::string input = join(test.file);
  TextSource input_source{input};
  TextSource output_source{output};
  TextSource answer_source{*test.answer};
  const Mismatch mismatch = judge_output(*entry_, input_source, output_source, &answer_source, {},
                                         {}, options_in_tests(*entry_));
  return mismatch ? Judgement{Difference{*mismatch}} : Judgement{};
}

void BuiltInProblem::simplify(const std::string& dataset, const Offer& is_taken) const {
  read_strictly(dataset)->shrink(is_taken);
}

std::string BuiltInProblem::explain(const std::string& dataset, bool in_colour) const {
  return render_text(read_strictly(dataset)->solve_with_witness({})->explain(), in_colour);
}

}  // namespace quod::tester
