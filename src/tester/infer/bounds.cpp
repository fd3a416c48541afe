// Each likely bound is written in the notation, and kept if all the examples meet it.
#include <algorithm>
#include <set>

#include "core/text/text.hpp"
#include "tester/infer/guessing.hpp"
#include "tester/infer/naming.hpp"

namespace quod::format {

namespace {

/// Few problems forbid a size of 3, while many forbid 1 or 2.
constexpr Integer usual_least_size = 3;
/// A wider guess reaches this far, however small the samples are.
constexpr Integer usual_most = 10;

/// A few digits or letters stand for all of their kind. Two or three may be all that there are.
std::string widened(const std::string& characters) {
  constexpr std::ptrdiff_t enough = 4;
  std::set<char> all{characters.begin(), characters.end()};
  for (const std::string_view kind : {"0123456789", "abcdefghijklmnopqrstuvwxyz"}) {
    const auto is_of_kind = [&](char one) { return kind.find(one) != std::string_view::npos; };
    if (std::ranges::count_if(characters, is_of_kind) >= enough) {
      all.insert(kind.begin(), kind.end());
    }
  }
  return {all.begin(), all.end()};
}

void guess_text(Draft& draft, VariableId id, Reach reach) {
  const Seen seen = draft.seen(id);
  const std::string name = draft.name_of(id);
  const Text text = *draft.schema().variables[id].text();
  if (text.alphabet.empty() && text.words.empty()) {
    draft.add(concat(
        name, " consists of ",
        in_double_quotes(reach == Reach::wider ? widened(seen.characters) : seen.characters)));
  }
  if (draft.schema().variables[id].range.most != unbounded) {
    return;
  }
  auto [least, most] = seen.lengths;
  if (least != most || seen.tokens.size() == 1) {
    least = std::min(least, reach == Reach::wider ? 1 : usual_least_size);
    most = reach == Reach::wider ? std::max(most, usual_most) : most;
  }
  draft.add(concat(spelled(least), " <= |", name, "| <= ", spelled(most)));
}

bool has_zero_in_line(const Draft& draft, VariableId id) {
  const Schema& schema = draft.schema();
  return std::ranges::any_of(draft.values(), [&](VariableId other) {
    return schema.variables[other].scope == schema.variables[id].scope &&
           draft.seen(other).values.least == 0;
  });
}

/// Returns whether a value before it limits it.
bool limit_by_sizes(Draft& draft, VariableId id) {
  const std::string name = draft.name_of(id);
  const Variable variable = draft.schema().variables[id];
  const bool is_single = draft.schema().is_single(id);
  if (variable.decimals() > 0 || draft.seen(id).values.least < 0) {
    return false;
  }
  if (variable.has_subscripts && draft.seen(id).tokens.size() > 2 && draft.add(name + " < i")) {
    return true;
  }
  // One end of an edge may miss N by chance, so `< N` is kept only where 0 may be the first.
  const bool is_end = variable.has_subscripts && draft.schema().list_of(id).variables.size() > 1 &&
                      !has_zero_in_line(draft, id);
  bool is_limited = false;
  for (const std::string& size : draft.sizes_before(id)) {
    // The ends of M edges are often at most M too, by chance.
    if (is_limited && !is_single) {
      break;
    }
    if (draft.add_first(
            {concat(name, is_end ? " <= " : " < ", size), concat(name, " <= ", size)})) {
      is_limited = true;
    } else if (is_single) {
      draft.add_first({concat(name, " > ", size), concat(name, " >= ", size)});
    }
  }
  return is_limited;
}

void order_with_neighbour(Draft& draft, VariableId id, bool is_limited) {
  const std::vector<VariableId> line = draft.schema().list_of(id).variables;
  const auto own = std::ranges::find(line, id);
  if (draft.schema().is_single(id) || own == line.begin()) {
    return;
  }
  const Variable& left = draft.schema().variables[*std::prev(own)];
  if (left.number() != nullptr && !left.is_size &&
      left.scope == draft.schema().variables[id].scope) {
    std::vector<std::string> orders;
    for (const std::string_view sign :
         {" < ", " <= ", " > ", " >= ", is_limited ? " != " : " < "}) {
      orders.push_back(concat(draft.name_of(*std::prev(own)), sign, draft.name_of(id)));
    }
    draft.add_first(orders);
  }
}

void guess_number(Draft& draft, VariableId id, Reach reach) {
  const Variable variable = draft.schema().variables[id];
  const std::string name = draft.name_of(id);
  const bool lacks_most = variable.range.most == unbounded;
  const bool is_limited = lacks_most && limit_by_sizes(draft, id);
  if (lacks_most) {
    order_with_neighbour(draft, id, is_limited);
  }
  const bool is_index = is_limited && !draft.schema().is_single(id) && !variable.is_size;
  auto [least, most] = draft.seen(id).values;
  if (reach == Reach::wider && most > 1) {
    least = least < 0 ? std::min(least, -most) : std::min<Integer>(least, 1);
    most = std::max({most, usual_most, -least});
  } else if (is_index || name == "T") {
    least = std::min<Integer>(least, 1);
  } else if (variable.is_size || is_limited) {
    least = std::min(least, usual_least_size);
  } else if (least > 9 && least <= most / 4) {
    least = 2;  // Such values were drawn from a range that starts near 0.
  }
  const std::string lower = concat(spelled(least, variable.decimals()), " <= ");
  const std::string upper = concat(" <= ", spelled(most, variable.decimals()));
  const bool lacks_least = variable.range.least == -unbounded ||
                           (variable.is_size && variable.range.least < 1 && lacks_most);
  if (lacks_least || (lacks_most && !is_index)) {
    draft.add(concat(lacks_least ? lower : "", name, lacks_most && !is_index ? upper : ""));
  }
  // A few even values are no sign that all are.
  constexpr std::size_t enough = 6;
  const std::vector<std::string>& tokens = draft.seen(id).tokens;
  const std::size_t different = std::set<std::string>{tokens.begin(), tokens.end()}.size();
  if (lacks_most && variable.decimals() == 0 && !is_index &&
      different >= (reach == Reach::wider ? enough : enough / 2)) {
    draft.add_first({name + " is even", name + " is prime", name + " is odd"});
  }
}

/// The value after the height is on its line, and counts nothing else.
bool has_sign_of_width(const Draft& draft, VariableId height) {
  const Variable& next = draft.schema().variables[after(height)];
  return !next.is_size && next.scope == draft.schema().variables[height].scope;
}

}  // namespace

void guess_length(Draft& draft, VariableId id) {
  const std::string name = draft.name_of(id);
  const Variable& variable = draft.schema().variables[id];
  if (variable.range.most != unbounded || draft.seen(id).tokens.empty() ||
      (variable.text() == nullptr && draft.seen(id).lengths.most <= 2)) {
    return;
  }
  Draft as_text = draft;
  if (variable.text() == nullptr && !as_text.add(name + " is a string")) {
    return;
  }
  // The rows of a square grid fit its height too.
  std::vector<std::string> sizes = draft.sizes_before(id);
  const std::optional<Term>& height = draft.schema().list_of(id).count;
  if (const auto* count = height ? height->as<VariableId>() : nullptr) {
    const auto own = std::ranges::find(sizes, draft.name_of(*count));
    if (own != sizes.end() && own + 1 != sizes.end() && has_sign_of_width(draft, *count)) {
      std::iter_swap(own, own + 1);
    }
  }
  for (const std::string& size : sizes) {
    if (as_text.add(concat('|', name, "| = ", size))) {
      draft = std::move(as_text);
      return;
    }
  }
}

void guess_bounds(Draft& draft, VariableId id, Reach reach) {
  if (draft.schema().variables[id].text() != nullptr) {
    guess_text(draft, id, reach);
  } else {
    guess_number(draft, id, reach);
  }
}

std::optional<Schema> guess_format(Examples examples, Reach reach) {
  constexpr std::size_t most_layouts = 5;
  for (NamedLayout& named_layout : layouts_of(examples, {}, most_layouts)) {
    std::optional<Draft> draft = Draft::of({.layout = std::move(named_layout.layout)}, examples);
    if (!draft) {
      continue;
    }
    for (const VariableId id : draft->values()) {
      guess_length(*draft, id);
      guess_bounds(*draft, id, reach);
    }
    for (const SharedProperty& property : shared_properties(*draft)) {
      constexpr double unlikely = 0.01;
      if (reach == Reach::seen || property.chance < unlikely) {
        draft->add(property.line);
      }
    }
    return draft->schema();
  }
  return std::nullopt;
}

}  // namespace quod::format
