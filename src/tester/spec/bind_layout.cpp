// Numbers the variables and lists of a layout.
#include <algorithm>

#include "core/text/text.hpp"
#include "tester/spec/binding.hpp"
#include "tester/spec/notation/notation.hpp"

namespace quod::format {

namespace {

class LayoutBinder {
 public:
  LayoutBinder(Schema& schema, const DeclareToken& declare)
      : schema_{&schema}, declare_{&declare} {}

  void bind() {
    schema_->lists.push_back(
        {.path = {ListId::root}, .count = Term{Integer{1}}, .count_range = {1, 1}});
    Steps steps = steps_of(schema_->spec.layout, {});
    schema_->lists[ListId::root].steps = std::move(steps);
    schema_->lists[ListId::root].end = schema_->variables.next_id();
  }

 private:
  struct Context {
    ListId list = ListId::root;
    std::size_t scope = 0;
    bool is_in_branch = false;
  };

  VariableId add_variable(Variable variable, Context context) {
    const VariableId id = schema_->variables.next_id();
    List& list = schema_->lists[context.list];
    variable.list = context.list;
    variable.column = list.variables.size();
    variable.scope = context.scope;
    variable.is_in_branch = context.is_in_branch;
    list.variables.push_back(id);
    schema_->variables.push_back(std::move(variable));
    (*declare_)(id);
    return id;
  }

  template <typename Bind>
  auto bound_here(Context context, const std::string& what, const Bind& bind) {
    SiteBinder binder{
        *schema_,
        no_spellings_,
        {.end = schema_->variables.next_id(), .list = context.list, .scope = context.scope}};
    try {
      return bind(binder);
    } catch (const NotUnderstood&) {  // NOLINT(bugprone-empty-catch): one message serves both.
    } catch (const NotAtSite&) {      // NOLINT(bugprone-empty-catch)
    }
    throw FormatError{concat(' ', what, " is not among the values that come before it")};
  }

  Term count_of(Integer first, const Expression& last, Context context) {
    return bound_here(context, concat("the length of a list, `", to_text(last), "`,"),
                      [&](SiteBinder& binder) { return binder.term(shifted(last, 1 - first)); });
  }

  ListId add_list(List list, const Layout& body, Context context) {
    const ListId id = schema_->lists.next_id();
    List& parent = schema_->lists[context.list];
    list.path = parent.path;
    list.path.push_back(id);
    list.column = parent.lists.size();
    list.start = schema_->variables.next_id();
    parent.lists.push_back(id);
    schema_->lists.push_back(std::move(list));
    Steps steps = steps_of(body, {.list = id, .scope = ++scopes_});
    schema_->lists[id].steps = std::move(steps);
    schema_->lists[id].end = schema_->variables.next_id();
    return id;
  }

  VariableId add_joined_row(const JoinedRow& row, Context context) {
    Term length = count_of(row.first, row.last, context);
    const VariableId id =
        add_variable({.name = row.value.name, .has_subscripts = true, .token = Text{}}, context);
    schema_->rules.push_back(
        {.condition = {Test{{id}, Comparison::equal, std::move(length)}}, .owner = id});
    schema_->variables[id].checks.push_back(static_cast<RuleId>(schema_->rules.size() - 1));
    return id;
  }

  Branch add_branch(Variable selector, const std::vector<Layout>& ways, Context context) {
    selector.range = {0, static_cast<Integer>(ways.size()) - 1};
    Branch branch{.selector = add_variable(std::move(selector), context)};
    for (const Layout& way : ways) {
      branch.ways.push_back(
          steps_of(way, {.list = context.list, .scope = ++scopes_, .is_in_branch = true}));
    }
    branch.end = schema_->variables.next_id();
    return branch;
  }

  Branch add_choice(const Choice& choice, Context context) {
    Selector selector;
    for (const Layout& kind : choice.kinds) {
      const auto mark = std::ranges::find_if(
          kind, [](const Part& part) { return std::holds_alternative<Literal>(part.what); });
      selector.marks.push_back(mark != kind.end() ? std::get<Literal>(mark->what).text : "");
    }
    return add_branch({.name = choice.name, .token = std::move(selector)}, choice.kinds, context);
  }

  Branch add_if(const If& part, Context context) {
    Condition condition =
        bound_here(context, concat("a name in `", to_text(part.condition), '`'),
                   [&](SiteBinder& binder) { return binder.condition(part.condition); });
    Branch branch = add_branch({.name = "", .token = Selector{}}, {{}, part.body}, context);
    branch.condition = std::move(condition);
    return branch;
  }

  Step step_of(const Part& part, Context context) {
    return std::visit(
        Overloaded{[&](const Value& value) {
                     return Step{add_variable(
                         {.name = value.name, .has_subscripts = value.subscripts > 0}, context)};
                   },
                   [&](const JoinedRow& row) { return Step{add_joined_row(row, context)}; },
                   [&](const Repeat& repeat) {
                     const bool holds_cases =
                         !repeat.name.empty() &&
                         !std::holds_alternative<Choice>(repeat.body.front().what);
                     return Step{add_list({.first = repeat.first,
                                           .count = count_of(repeat.first, repeat.last, context),
                                           .holds_cases = holds_cases},
                                          repeat.body, context)};
                   },
                   [&](const Until& until) {
                     return Step{add_list({.closing = until.closing, .holds_cases = true},
                                          until.body, context)};
                   },
                   [&](const Choice& choice) { return Step{add_choice(choice, context)}; },
                   [&](const If& branch) { return Step{add_if(branch, context)}; },
                   [](const Literal& literal) { return Step{literal}; },
                   [](const LineEnd& end) { return Step{end}; }},
        part.what);
  }

  Steps steps_of(const Layout& layout, Context context) {
    Steps steps;
    for (const Part& part : layout) {
      steps.push_back(step_of(part, context));
    }
    return steps;
  }

  Schema* schema_;
  const DeclareToken* declare_;
  Spellings no_spellings_;
  std::size_t scopes_ = 0;
};

}  // namespace

void bind_layout(Schema& schema, const DeclareToken& declare) {
  LayoutBinder{schema, declare}.bind();
}

}  // namespace quod::format
