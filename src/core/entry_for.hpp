// Makes an Entry from a problem's own types. docs/architecture.md lists what a Format provides.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/compare.hpp"
#include "core/entry.hpp"

namespace quod {

template <typename Format>
constexpr std::optional<double> tolerance_of() {
  if constexpr (requires { Format::tolerance; }) {
    return Format::tolerance;
  } else {
    return std::nullopt;
  }
}

/// `solve` and `brute` are found in the instance's own namespace.
template <typename Format>
class DatasetFor final : public Dataset {
 public:
  using Instance = Format::Instance;

  explicit DatasetFor(Instance instance) : instance_{std::move(instance)} {}

  void write(std::string& out) const override { Format::write(instance_, out); }

  void check_guarantees() const override {
    if constexpr (requires { &Format::check_guarantees; }) {
      Format::check_guarantees(instance_);
    }
  }

  void answer(const Budget& budget, std::string& out) const override {
    Format::write_answer(solve(instance_, budget), out);
  }

  void answer_by_brute_force(std::string& out) const override {
    Format::write_answer(brute(instance_), out);
  }

  [[nodiscard]] Mismatch judge(Scanner& output, Scanner& right) const override {
    if constexpr (requires { &Format::judge; }) {
      return Format::judge(instance_, output, right);
    } else if constexpr (requires { &Format::answer_tokens; }) {
      return compare_tokens(output, right, Format::answer_tokens(instance_),
                            tolerance_of<Format>());
    } else {
      return compare_tokens(output, right, 1, tolerance_of<Format>());
    }
  }

 private:
  Instance instance_;
};

template <typename Format>
class EntryFor final : public Entry {
 public:
  using Instance = Format::Instance;

  EntryFor(Facts facts, Generator<Instance> generator)
      : facts_{std::move(facts)}, generator_{generator} {}

  [[nodiscard]] const Facts& facts() const override { return facts_; }
  [[nodiscard]] Framing framing() const override { return Format::framing; }
  [[nodiscard]] std::optional<double> tolerance() const override { return tolerance_of<Format>(); }

  [[nodiscard]] GeneratorFacts generator() const override {
    GeneratorFacts facts{
        .shapes = {}, .main_dimension = generator_.main_dimension, .settable = generator_.settable};
    for (const Shape<Instance>& shape : generator_.shapes) {
      facts.shapes.push_back({.name = shape.name, .purpose = shape.purpose});
    }
    return facts;
  }

  [[nodiscard]] std::unique_ptr<Dataset> read(Scanner& in) const override {
    return std::make_unique<DatasetFor<Format>>(Format::read(in));
  }

  [[nodiscard]] std::unique_ptr<Dataset> generate(std::size_t shape,
                                                  Request& request) const override {
    return std::make_unique<DatasetFor<Format>>(generator_.shapes[shape].make(request));
  }

 private:
  Facts facts_;
  Generator<Instance> generator_;
};

}  // namespace quod
