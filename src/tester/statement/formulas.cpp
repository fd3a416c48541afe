// From the ways in which statements write a comparison to the notation's.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/statement/phrases.hpp"
#include "tester/statement/text/pattern.hpp"
#include "tester/statement/text/plain_notation.hpp"

namespace quod::format {

namespace {

constexpr std::string_view comparing_signs = "[<>=]+|!=| in ";

/// Each starts with the comma or semicolon before it.
std::vector<std::string> pieces_of(std::string_view formula) {
  std::vector<std::string> pieces{","};
  int depth = 0;
  bool is_quoted = false;
  for (const char byte : formula) {
    is_quoted = is_quoted != (byte == '"');
    if (!is_quoted) {
      depth += static_cast<int>(byte == '(' || byte == '{' || byte == '[') -
               static_cast<int>(byte == ')' || byte == '}' || byte == ']');
    }
    if (depth == 0 && !is_quoted && (byte == ',' || byte == ';')) {
      pieces.emplace_back();
    }
    pieces.back() += byte;
  }
  return pieces;
}

/// `1 <= n` goes on with `, m <= 9`, but `1 <= n <= m` does not with `, n != k`.
bool goes_on(const std::string& chain, const std::string& piece, bool is_last) {
  const std::size_t signs = find_all(chain, comparing_signs).size();
  if (!has(piece, comparing_signs)) {
    // After `d > 0` or `1 <= l <= n`, a name starts the list of the next chain.
    const bool is_whole = signs > 1 || has(chain, R"([A-Za-z].*[<>=] ?-?\d[^A-Za-z]*$)");
    return is_last || !is_whole || !has(piece, "[A-Za-z]") || has(chain, R"(\.\.)");
  }
  if (signs == 0) {
    return true;
  }
  const std::optional<Match> first = find(piece, R"(^, ?(\|?[A-Za-z][^<>=!]*?) ?<)");
  if (!first || has(piece, R"(_\{?i[^<]*$)") || !has(chain, R"([<,]=? ?\|?[A-Za-z][^<>=]*$)")) {
    return false;
  }
  // `l <= a, b <= r` has no number at either end, and `n <= m, k <= 9` is two chains.
  if (!has(chain, R"(^ ?[-\d(])") && (signs > 1 || !has(piece, R"(^[^<]*<=? ?[A-Za-z]\w*$)"))) {
    return false;
  }
  const bool is_repeated =
      has(chain, concat(R"((^|[ ,=<]))", literally(first->groups[1]), "($|[ ,<])"));
  return !is_repeated && (signs == 1 || find_all(piece, comparing_signs).size() == 1);
}

/// `1 <= i <= n` and `i != j` only say which items are meant. To leave them out is to mean all.
/// They bound something only if the input has an i.
bool is_about_indices(const std::string& chain) {
  return (has(chain, R"((^|[<=>,] ?)[ij]( ?[<=>,!]| in |$))") && !has(chain, R"([_\[])")) ||
         has(chain, R"(^[01] ?<= ?j ?<=? ?[A-Za-z]_i$|^i in \[1, ?\w\]$)");
}

std::string in_notation(std::string chain) {
  chain = rewritten(std::move(chain),
                    R"(sum ?(?:[_^](?:\{[^}]*\}|\w) ?)+([|({A-Za-z])|sum (?:of )?)", "sum of \\1");
  chain = rewritten(std::move(chain), R"(sum of ?\{((?:[^{}]|\{[^{}]*\})*)\})", "sum of \\1");
  chain = rewritten(std::move(chain), R"(product of ?(?:[_^](?:\{[^}]*\}|\w) ?)+)", "product of ");
  chain = rewritten(std::move(chain), R"((\|?[A-Za-z]+)_[01](\|?) ?\+[^<>=]*\.\.\.[^<>=]*)",
                    "sum of \\1_i\\2 ");
  chain = rewritten(std::move(chain), R"(([A-Za-z]+)_[01] ?\*[^<>=]*\.\.\.[^<>=]*)",
                    "product of \\1_i ");
  chain = rewritten(std::move(chain), R"(\{ ?(min|max|gcd) ?\})", "\\1");
  chain =
      rewritten(std::move(chain), R"((min|max) ?\{ ?(\((?:[^{}]|\{[^{}]*\})*\)) ?\})", "\\1\\2");
  chain = rewritten(std::move(chain), R"((\w\S*) in (\[)([^,]*),(.*)\)$)", "\\3 <= \\1 < \\4");
  chain = rewritten(std::move(chain), R"(^(\w+)_i ?!= ?\w+_j or (\w+)_i ?!= ?\w+_j$)",
                    "(\\1_i, \\2_i) != (\\1_j, \\2_j)");
  chain = rewritten(std::move(chain), R"((min|max) ?\{((?:[^{}]|\{[^{}]*\})*)\})", "\\1(\\2)");
  chain = rewritten(std::move(chain), R"(\b([A-Za-z])\(i\))", "\\1_i");
  chain = rewritten(std::move(chain), R"(^\|([A-Za-z])_1\| ?=[^<>]*\.\.\. ?= ?\|\w+\|$)",
                    "|\\1_i| = |\\1_{i+1}|");
  chain = rewritten(std::move(chain), R"(^(\S+) in \{ ?(\d) ?- ?(\d) ?\}$)", "\\2 <= \\1 <= \\3");
  chain = rewritten(std::move(chain), R"(([\w}]) ?\.\.\. ?(<=?))", "\\1 \\2 ... \\2");
  chain = rewritten(std::move(chain), R"((<=?) ?\.\.\. ?([A-Za-z]))", "\\1 ... \\1 \\2");
  chain = rewritten(std::move(chain), R"(^([^<>!]*<=?)([^<>!]*)!=([^<>!]*)(<[^<>!]*)$)",
                    "\\1\\2,\\3\\4 and \\2!=\\3");
  if (const std::optional<Match> either =
          find(chain, R"re(^(\w+_\S+?) ?= ?(\d|"[^"]") or (\S+?) ?= ?(\d|"[^"]")$)re");
      either && either->groups[1] == either->groups[3]) {
    return either->filled("\\1 in {\\2, \\4}");
  }
  chain = rewritten(std::move(chain), R"((\d) ?x ?(\d))", "\\1*\\2");
  if (const std::optional<Match> ends =
          find(chain, R"(^\((\w+)_i, ?(\w+)_i\) ?!= ?\((\w+)_j, ?(\w+)_j\)$)");
      ends && ends->groups[1] != ends->groups[3]) {
    return ends->filled(ends->groups[1] == ends->groups[4]
                            ? R"({\1, \2} is distinct)"
                            : R"((\1, \2, \3, \4) are distinct together in pairs)");
  }
  if (const std::optional<Match> pairs =
          find(chain, R"(^\(([^()]*_i[^()]*)\) ?!= ?\([^()]*_j\)$)")) {
    return concat('(', rewritten(pairs->groups[1], "_i", ""), ") is distinct");
  }
  if (has(chain, R"(^\{[^{}]*_i\} ?!= ?\{[^{}]*_j\}$)")) {
    return "$graph single";
  }
  chain = rewritten(std::move(chain), R"(^\(([^(),]*),([^(),]*)\) ?!= ?\(([^(),]*),([^(),]*)\)$)",
                    "\\1 != \\3 or \\2 != \\4");
  return rewritten(std::move(chain), R"(^([A-Za-z][^<>=!]*)= ?(-?\d+(?:, ?-?\d+)+)$)",
                   "\\1 in {\\2}");
}

}  // namespace

std::vector<std::string> rules_in_formula(std::string formula) {
  formula = rewritten(std::move(formula), R"(, ?,)", ";");
  formula = rewritten(std::move(formula), R"(^(.*?) ?\\(?:to|rightarrow) ?(.*[<>=].*))",
                      "if \\1 then \\2");
  formula = rewritten(std::move(formula), R"(^\{([^{}]*<(?:[^{}]|\{[^{}]*\})*)\}$)", "\\1");
  formula = rewritten(std::move(formula), R"(, ?([<>])|([<=]) ?,)", " \\1\\2");
  // The items of a list, run together.
  formula = rewritten(std::move(formula), R"((<=? ?[\d^{}*]+) (-?\d+ ?<))", "\\1; \\2");
  if (const std::optional<Match> rule = find(formula, "^if (.*) then (.*)$")) {
    std::vector<std::string> conditions = rules_in_formula(rule->groups[1]);
    const std::string indices = conditions.size() == 1 ? conditions.front() : "";
    std::erase_if(conditions,
                  [](const std::string& condition) { return condition.starts_with("$index "); });
    std::vector<std::string> consequences = rules_in_formula(rule->groups[2]);
    for (std::string& consequence : consequences) {
      if (!conditions.empty()) {
        consequence = concat("if ", joined(conditions, " and "), " then ", consequence);
      } else if (!indices.empty() && !has(consequence, R"(\$| is )")) {
        consequence = concat(consequence, " || $some ", indices.substr(indices.find(' ') + 1),
                             " then ", consequence);
      }
    }
    return consequences;
  }
  std::vector<std::string> chains;
  const std::vector<std::string> pieces = pieces_of(formula);
  for (const std::string& piece : pieces) {
    if (!chains.empty() && piece.starts_with(',') &&
        goes_on(chains.back(), piece, &piece == &pieces.back())) {
      chains.back() += piece;
    } else {
      chains.push_back(piece.substr(1));
    }
  }
  std::vector<std::string> rules;
  for (const std::string& chain : chains) {
    const std::string text{trimmed(chain)};
    // `(= 131072)` spells out the number before it.
    if (!text.starts_with('=') && !text.empty()) {
      rules.push_back((is_about_indices(text) ? "$index " : "") + in_notation(text));
    }
  }
  return rules;
}

}  // namespace quod::format
