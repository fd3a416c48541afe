#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "catalog/decoded_source.hpp"
#include "core/contract/certificate_codec.hpp"
#include "core/contract/entry.hpp"

namespace quod::web {

/// A request about one problem.
struct Call {
  const Entry* entry = nullptr;
  const Value* fields = nullptr;
  std::string_view input;
  Options options;
  Budget budget;
  Scanner::Warn warn;

  [[nodiscard]] std::string_view slug() const { return entry->facts().slug; }

  template <typename Type>
  [[nodiscard]] Type get(std::string_view name, Type otherwise = {}) const {
    std::optional<Type> value;
    FieldDecoder{fields}(name, value);
    return value.value_or(std::move(otherwise));
  }

  /// What `read` makes of the first dataset.
  auto first(const auto& read) const {
    TextSource source{input, "input"};
    DecodedSource decoded{source};
    Scanner in{decoded, Rules::tolerant, warn};
    FrameReader frame{in, entry->framing()};
    frame.begin_dataset();
    auto dataset = read(in);
    frame.end_dataset();
    if (entry->framing().holds_many() && !in.at_end()) {
      in.warn_at(in.next_place(), "there are more boards, and only the first is shown");
    }
    return dataset;
  }

  /// The same through the catalog, which also knows SGF.
  [[nodiscard]] std::unique_ptr<Dataset> first_dataset() const;
};

/// The cells of a puzzle in quod's own spelling, for the editor.
void describe_board(const Call& call, FieldEncoder& reply);

/// Plays the visitor's steps, and gives a hint from there if one is wanted.
void play(const Call& call, FieldEncoder& reply);

}  // namespace quod::web
