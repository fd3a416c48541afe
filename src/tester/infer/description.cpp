#include "tester/infer/description.hpp"

#include <algorithm>

#include "core/text/strings.hpp"

namespace quod::format {

namespace {

// Only their order matters. It was chosen by trying statements.
constexpr int contradiction = 9;
constexpr int surprise = 4;

using Names = std::span<const Mention* const>;

/// Statements mix N and n.
std::optional<Slot> slot_named(const std::string& name, Names names) {
  for (const bool is_exact : {true, false}) {
    for (Slot slot = 0; slot < names.size(); ++slot) {
      if (names[slot] != nullptr &&
          (is_exact ? names[slot]->name == name
                    : lower_case(names[slot]->name) == lower_case(name))) {
        return slot;
      }
    }
  }
  return std::nullopt;
}

int cost_of_count(const Count& count, const std::optional<StatedCount>& stated, Names names) {
  const std::optional<Count> wanted = stated ? count_for(*stated, names) : std::nullopt;
  if (wanted) {
    return *wanted == count ? 0 : contradiction;
  }
  if (count == Count{.slot = count.slot}) {
    return 1;
  }
  return count.slot && count == Count{.slot = count.slot, .offset = -1} ? 2 : surprise + 2;
}

int cost_of_dropping(const Mention& name) {
  if (!name.is_introduced) {
    return 0;
  }
  return name.is_bounded ? surprise + 2 : 2;
}

class LineMatcher {
 public:
  LineMatcher(const DescribedLine& line, Names earlier)
      : line_{&line}, known_{earlier.begin(), earlier.end()}, first_{earlier.size()} {}

  LineMatch match(const LineGroup& group, std::uint32_t words) {
    const LineShape& shape = group.lines.front();
    // "N integers" may stand one on a line.
    if (group.times && !line_->is_list && line_->row_at == 0 && !shape.row) {
      cost_ = 2 + cost_of_count(*group.times, line_->row, known_);
      take_singles(shape.singles, line_->names.size());
    } else {
      weigh_times(group.times);
      weigh_shape(shape);
    }
    for (Slot slot = first_; slot < known_.size(); ++slot) {
      if (known_[slot] != nullptr && known_[slot]->is_number && (words >> slot & 1U) != 0) {
        cost_ += 2 * contradiction;
      }
    }
    for (const Mention& name : line_->names) {
      if (std::ranges::count(known_, &name) == 0) {
        cost_ += cost_of_dropping(name);
      }
    }
    return {cost_, {known_.begin() + static_cast<std::ptrdiff_t>(first_), known_.end()}};
  }

 private:
  void weigh_times(const std::optional<Count>& times) {
    if (times.has_value() != line_->is_list) {
      cost_ += contradiction;
    } else if (times) {
      cost_ += cost_of_count(*times, line_->times, known_);
    }
  }

  [[nodiscard]] std::size_t introduced() const {
    return static_cast<std::size_t>(std::ranges::count_if(line_->names, &Mention::is_introduced));
  }

  /// They take the names before `end`.
  void take_singles(std::size_t count, std::size_t end) {
    for (std::size_t at = 0; at < count; ++at) {
      known_.push_back(at < end ? &line_->names[at] : nullptr);
      if (line_->width != count && at >= introduced() && introduced() > 0) {
        cost_ += at < end ? 1 : surprise;
      }
    }
  }

  void weigh_shape(const LineShape& shape) {
    const std::size_t names = line_->names.size();
    if (shape.row) {
      const std::size_t at = line_->row_at.value_or(shape.singles);
      take_singles(shape.singles, std::min(at, names));
      cost_ += cost_of_count(*shape.row, line_->row, known_) + (at == shape.singles ? 0 : surprise);
      known_.push_back(at < names ? &line_->names[at] : nullptr);
      if (!line_->row_at) {
        cost_ += line_->width > shape.singles ? contradiction : 2;
      }
      return;
    }
    take_singles(shape.singles, names);
    if (line_->row_at) {
      // Characters, and digits too, may stand without spaces.
      cost_ += shape.singles == *line_->row_at + 1 ? 2 : contradiction;
    } else if (line_->width > 0) {
      cost_ += line_->width == shape.singles ? 0 : contradiction - 2;
    } else if (introduced() == 0) {
      cost_ += static_cast<int>(shape.singles - std::min(shape.singles, names) + 1) *
               (line_->is_list ? 1 : 2) / 2;
    }
  }

  const DescribedLine* line_;
  std::vector<const Mention*> known_;
  Slot first_;
  int cost_ = 0;
};

}  // namespace

std::optional<Count> count_for(const StatedCount& stated, Names names) {
  Count count = stated.form;
  if (stated.name.empty()) {
    return count;
  }
  count.slot = slot_named(stated.name, names);
  // `nk` is a product.
  if (!count.slot && stated.name.size() == 2 && count.base == Count::Base::value) {
    count.base = Count::Base::product;
    return count_for({count, stated.name.substr(0, 1), stated.name.substr(1)}, names);
  }
  const std::optional<Slot> other = count.has_other() ? slot_named(stated.other, names) : 0;
  if (!count.slot || !other) {
    return std::nullopt;
  }
  count.other = *other;
  return count;
}

LineMatch match_line(const LineGroup& group, const DescribedLine& line, Names earlier,
                     std::uint32_t words) {
  if (!group.lines.empty()) {
    return LineMatcher{line, earlier}.match(group, words);
  }
  const int cost = line.is_list ? cost_of_count(*group.times, line.times, earlier) : contradiction;
  // Lines that all have the values that are named are no kinds of query.
  const bool is_plain_list = line.width > 1 && line.names.size() == line.width &&
                             std::ranges::all_of(line.names, &Mention::is_bounded) &&
                             std::ranges::all_of(group.kinds, [&](const auto& kind) {
                               return kind.second + 1 == line.width;
                             });
  return {.cost = cost + (line.width > 0 ? 2 : 0) + (is_plain_list ? 2 * contradiction : 0)};
}

int cost_of_skipping(const DescribedLine& line) {
  int cost = line.times || line.row ? surprise : 1;
  for (const Mention& name : line.names) {
    cost += cost_of_dropping(name);
  }
  return cost;
}

}  // namespace quod::format
