#include "format/notation/sentences.hpp"

#include <algorithm>
#include <set>

#include "core/text/lines.hpp"
#include "core/text/strings.hpp"
#include "core/text/text.hpp"
#include "format/notation/plain_notation.hpp"

namespace quod::format {

namespace {

using Rules = std::vector<std::string>;

/// A sentence as the words of it that carry meaning, and the formulas between them. Any word that
/// is in neither list makes it not understood, so a "not" or an "if" is never passed over.
class Sentence {
 public:
  Sentence(std::string_view line, const Binder& binder) : binder_{&binder} {
    static const std::set<std::string_view> fillers = words_in(
        "the of is are an it that guaranteed given in input inputs value values all each every and "
        "with by from to be will they these "
        "only english latin letter letters character characters element elements pairwise string "
        "strings sequence number numbers "
        "has have there vertices edges test case cases over across for satisfies holds either "
        "composed made up point points on "
        "appear appears occur occurs grid");
    static const std::set<std::string_view> keywords = words_in(
        "integer integers integral distinct different unique sorted increasing decreasing "
        "non-decreasing non-increasing strictly ascending "
        "permutation tree forest graph simple connected directed undirected acyclic dag no "
        "multiple self-loops loops multi-edges or "
        "even odd prime real decimals decimal places most least exactly one once contains contain "
        "consists consisting consist lowercase uppercase "
        "digit digits asterisks length between inclusive sum sums total exceed less more symmetric "
        "balanced");
    std::string rest = concat(' ', line, ' ');
    for (const auto& [phrase, plain] : {std::pair{" does not exceed ", " exceed "},
                                        {" doesn't exceed ", " exceed "},
                                        {" do not exceed ", " exceed "},
                                        {" at most ", " most "},
                                        {" at least ", " least "},
                                        {"ower case", "owercase"},
                                        {"ower-case", "owercase"},
                                        {"pper case", "ppercase"},
                                        {"pper-case", "ppercase"},
                                        {"self loops", "self-loops"},
                                        {" after the decimal point", " decimals"},
                                        {", inclusive", ""},
                                        {"(inclusive)", ""},
                                        {" is a ", " is "},
                                        {" are a ", " are "},
                                        {" form a ", " is "},
                                        {" forms a ", " is "}}) {
      rest = replaced(std::move(rest), phrase, plain);
    }
    for (std::string_view token : split_at(' ', rest)) {
      const std::string word = lower_case(token.substr(0, token.find_last_not_of(',') + 1));
      const bool is_word = word.size() > 1 && !binder.name_test()(token) &&
                           (fillers.contains(word) || keywords.contains(word));
      if (is_word || (!token.empty() && token.front() == '"')) {
        add_word(is_word ? word : std::string{token.substr(0, token.rfind('"') + 1)});
      } else if (!token.empty()) {
        add_formula_part(token);
      }
    }
  }

  [[nodiscard]] Rules rules(bool is_directed) const {
    if (has("sum") || has("sums") || has("total")) {
      return sum_rules();
    }
    if (has("graph") || has("tree") || has("forest") || has("dag") || has("no")) {
      return graph_rules(is_directed || has("directed") || has("dag"));
    }
    if (has("permutation")) {
      return permutation_rules();
    }
    Rules rules;
    // "`S` and `G` each appear exactly once" is about the one string or grid.
    if (const std::vector<Variable>& variables = binder_->format().variables;
        formulas_.empty() && (has("once") || has("one"))) {
      require(std::ranges::count(variables, true, &Variable::is_string) == 1);
      return containing(std::ranges::find(variables, true, &Variable::is_string)->name);
    }
    for (const Expression& subject : subjects()) {
      add_text_rules(subject, rules);
      add_value_rules(subject, rules);
    }
    if (has("distinct") || has("different") || has("unique")) {
      add_distinct_rules(rules);
    }
    // "All values are integers" is what the notation assumes.
    const bool only_says_integers = (has("integer") || has("integers") || has("integral")) &&
                                    formulas_.size() <= 1 && !has("or") && !has("multiple");
    require(!rules.empty() || only_says_integers);
    return rules;
  }

 private:
  static std::set<std::string_view> words_in(std::string_view text) {
    const std::vector<std::string_view> words = split_at(' ', text);
    return {words.begin(), words.end()};
  }

  static void require(bool holds) {
    if (!holds) {
      throw NotUnderstood{};
    }
  }

  void add_word(std::string word) {
    if (word.starts_with('"')) {
      require(word.size() > 2);
      quoted_.push_back(word.substr(1, word.size() - 2));
    }
    // In "S and T consist of", the names are one list.
    const bool joins_names =
        word == "and" && words_since_formula_ == 0 && formulas_.size() == 1 && !has("between");
    words_since_formula_ += joins_names ? 0 : 1;
    if (joins_names) {
      formulas_.back() += formulas_.back().ends_with(',') ? "" : ",";
    }
    words_.push_back(std::move(word));
  }

  void add_formula_part(std::string_view token) {
    if (formulas_.empty() || words_since_formula_ > 0) {
      formulas_.emplace_back();
    }
    append(formulas_.back(), formulas_.back().empty() ? "" : " ", token);
    words_since_formula_ = 0;
  }

  [[nodiscard]] bool has(std::string_view word) const {
    return std::ranges::count(words_, word) > 0;
  }

  [[nodiscard]] std::string formula(std::size_t index) const {
    require(index < formulas_.size());
    const std::string& text = formulas_[index];
    return text.substr(0, text.find_last_not_of(',') + 1);
  }

  [[nodiscard]] std::string expression(std::size_t index) const {
    return to_text(parse_expression(formula(index), binder_->name_test()));
  }

  /// The names that it speaks of; `a_1, ..., a_N` is one.
  [[nodiscard]] std::vector<Expression> subjects() const {
    if (formulas_.empty()) {
      return {};
    }
    std::string list = replaced(replaced(formula(0), " ...", "..."), ",...", "");
    list = list.starts_with('(') && list.ends_with(')') ? list.substr(1, list.size() - 2) : list;
    require(list.find_first_of("<=>") == std::string::npos);
    std::vector<Expression> names = parse_chain(list + "=0", binder_->name_test()).terms.front();
    if (formula(0).find("...") != std::string::npos) {
      require(!names.empty() && names.front().name == names.back().name);
      names = {{.kind = Expression::Kind::name, .name = names.front().name}};
    }
    for (const Expression& name : names) {
      (void)binder_->variables_named(name);
    }
    return names;
  }

  /// "between 1 and N", "1 or more N or less", "at most N" or "N", from the second formula on.
  [[nodiscard]] std::string limits_for(const std::string& value) const {
    if (formulas_.size() == 3 && (has("between") || has("from") || (has("more") && has("less")) ||
                                  (has("least") && has("most")))) {
      return concat(expression(1), " <= ", value, " <= ", expression(2));
    }
    require(formulas_.size() == 2 && !has("between") && (!has("less") || has("or")) &&
            (!has("more") || has("or")));
    const bool is_lower = has("least") || has("more");
    return concat(
        value,
        has("most") || has("exceed") || has("less") ? " <= " : concat(is_lower ? " >" : " ", "= "),
        expression(1));
  }

  [[nodiscard]] Rules sum_rules() const {
    Rules rules;
    // The notation's own `sum of N <= X` is a single formula.
    const std::size_t sign = formula(0).find_first_of("<=>");
    const Chain terms = parse_chain(formula(0).substr(0, sign) + "=0", binder_->name_test());
    require(sign == std::string::npos || formulas_.size() == 1);
    for (const Expression& term : terms.terms.front()) {
      const std::string value =
          has("length") || has("strings") ? concat('|', to_text(term), '|') : to_text(term);
      const std::string limit =
          sign == std::string::npos
              ? limits_for(value)
              : to_text(parse_chain(value + formula(0).substr(sign), binder_->name_test()));
      rules.push_back(
          concat("sum of ", limit, has("cases") || has("input") ? " over all cases" : ""));
    }
    return rules;
  }

  [[nodiscard]] Rules graph_rules(bool is_directed) const {
    const std::optional<EdgeList> found = find_edges(binder_->format());
    const bool names_ends = !formulas_.empty() && formula(0).starts_with('(');
    require((found || (names_ends && formulas_.size() == 2)) &&
            formulas_.size() <= (names_ends ? 2U : 1U) && !has("contains") && !has("exactly"));
    const std::vector<Expression> named = names_ends ? subjects() : std::vector<Expression>{};
    require(!names_ends || named.size() == 2);
    const std::string ends =
        names_ends ? concat('(', named[0].name, ", ", named[1].name, ')') : found->ends;
    const std::string vertices = formulas_.size() > (names_ends ? 1U : 0U)
                                     ? expression(formulas_.size() - 1)
                                     : found->vertices;
    const bool has_no_loops = has("no") && (has("self-loops") || has("loops"));
    const bool has_no_twins = has("no") && (has("multiple") || has("multi-edges"));
    require(has("no") == (has_no_loops || has_no_twins) &&
            (has("no") || (!has("or") && !has("loops") && !has("self-loops") && !has("multiple"))));
    if (has_no_loops != has_no_twins && !has("connected")) {
      return {has_no_twins ? ends + " is distinct"
                           : replaced(ends.substr(1, ends.size() - 2), ", ", "_i != ") + "_i"};
    }
    require(!vertices.empty() && has_no_loops == has_no_twins);
    if (has("tree") || has("forest")) {
      return {concat(ends, " is a ", has("tree") ? "tree" : "forest", " on ", vertices)};
    }
    return {
        concat(ends, " is a ", graph_adjectives(has_no_loops, is_directed), "graph on ", vertices)};
  }

  [[nodiscard]] std::string graph_adjectives(bool is_simple, bool is_directed) const {
    return concat(has("simple") || is_simple ? "simple " : "", has("connected") ? "connected " : "",
                  is_directed && !has("undirected") ? "directed " : "",
                  has("acyclic") || has("dag") ? "acyclic " : "");
  }

  [[nodiscard]] Rules permutation_rules() const {
    std::string values = formulas_.size() == 3 ? concat(formula(1), "..", formula(2)) : formula(1);
    std::erase(values, ' ');
    if (values.size() > 2 && (values.starts_with('(') || values.starts_with('{'))) {
      values = values.substr(1, values.size() - 2);
    }
    const std::size_t dots = values.rfind("..");
    require(dots != std::string::npos && formulas_.size() <= 3);
    const std::string first = values.substr(0, values.find_first_of(",."));
    const std::string last =
        values.substr(std::min(values.find_first_not_of(",.", dots), values.size()));
    Rules rules;
    for (const Expression& subject : subjects()) {
      rules.push_back(concat(subject.name, " is a permutation of ",
                             to_text(parse_expression(first, binder_->name_test())), "..",
                             to_text(parse_expression(last, binder_->name_test()))));
    }
    return rules;
  }

  [[nodiscard]] Rules containing(const std::string& name) const {
    require(!quoted_.empty() && has("exactly") != has("least") && formulas_.size() <= 1 &&
            !has("or"));
    Rules rules;
    for (const std::string& character : quoted_) {
      rules.push_back(concat(name, " contains ", has("exactly") ? "exactly" : "at least", " one \"",
                             character, '"'));
    }
    return rules;
  }

  void add_text_rules(const Expression& subject, Rules& rules) const {
    const Variable& variable =
        binder_->format().variables[binder_->variables_named(subject).front()];
    if (has("once") || ((has("contains") || has("contain")) && has("one"))) {
      std::ranges::move(containing(subject.name), std::back_inserter(rules));
      return;
    }
    require(!has("one") || has("of"));
    Rules kinds;
    for (const auto& [word, kind] : {std::pair{"lowercase", "lowercase letters"},
                                     {"uppercase", "uppercase letters"},
                                     {"digits", "digits"},
                                     {"digit", "digits"},
                                     {"asterisks", "\"*\""}}) {
      kinds.insert(kinds.end(), has(word) && !has("decimals") ? 1 : 0, kind);
    }
    const bool is_sequence =
        has("consists") || has("consisting") || has("consist") || has("string") || has("strings") ||
        has("character") || has("contains") || has("composed") || has("made") || variable.is_string;
    if (!is_sequence && kinds.empty() && !quoted_.empty()) {
      rules.push_back(concat(to_text(subject), " is one of \"", joined(quoted_, "\" \""), '"'));
      return;
    }
    kinds.insert(kinds.end(), quoted_.empty() ? 0 : 1, concat('"', joined(quoted_, ""), '"'));
    const bool lists_digits = is_sequence && !has("length") && formulas_.size() > 1;
    if (lists_digits) {
      std::string digits;
      for (std::size_t index = 1; index < formulas_.size(); ++index) {
        digits += replaced(formula(index), ", ", "");
      }
      require(digits.size() <= formulas_.size() && std::ranges::none_of(digits, is_letter) &&
              !has("between") && !has("from"));
      kinds.push_back(concat('"', digits, '"'));
    }
    if (!kinds.empty()) {
      rules.push_back(concat(subject.name, " consists of ", joined(kinds, " and ")));
    }
    if (has("length") || (!kinds.empty() && !is_sequence)) {
      const std::string length = concat('|', to_text(subject), '|');
      rules.push_back(has("length") ? limits_for(length) : length + " = 1");
    }
  }

  void add_value_rules(const Expression& subject, Rules& rules) const {
    const std::string name = to_text(subject);
    const std::size_t before = rules.size();
    for (const std::string_view word :
         {"even", "odd", "prime", "symmetric", "balanced", "non-increasing", "decreasing"}) {
      rules.insert(rules.end(), has(word) ? 1 : 0, concat(name, " is ", word));
    }
    if (has("sorted") || has("non-decreasing") || has("increasing") || has("ascending")) {
      require(rules.size() == before);
      rules.push_back(name + (has("strictly") || (has("increasing") && !has("sorted"))
                                  ? " is increasing"
                                  : " is sorted"));
    }
    if (has("real") || has("decimals") || has("decimal")) {
      require(formulas_.size() == 2);
      rules.push_back(concat(name, " is a real with ", expression(1), " decimals"));
    } else if (has("multiple")) {
      rules.push_back(concat(name, "%(", expression(1), ") = 0"));
    } else if (formulas_.size() > 1 && !has("length") &&
               (rules.empty() || !rules.back().starts_with(subject.name + " consists"))) {
      const bool lists_values = has("one") || (has("or") && !has("less") && !has("more"));
      std::string values;
      for (std::size_t index = 1; index < formulas_.size(); ++index) {
        append(values, ' ', replaced(formula(index), ",", ""));
      }
      rules.push_back(lists_values ? concat(name, " is one of", values) : limits_for(name));
    }
  }

  void add_distinct_rules(Rules& rules) const {
    const std::vector<Variable>& variables = binder_->format().variables;
    std::vector<Expression> names = subjects();
    const bool is_tuple = has("points") || (!formulas_.empty() && formula(0).starts_with('(') &&
                                            formula(0).find("...") == std::string::npos);
    Rules listed;
    std::ranges::transform(names, std::back_inserter(listed), &Expression::name);
    if (has("points")) {
      listed = {"x", "y"};
      require(binder_->name_test()("x") && binder_->name_test()("y") && !binder_->name_test()("z"));
    }
    if (is_tuple || listed.size() == 1) {
      rules.push_back(is_tuple ? concat('(', joined(listed, ", "), ") is distinct")
                               : listed[0] + " is distinct");
      return;
    }
    // Single values differ from each other. For several lists it is not clear what is meant.
    require(names.size() > 1 && std::ranges::none_of(names, [&](const Expression& name) {
              return variables[binder_->variables_named(name).front()].has_subscripts;
            }));
    for (std::size_t second = 1; second < names.size(); ++second) {
      for (std::size_t first = 0; first < second; ++first) {
        rules.push_back(concat(to_text(names[first]), " != ", to_text(names[second])));
      }
    }
  }

  const Binder* binder_;
  std::vector<std::string> words_;
  std::vector<std::string> formulas_;
  std::vector<std::string> quoted_;
  std::size_t words_since_formula_ = 0;
};

/// A line may hold several: `1 <= N <= 9, 0 <= x, y < N and x != y`.
Rules formulas_in(std::string_view line, const Binder& binder) {
  Rules rules;
  int depth = 0;
  std::size_t start = 0;
  std::size_t signs = 0;
  const auto is_sign = [](char byte) { return byte == '<' || byte == '>'; };
  for (std::size_t at = 0; at < line.size(); ++at) {
    depth += static_cast<int>(line[at] == '(' || line[at] == '{') -
             static_cast<int>(line[at] == ')' || line[at] == '}');
    signs += is_sign(line[at]) ? 1 : 0;
    const std::string_view rest = line.substr(at);
    const std::string_view next = trimmed(rest.substr(1));
    // After a comma, a name may go on with a list, but a number starts anew.
    const bool starts_anew = line[at] == ',' && signs > 0 && std::ranges::any_of(next, is_sign) &&
                             (is_digit(next.front()) || next.front() == '-' ||
                              (signs > 1 && line.find("...") == std::string_view::npos));
    if (depth == 0 && (starts_anew || rest.starts_with(" and "))) {
      std::ranges::move(formula_in_notation(line.substr(start, at - start), binder),
                        std::back_inserter(rules));
      start = at + (starts_anew ? 1 : 5);
      at = start - 1;
      signs = 0;
    }
  }
  std::ranges::move(formula_in_notation(line.substr(start), binder), std::back_inserter(rules));
  return rules;
}

}  // namespace

std::vector<std::string> in_notation(std::string_view line, const Binder& binder,
                                     bool is_directed) {
  line = trimmed(line.substr(line.starts_with("- ") || line.starts_with("* ") ? 2 : 0));
  line.remove_suffix((line.ends_with('.') && !line.ends_with("..")) || line.ends_with(';') ||
                             line.ends_with(',')
                         ? 1
                         : 0);
  for (const std::string_view opening :
       {"i != j implies ", "If i != j, then ", "If i != j, ", "It is guaranteed that "}) {
    line.remove_prefix(line.starts_with(opening) ? opening.size() : 0);
  }
  for (const std::string_view closing : {" if i != j", " for i != j", " for all i", " holds"}) {
    line.remove_suffix(line.ends_with(closing) ? closing.size() : 0);
  }
  const bool is_formula = (line.find_first_of("<=>") != std::string_view::npos ||
                           line.find(" in {") != std::string_view::npos) &&
                          !line.starts_with("sum of ") &&
                          line.find(" consists of ") == std::string_view::npos &&
                          line.find(" contains ") == std::string_view::npos &&
                          line.find(" is ") == std::string_view::npos;
  return is_formula ? formulas_in(line, binder) : Sentence{line, binder}.rules(is_directed);
}

}  // namespace quod::format
