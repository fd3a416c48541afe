// Makes an Entry from a problem's own types. docs/architecture.md lists what a Format provides.
#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "core/contract/certificate_codec.hpp"
#include "core/contract/entry.hpp"
#include "core/contract/reducer.hpp"
#include "core/input/compare.hpp"
#include "picture/explanation.hpp"
#include "picture/scene.hpp"

namespace quod {

template <typename Format>
constexpr std::optional<double> tolerance_of() {
  if constexpr (requires { Format::tolerance; }) {
    return Format::tolerance;
  } else {
    return std::nullopt;
  }
}

/// A problem's functions, which are found in its instance's namespace. A member of the same name
/// would hide them, so the classes below call them through this. A family may specialise it.
template <typename Format>
struct ToolsOf {
  using Instance = Format::Instance;

  static auto brute_solution(const Instance& instance) { return brute(instance); }
  static Explanation explanation(const Instance& instance, const auto& solution) {
    return explain(instance, solution);
  }
  static Scene scene(const Instance& instance, const auto& solution) {
    return draw(instance, solution);
  }
  static Scene sheet(const Instance& instance) {
    if constexpr (requires { draw_unsolved(instance); }) {
      return draw_unsolved(instance);
    } else {
      return draw(instance, solve_with_witness(instance, Budget{}));
    }
  }
  static void shrinking_pass(Reducer<Instance>& reducer) { shrink(reducer); }
};

namespace own {

Verdict verdict(const auto& instance, const auto& solution, const Budget& budget) {
  return verify(instance, solution, budget);
}
auto witnessed_solution(const auto& instance, const Budget& budget) {
  return solve_with_witness(instance, budget);
}

}  // namespace own

template <typename Format>
class ClaimFor final : public Claim {
 public:
  using Instance = Format::Instance;
  using Solution = decltype(solve(std::declval<const Instance&>(), Budget{}));

  ClaimFor(const Instance& instance, Solution solution)
      : instance_{&instance}, solution_{std::move(solution)} {}

  void write_answer(std::string& out) const override { Format::write_answer(solution_, out); }

  [[nodiscard]] bool says_impossible() const override {
    if constexpr (requires { is_impossible(solution_); }) {
      return is_impossible(solution_);
    } else {
      return false;
    }
  }

  [[nodiscard]] Value to_value() const override { return encode(solution_); }
  [[nodiscard]] Verdict verify(const Budget& budget) const override {
    return own::verdict(*instance_, solution_, budget);
  }
  [[nodiscard]] Explanation explain() const override {
    return ToolsOf<Format>::explanation(*instance_, solution_);
  }
  [[nodiscard]] Scene draw() const override {
    return ToolsOf<Format>::scene(*instance_, solution_);
  }

 private:
  const Instance* instance_;
  Solution solution_;
};

template <typename Format>
class DatasetFor final : public Dataset {
 public:
  using Instance = Format::Instance;

  /// The instance is made where it stays: moving one can cost as much as reading it.
  static std::unique_ptr<Dataset> made_by(const auto& make) {
    return std::make_unique<DatasetFor>(std::in_place, make);
  }
  DatasetFor(std::in_place_t /*tag*/, const auto& make) : instance_(make()) {}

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
    Format::write_answer(ToolsOf<Format>::brute_solution(instance_), out);
  }

  [[nodiscard]] Scene draw_sheet() const override { return ToolsOf<Format>::sheet(instance_); }

  void shrink(const std::function<bool(const std::string&)>& is_taken) const override {
    Reducer<Instance> reducer{instance_, [&](const Instance& candidate) {
                                std::string text;
                                Format::write(candidate, text);
                                return is_taken(text);
                              }};
    ToolsOf<Format>::shrinking_pass(reducer);
  }

  [[nodiscard]] std::unique_ptr<Claim> solve_with_witness(const Budget& budget) const override {
    return std::make_unique<ClaimFor<Format>>(instance_,
                                              own::witnessed_solution(instance_, budget));
  }

  [[nodiscard]] std::unique_ptr<Claim> read_claim(const Value& record) const override {
    typename ClaimFor<Format>::Solution solution;
    if constexpr (requires { &Format::blank_solution; }) {
      solution = {Format::blank_solution(instance_)};
    }
    decode(record, solution);
    return std::make_unique<ClaimFor<Format>>(instance_, std::move(solution));
  }

  [[nodiscard]] Mismatch judge(Scanner& output, Scanner& right) const override {
    if constexpr (requires { &Format::judge; }) {
      return Format::judge(instance_, output, right);
    } else {
      std::size_t count = 1;
      AnswerForm form;
      if constexpr (requires { &Format::answer_tokens; }) {
        count = Format::answer_tokens(instance_);
      }
      if constexpr (requires { &Format::is_answer; }) {
        form = {.meaning = Format::answer_meaning, .fits = Format::is_answer};
      }
      return compare_tokens(output, right, count, tolerance_of<Format>(), form);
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

  [[nodiscard]] bool has_own_judge() const override {
    return requires { &Format::judge; };
  }

  [[nodiscard]] GeneratorFacts generator() const override {
    GeneratorFacts facts{
        .shapes = {}, .main_dimension = generator_.main_dimension, .settable = generator_.settable};
    for (const Shape<Instance>& shape : generator_.shapes) {
      facts.shapes.push_back({.name = shape.name, .purpose = shape.purpose});
    }
    return facts;
  }

  [[nodiscard]] std::unique_ptr<Dataset> read(Scanner& in, const Options& options) const override {
    if constexpr (requires { Format::options; }) {
      return DatasetFor<Format>::made_by([&] { return Format::read_with(options, in); });
    } else {
      return DatasetFor<Format>::made_by([&] { return Format::read(in); });
    }
  }

  [[nodiscard]] bool has_hints() const override {
    return requires { &Format::advise; };
  }

  [[nodiscard]] Advice advise(Scanner& in, const Options& options,
                              const Budget& budget) const override {
    if constexpr (requires { &Format::advise; }) {
      return Format::advise(options, in, budget);
    } else {
      return {};
    }
  }

  [[nodiscard]] const OtherFormat* other_format() const override {
    if constexpr (requires { &Format::is_other_format; }) {
      static constexpr OtherFormat other{
          .recognises = Format::is_other_format,
          .read = [](Scanner& in, const Options& options) -> std::unique_ptr<Dataset> {
            return DatasetFor<Format>::made_by(
                [&] { return Format::read_other_format(options, in); });
          }};
      return &other;
    } else {
      return nullptr;
    }
  }

  [[nodiscard]] std::span<const OptionSpec> options() const override {
    if constexpr (requires { Format::options; }) {
      return Format::options;
    } else {
      return {};
    }
  }

  [[nodiscard]] std::unique_ptr<Dataset> generate(std::size_t shape,
                                                  Request& request) const override {
    return DatasetFor<Format>::made_by([&] { return generator_.shapes[shape].make(request); });
  }

 private:
  Facts facts_;
  Generator<Instance> generator_;
};

}  // namespace quod
