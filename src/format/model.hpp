// The model of an input format. It serves generating, validating and shrinking.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "format/expression.hpp"

namespace quod::format {

/// The format cannot be used. The message names the line or the value, and the cause.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t no_slot = SIZE_MAX;

/// A piece of the layout. Tokens on one line have one space between them.
struct Node {
  enum class Kind : std::uint8_t {
    value,
    literal,
    line_end,
    group,   // The children, once.
    loop,    // The children, `count` times.
    until,   // The children, up to the line `text`, or to the end of the input if that is empty.
    choice,  // One of the children: the group whose literals fit the line.
  };

  Kind kind = Kind::group;
  /// A value's name or a literal. For a loop, the name of its cases or queries, if they have one.
  std::string text{};
  std::vector<Node> children{};
  /// A value's: how many loops its name has subscripts for.
  std::size_t subscripts = 0;
  /// A loop's index runs from `first` to `last`, as written.
  Integer first = 1;
  Expression last{};
  /// For a row that is written without spaces, which makes it a string.
  bool is_joined = false;

  // Binding fills in the rest.
  Expression count{};
  /// A value's variable; for a loop or a group, its number among them.
  std::size_t slot = no_slot;
  /// The properties that are checked when this node has been read.
  std::vector<std::size_t> properties{};
};

/// One place in the layout. Several may have one name.
struct Variable {
  std::string name;
  bool has_subscripts = false;
  /// The loops around it, from the outside, and the loop or kind of line that it is directly in.
  std::vector<std::size_t> loops{};
  std::size_t scope = 0;

  /// A string's value, in expressions, is its length.
  bool is_string = false;
  std::string alphabet{};
  /// If not empty, the only tokens allowed.
  std::vector<std::string> words{};
  int decimals = 0;
  /// The constraint that the alphabet or the words come from.
  std::size_t token_line = 0;

  /// What all its values lie in.
  Interval range{};
  /// Those that narrow it, whether or not it is their last variable.
  std::vector<std::size_t> relations{};
  /// Whether its range stays the same throughout its innermost loop.
  bool has_steady_range = true;
  /// It decides how long the input is, or how many vertices a graph has.
  bool is_size = false;
  /// The size that it is an index into, if it is one.
  std::size_t index_into = no_slot;
};

struct Loop {
  Integer first = 1;
  /// Bound; absent for `until`.
  std::optional<Expression> count{};
  Interval count_range{0, largest};
  /// Its items are whole tests, which a constraint takes one at a time.
  bool holds_cases = false;
};

struct Relation {
  Expression left;
  Comparison comparison = Comparison::at_most;
  Expression right;
  /// The variable after which it can be checked.
  std::size_t owner = 0;
  /// Its place in Format::constraints; none for one that only follows from others, to guide
  /// generating.
  std::size_t line = no_slot;
  /// It holds only where each loop, by its depth, has that index.
  std::vector<std::pair<std::size_t, Expression>> guards{};
  bool only_for_last_item = false;
  /// The owner stands alone on one side, and nothing on the other changes in its loop.
  bool is_plain_bound = false;
};

struct Sum {
  Expression term;
  std::size_t owner = 0;
  /// The loop at whose start it is 0; none for the whole input.
  std::size_t loop = no_slot;
};

/// What holds of whole lists of values.
struct Property {
  enum class Kind : std::uint8_t {
    distinct,
    ordered,
    permutation,
    graph,
    symmetric,
    prime,
    balanced,
    contains
  };

  Kind kind = Kind::distinct;
  std::vector<std::size_t> variables;
  std::size_t line = 0;
  /// Between neighbours, if ordered; of the count with 1, if it contains a character.
  Comparison comparison = Comparison::at_most;
  char character = 0;
  /// A graph's number of vertices.
  Expression size{};
  bool is_simple = false;
  bool is_connected = false;
  bool is_directed = false;
  bool is_acyclic = false;
};

struct Format {
  Node layout;
  /// In the notation.
  std::vector<std::string> constraints{};
  /// Lines that were not understood, and so are not enforced.
  std::vector<std::string> ignored{};
  /// What had to be assumed.
  std::vector<std::string> notes{};

  /// In the order of the input.
  std::vector<Variable> variables{};
  /// By Node::slot. The entries of groups are unused.
  std::vector<Loop> loops{};
  std::vector<Relation> relations{};
  std::vector<Sum> sums{};
  std::vector<Property> properties{};
};

/// An input, in the shape of its layout. A group, and each item of a loop, has a part for each
/// child.
struct Datum {
  /// A number, or which child a choice has.
  Integer number = 0;
  std::string text{};
  std::vector<Datum> parts{};
};

}  // namespace quod::format
