#include "tester/statement/positions.hpp"

#include <algorithm>

#include "core/text/text.hpp"
#include "tester/statement/text/pattern.hpp"

namespace quod::format {

namespace {

using Ids = std::vector<VariableId>;

class PositionFinder {
 public:
  PositionFinder(const Document& document, const Naming& naming, Draft& draft)
      : document_{&document}, naming_{&naming}, draft_{&draft} {}

  void run() {
    for (const VariableId id : draft_->values()) {
      if (!is_open(id)) {
        continue;
      }
      const VariableId next = after(id);
      const bool has_partner = next < draft_->schema().variables.next_id() && is_open(next) &&
                               variable(next).scope == variable(id).scope;
      const bool is_first = std::ranges::none_of(
          found_, [&](VariableId other) { return variable(other).scope == variable(id).scope; });
      const bool is_edge = is_first && has_partner && line_has(id, &Language::edges);
      if ((is_edge || (has_partner && is_called_position(id) && is_called_position(next))) &&
          add_bounds({id, next})) {
        relate(id, next, is_edge);
      } else if (is_called_position(id) || (is_alone(id) && line_has(id, &Language::positions))) {
        add_bounds({id});
      }
    }
  }

 private:
  [[nodiscard]] const Variable& variable(VariableId id) const {
    return draft_->schema().variables[id];
  }

  [[nodiscard]] bool is_open(VariableId id) const {
    return variable(id).number() != nullptr && variable(id).decimals() == 0 &&
           !variable(id).is_size && variable(id).range.most == unbounded &&
           !draft_->seen(id).tokens.empty() && draft_->seen(id).values.least >= 0;
  }

  [[nodiscard]] bool is_alone(VariableId id) const {
    return !draft_->schema().is_single(id) && draft_->schema().list_of(id).variables.size() == 1;
  }

  [[nodiscard]] bool line_has(VariableId id, std::string_view Language::* words) const {
    const Sentence line{.source = {}, .skeleton = description_of(*draft_, *naming_, id)};
    return has(line.skeleton, language_of(line).*words);
  }

  /// As in "node a", "the a-th" and "[a, b]".
  [[nodiscard]] bool is_called_position(VariableId id) const {
    const auto twin = std::ranges::find(naming_->twins, variable(id).name, &Naming::Twin::own_name);
    const std::string name = concat(
        stem_of(twin != naming_->twins.end() ? twin->name : variable(id).name), R"((?:_\w)?)");
    const std::string formula = concat(R"(‹(?:\w+, ?)?)", name, R"((?:, ?\w+)?›)");
    const std::string range = concat(R"(‹\[(?:\w+, ?)", name, '|', name, R"(, ?\w+)\]›)");
    return std::ranges::any_of(document_->sentences, [&](const Sentence& sentence) {
      const std::string marked = rewritten(rewritten(sentence.skeleton, formula, "☞"), range, "☞☞");
      return has(marked, language_of(sentence).position);
    });
  }

  bool add_bounds(const Ids& ids) {
    std::vector<std::string> names;
    bool has_zero = false;
    for (const VariableId id : ids) {
      names.push_back(draft_->name_of(id));
      has_zero = has_zero || draft_->seen(id).values.least == 0;
    }
    const std::string start = concat(has_zero ? "0 <= " : "1 <= ", joined(names, ", "));
    for (const VariableId size : draft_->values()) {
      if (size >= ids.front() || !draft_->schema().is_single(size) ||
          variable(size).number() == nullptr || counts_cases(size)) {
        continue;
      }
      const std::string limit = draft_->name_of(size);
      if ((has_zero && draft_->add(concat(start, " < ", limit))) ||
          draft_->add(concat(start, " <= ", limit))) {
        std::ranges::copy(ids, std::back_inserter(found_));
        // A statement that leaves out the bounds may leave this out too.
        if (ids.size() == 1 && is_alone(ids[0]) && draft_->schema().list_of(ids[0]).count &&
            !draft_->schema().list_of(ids[0]).count->is(size) && !draft_->add(names[0] + " < i")) {
          draft_->add(names[0] + " is distinct");
        }
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool counts_cases(VariableId id) const {
    return std::ranges::any_of(draft_->schema().lists, [&](const List& list) {
      return list.holds_cases && list.count && list.count->is(id);
    });
  }

  void relate(VariableId one, VariableId other, bool is_edge) {
    const auto compared = [&](std::string_view sign) {
      return concat(draft_->name_of(one), sign, draft_->name_of(other));
    };
    if (is_edge || !draft_->add(compared(" <= "))) {
      draft_->add(compared(" != "));
    }
  }

  const Document* document_;
  const Naming* naming_;
  Draft* draft_;
  Ids found_;
};

}  // namespace

void bound_positions(const Document& document, const Naming& naming, Draft& draft) {
  PositionFinder{document, naming, draft}.run();
}

void bound_fields_of_queries(const Ids& ids, Draft& draft) {
  std::optional<VariableId> last;
  for (const VariableId id : ids) {
    const Variable field = draft.schema().variables[id];
    const std::vector<std::string> sizes = draft.sizes_before(id);
    const std::string name = draft.name_of(id);
    if (!field.is_in_branch || field.number() == nullptr || sizes.size() < 2 ||
        !draft.add(concat("1 <= ", name, " <= ", sizes.front()))) {
      continue;
    }
    if (last && after(*last) == id && draft.schema().variables[*last].scope == field.scope) {
      draft.add(concat(draft.name_of(*last), " <= ", name));
    }
    last = id;
  }
}

}  // namespace quod::format
