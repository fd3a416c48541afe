#include "format/making/mending.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "format/making/graphs.hpp"
#include "format/properties.hpp"
#include "format/walk.hpp"

namespace quod::format {

namespace {

void add_places(const Node& node, Datum& item, std::vector<Place>& places) {
  for (std::size_t index = 0; index < item.parts.size(); ++index) {
    const Place place{.node = &node.children[index],
                      .datum = &item.parts[index],
                      .outer_node = &node,
                      .outer = &item};
    if (place.node->kind == Node::Kind::choice) {
      add_places(place.node->children[static_cast<std::size_t>(place.datum->number)], *place.datum,
                 places);
    } else if (place.node->slot != no_slot) {
      places.push_back(place);
      for (Datum& inner : place.datum->parts) {
        add_places(*place.node, inner, places);
      }
    }
  }
}

template <typename Items>
void erase_run(Items& items, std::size_t first, std::size_t length) {
  const auto at = [&](std::size_t index) {
    return items.begin() + static_cast<std::ptrdiff_t>(std::min(index, items.size()));
  };
  items.erase(at(first), at(first + length));
}

const Property* property_with(const Format& format, const Node& loop, Property::Kind kind) {
  const auto found = std::ranges::find(
      loop.properties, kind, [&](std::size_t index) { return format.properties[index].kind; });
  return found != loop.properties.end() ? &format.properties[*found] : nullptr;
}

class PositionRemover {
 public:
  PositionRemover(const Format& format, const Place& size, std::size_t first, std::size_t length,
                  Orphans orphans)
      : format_{&format},
        size_{size},
        slot_{size.node->slot},
        first_{first},
        length_{length},
        orphans_{orphans} {}

  void remove() {
    edit_item(*size_.outer_node, *size_.outer, false);
    size_.datum->number -= length_;
  }

 private:
  /// Returns whether the item names a removed position. The counts of its shortened lists are
  /// lowered.
  bool edit_item(const Node& node, Datum& item, bool keeps_values) {
    bool is_orphan = false;
    for (std::size_t index = 0; index < item.parts.size(); ++index) {
      const Node& child = node.children[index];
      Datum& datum = item.parts[index];
      if (child.kind == Node::Kind::choice) {
        is_orphan = edit_item(child.children[static_cast<std::size_t>(datum.number)], datum, false);
      } else if (child.kind == Node::Kind::value || child.is_joined) {
        is_orphan = (!keeps_values && edit_value(child.slot, datum)) || is_orphan;
      } else if (child.slot != no_slot) {
        const std::size_t before = datum.parts.size();
        edit_loop(child, datum);
        for (std::size_t other = 0;
             other < index && child.count.kind == Expression::Kind::variable &&
             child.count.slot != slot_;
             ++other) {
          const bool is_count = node.children[other].kind == Node::Kind::value &&
                                node.children[other].slot == child.count.slot;
          item.parts[other].number -= is_count ? before - datum.parts.size() : 0;
        }
      }
    }
    return is_orphan;
  }

  bool edit_value(std::size_t slot, Datum& datum) const {
    const Variable& variable = format_->variables[slot];
    if (variable.is_string && std::ranges::any_of(variable.relations, [&](std::size_t index) {
          const Relation& relation = format_->relations[index];
          return relation.comparison == Comparison::equal &&
                 (mentions(relation.left, slot_) || mentions(relation.right, slot_));
        })) {
      erase_run(datum.text, first_, length_);
    }
    if (variable.index_into != slot_) {
      return false;
    }
    // The end of a half-open range counts from 0, although it is never 0.
    const bool follows_zero = slot > 0 && format_->variables[slot - 1].index_into == slot_ &&
                              format_->variables[slot - 1].range.least <= 0;
    const Integer beyond = datum.number - (variable.range.least <= 0 || follows_zero ? 0 : 1) -
                           static_cast<Integer>(first_);
    datum.number -= Interval{0, length_}.nearest(beyond);
    return beyond >= 0 && beyond < static_cast<Integer>(length_);
  }

  void edit_loop(const Node& loop, Datum& list) {
    const Property* graph = property_with(*format_, loop, Property::Kind::graph);
    if (graph != nullptr && mentions(graph->size, slot_)) {
      remove_vertices(loop, *graph, list.parts);
      return;
    }
    const bool is_counted = mentions(loop.count, slot_);
    if (is_counted) {
      // A list such as p_2 ... p_N has nothing for the first position.
      const Integer skipped = Interval{0, first_}.nearest(size_.datum->number -
                                                          static_cast<Integer>(list.parts.size()));
      erase_run(list.parts, first_ - static_cast<std::size_t>(skipped), length_);
    }
    const bool is_permutation =
        property_with(*format_, loop, Property::Kind::permutation) != nullptr;
    std::vector<Datum> kept;
    for (Datum& item : list.parts) {
      if (!edit_item(loop, item, is_permutation) || is_counted || orphans_ == Orphans::redirect) {
        kept.push_back(std::move(item));
      }
    }
    list.parts = std::move(kept);
  }

  /// To redirect is to merge each vertex into a neighbour, which keeps a tree a tree.
  void remove_vertices(const Node& loop, const Property& graph, std::vector<Datum>& edges) const {
    const auto end_of = [&](Datum& edge, std::size_t side) -> Integer& {
      const auto child = std::ranges::find_if(loop.children, [&](const Node& node) {
        return node.kind == Node::Kind::value && node.slot == graph.variables[side];
      });
      return edge.parts[static_cast<std::size_t>(child - loop.children.begin())].number;
    };
    const Integer first = first_vertex(*format_, graph) + static_cast<Integer>(first_);
    const Interval removed{first, first + static_cast<Integer>(length_) - 1};
    std::map<Integer, Integer> merged_into;
    const auto find = [&](Integer vertex) {
      for (auto next = merged_into.find(vertex); next != merged_into.end();
           next = merged_into.find(vertex)) {
        vertex = next->second =
            merged_into.contains(next->second) ? merged_into[next->second] : next->second;
      }
      return vertex;
    };
    std::erase_if(edges, [&](Datum& edge) {
      const Integer from = find(end_of(edge, 0));
      const Integer to = find(end_of(edge, 1));
      const bool touches = removed.contains(from) || removed.contains(to);
      if (touches && from != to && orphans_ == Orphans::redirect) {
        merged_into.insert(removed.contains(from) ? std::pair{from, to} : std::pair{to, from});
      }
      return touches;
    });
    const EndRules rules = end_rules(*format_, graph);
    std::set<std::pair<Integer, Integer>> present;
    std::erase_if(edges, [&](Datum& edge) {
      Integer& from = end_of(edge, 0);
      Integer& to = end_of(edge, 1);
      for (Integer* end : {&from, &to}) {
        *end = find(*end);
        *end -= *end > removed.most ? length_ : 0;
      }
      rules.orient(from, to);
      const bool is_new =
          present.insert(graph.is_directed || from < to ? std::pair{from, to} : std::pair{to, from})
              .second;
      return (rules.differ && from == to) || (graph.is_simple && !is_new);
    });
  }

  const Format* format_;
  Place size_;
  std::size_t slot_;
  std::size_t first_;
  std::size_t length_;
  Orphans orphans_;
};

class Mender {
 public:
  explicit Mender(const Format& format) : format_{&format}, walk_{format} {}

  bool write_item(const Node& node, Datum& item) {
    for (std::size_t index = 0; index < item.parts.size(); ++index) {
      if (!write(node.children[index], item.parts[index])) {
        return false;
      }
    }
    return true;
  }

  std::string text;

 private:
  bool write_value(std::size_t slot, Datum& datum) {
    const Variable& variable = format_->variables[slot];
    const Interval range = walk_.range_for_writing(slot);
    const Integer wish =
        variable.is_string ? static_cast<Integer>(datum.text.size()) : datum.number;
    datum.number = range.nearest(wish);
    if (range.is_empty() || (variable.is_string && datum.number > wish)) {
      return false;
    }
    if (variable.is_string) {
      datum.text.resize(static_cast<std::size_t>(datum.number));
      spaced(text) += datum.text;
    } else {
      append_number(spaced(text), datum.number, variable.decimals);
    }
    walk_.put(slot, datum.number);
    walk_.add_to_sums(slot);
    return true;
  }

  void rank_permutation(const Node& loop, Datum& list, const Property& property) const {
    std::vector<Integer*> values;
    for (Datum& item : list.parts) {
      for (const Place& place : places_in(loop, item)) {
        values.insert(values.end(),
                      place.is_value() && place.node->slot == property.variables[0] ? 1 : 0,
                      &place.datum->number);
      }
    }
    std::ranges::stable_sort(values, {}, [](const Integer* value) { return *value; });
    Integer next = format_->variables[property.variables[0]].range.least;
    for (Integer* value : values) {
      *value = next++;
    }
  }

  bool write_loop(const Node& loop, Datum& list) {
    const auto held = static_cast<Integer>(list.parts.size());
    const Integer count = loop.kind == Node::Kind::loop ? walk_.evaluate(loop.count).least
                                                        : std::max<Integer>(held, 1);
    if (count < 0 || count > held) {
      return false;
    }
    list.parts.resize(static_cast<std::size_t>(count));
    if (const Property* permutation = property_with(*format_, loop, Property::Kind::permutation)) {
      rank_permutation(loop, list, *permutation);
    }
    walk_.enter(loop, count);
    for (Datum& item : list.parts) {
      if (!write_item(loop, item)) {
        return false;
      }
      walk_.next_item();
    }
    walk_.leave();
    text += loop.kind == Node::Kind::until && !loop.text.empty() ? loop.text + '\n' : "";
    return true;
  }

  bool write(const Node& node, Datum& datum) {
    if (node.kind == Node::Kind::value || node.is_joined) {
      return write_value(node.slot, datum);
    }
    if (node.kind == Node::Kind::choice) {
      return write_item(node.children[static_cast<std::size_t>(datum.number)], datum);
    }
    if (node.slot != no_slot) {
      return write_loop(node, datum);
    }
    node.kind == Node::Kind::literal ? spaced(text) += node.text : text += '\n';
    return true;
  }

  const Format* format_;
  Walk walk_;
};

}  // namespace

std::vector<Place> places_in(const Node& node, Datum& item) {
  std::vector<Place> places;
  add_places(node, item, places);
  return places;
}

void remove_positions(const Format& format, const Place& size, std::size_t first,
                      std::size_t length, Orphans orphans) {
  PositionRemover{format, size, first, length, orphans}.remove();
}

std::optional<std::string> mended_text(const Format& format, Datum& input) {
  Mender mender{format};
  return mender.write_item(format.layout, input) ? std::optional{std::move(mender.text)}
                                                 : std::nullopt;
}

}  // namespace quod::format
