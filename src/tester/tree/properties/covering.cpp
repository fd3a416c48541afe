// `A has each of 1..K`, and perhaps `with 2 copies`.
#include <algorithm>
#include <map>

#include "core/text/text.hpp"
#include "tester/spec/property.hpp"
#include "tester/tree/properties/helpers.hpp"

namespace quod::format {

namespace {

class Covering final : public Property {
 public:
  Covering(Term first, Term last) : first_{std::move(first)}, last_{std::move(last)} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    std::vector<Integer> values = subject.values(variables[0]);
    std::ranges::sort(values);
    Integer wanted = subject.evaluate(first_);
    for (const Integer value : values) {
      if (value == wanted) {
        ++wanted;
      }
    }
    return wanted > subject.evaluate(last_) ? "" : concat("it lacks ", spelled(wanted));
  }

  void repair(Workshop& workshop) const override {
    const Interval wanted{workshop.evaluate(first_), workshop.evaluate(last_)};
    std::vector<Place> places = workshop.places(variables[0]);
    workshop.random().shuffle(places);
    std::map<Integer, std::size_t> counts;
    for (const Place& place : places) {
      ++counts[place.number()];
    }
    Integer lacking = wanted.least;
    for (const Place& place : places) {
      while (counts.contains(lacking)) {
        ++lacking;
      }
      if (lacking <= wanted.most &&
          (!wanted.contains(place.number()) || counts[place.number()]-- > 1)) {
        place.number() = lacking++;
      }
    }
  }

  [[nodiscard]] std::vector<Test> implied(const Schema& schema) const override {
    if (schema.variables[variables[0]].list != list) {
      return {};
    }
    return limit_on_length(schema, *this, Comparison::greater,
                           combined(Expression::Kind::subtract, last_, first_));
  }

 private:
  Term first_;
  Term last_;
};

/// The values are known to be in the range.
class EvenCovering final : public Property {
 public:
  EvenCovering(Term first, Term last, Integer times)
      : first_{std::move(first)}, last_{std::move(last)}, times_{times} {}

  [[nodiscard]] std::string fault(const Subject& subject) const override {
    std::map<Integer, Integer> counts = counts_in(subject);
    for (Integer value = subject.evaluate(first_); value <= subject.evaluate(last_); ++value) {
      if (counts[value] != times_) {
        return concat("it has ", spelled(counts[value]), " of ", spelled(value));
      }
    }
    return "";
  }

  void repair(Workshop& workshop) const override {
    const Integer last = workshop.evaluate(last_);
    std::map<Integer, Integer> counts = counts_in(workshop);
    std::vector<Place> places = workshop.places(variables[0]);
    workshop.random().shuffle(places);
    Integer lacking = workshop.evaluate(first_);
    for (const Place& place : places) {
      while (lacking <= last && counts[lacking] >= times_) {
        ++lacking;
      }
      if (lacking <= last && counts[place.number()] > times_) {
        --counts[place.number()];
        ++counts[lacking];
        place.number() = lacking;
      }
    }
  }

 private:
  [[nodiscard]] std::map<Integer, Integer> counts_in(const Subject& subject) const {
    std::map<Integer, Integer> counts;
    for (const Integer value : subject.values(variables[0])) {
      ++counts[value];
    }
    return counts;
  }

  Term first_;
  Term last_;
  Integer times_;
};

void bind_even_covering(const PropertyUse& use, PropertyBinder& binder) {
  const Integer times = use.numbers[2].number;
  if (use.numbers[2] != number(times) || times < 1) {
    throw NotUnderstood{"the number of copies must be a positive constant"};
  }
  for (const std::vector<VariableId>& place : binder.numbers(use, 1)) {
    if (binder.schema().is_single(place[0])) {
      throw NotUnderstood{concat(use.names[0].name, " is no list")};
    }
    binder.add(std::make_shared<EvenCovering>(binder.term_before(use.numbers[0], place[0]),
                                              binder.term_before(use.numbers[1], place[0]), times),
               place, Extent::grid);
  }
  binder.require(between(use.numbers[0], use.names[0], use.numbers[1]));
}

void bind_covering(const PropertyUse& use, PropertyBinder& binder) {
  for (const std::vector<VariableId>& place : binder.numbers(use, 1)) {
    if (binder.schema().is_single(place[0])) {
      throw NotUnderstood{concat(use.names[0].name, " is no list")};
    }
    binder.add(std::make_shared<Covering>(binder.term_before(use.numbers[0], place[0]),
                                          binder.term_before(use.numbers[1], place[0])),
               place, Extent::grid);
  }
}

const PropertyForms covering_forms{
    {"$names has each of $number .. $number", bind_covering},
    {"$names has each of $number .. $number with $number copies", bind_even_covering}};

}  // namespace

}  // namespace quod::format
