// Polygon: problem.xml names everything.
#include <algorithm>
#include <map>
#include <pugixml.hpp>

#include "core/text/numbers.hpp"
#include "tester/documents/documents.hpp"
#include "tester/layouts/layouts.hpp"
#include "tester/toolchain/shell_words.hpp"

namespace quod::tester {

namespace fs = std::filesystem;

namespace {

[[noreturn]] void refuse_xml(const fs::path& folder, std::string_view text, std::ptrdiff_t offset,
                             const std::string& cause) {
  const std::string_view before =
      text.substr(0, static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)));
  throw UsageError{concat(printable((folder / "problem.xml").string()), ':',
                          std::ranges::count(before, '\n') + 1, ": ", cause)};
}

class PolygonReader {
 public:
  PolygonReader(fs::path folder, std::string_view text, pugi::xml_node problem, Parts& parts)
      : folder_{std::move(folder)}, text_{text}, problem_{problem}, parts_{&parts} {}

  void read() {
    const pugi::xml_node judging = problem_.child("judging");
    const pugi::xml_node named = judging.find_child_by_attribute("testset", "name", "tests");
    const pugi::xml_node testset = named.empty() ? judging.child("testset") : named;
    if (testset.empty()) {
      refuse(problem_, "expected <problem> to hold <judging> with a <testset>");
    }
    if (judging.attribute("run-count").as_int() > 1) {
      refuse(judging, "quod cannot judge a problem that runs each solution twice");
    }
    parts_->layout = Layout::polygon;
    parts_->layout_name = "Polygon";
    parts_->title = problem_.child("names").child("name").attribute("value").value();
    parts_->has_all_tests = true;
    parts_->time_limit = seconds_from(number_in(testset, "time-limit"), 1e-3);
    parts_->memory_limit_bytes =
        bytes_from_mib(number_in(testset, "memory-limit").value_or(0) / (1U << 20U));
    parts_->input_file = stream_file(judging, "input-file", "stdin");
    parts_->output_file = stream_file(judging, "output-file", "stdout");
    parts_->context.include_folders.push_back(folder_ / "files");
    const fs::path statement =
        folder_ / problem_.child("statements")
                      .find_child_by_attribute("statement", "type", "application/x-tex")
                      .attribute("path")
                      .value();
    parts_->statement = is_file(statement) ? statement : "";
    read_assets(problem_.child("assets"));
    int number = 0;
    for (const pugi::xml_node test : testset.child("tests").children("test")) {
      read_test(testset, test, ++number);
    }
    read_scores(testset);
  }

 private:
  [[noreturn]] void refuse(pugi::xml_node place, const std::string& cause) const {
    refuse_xml(folder_, text_, place.offset_debug(), cause);
  }

  static std::string stream_file(pugi::xml_node judging, const char* attribute,
                                 std::string_view standard) {
    const std::string name = fs::path{judging.attribute(attribute).value()}.filename();
    return name == standard ? "" : name;
  }

  std::optional<double> number_in(pugi::xml_node node, const char* name) const {
    constexpr double largest = 1e12;
    const std::optional<double> value = parse_real(node.child_value(name));
    if (!node.child(name).empty() && !(value >= 0 && value <= largest)) {
      refuse(node.child(name), concat("expected a number in <", name, ">, found ",
                                      in_quotes(node.child_value(name))));
    }
    return value;
  }

  [[nodiscard]] std::optional<Part> part_in(pugi::xml_node asset) const {
    const pugi::xml_node source = asset.child("source");
    if (source.empty()) {
      return std::nullopt;
    }
    // Such as cpp.g++17, cpp.gcc13-64-winlibs-g++20, python.2 or python.pypy3-64.
    const std::string_view type = source.attribute("type").value();
    Part part{.source = {.path = folder_ / source.attribute("path").value()}};
    if (type.starts_with("cpp.")) {
      const std::string_view year = type.substr(type.size() - 2);
      part.source.standard =
          concat("gnu++", year == "17" || year == "20" || year == "23" ? year : "14");
    } else if (type.starts_with("python.")) {
      part.source.language =
          type.starts_with("python.2") || type.starts_with("python.pypy2") ? "python2" : "";
    }
    return part;
  }

  void read_assets(pugi::xml_node assets) {
    parts_->checker = part_in(assets.child("checker"));
    parts_->interactor = part_in(assets.child("interactor"));
    for (const pugi::xml_node validator : assets.child("validators").children("validator")) {
      if (const std::optional<Part> part = part_in(validator)) {
        parts_->validators.push_back(*part);
      }
    }
    for (const pugi::xml_node solution : assets.child("solutions").children("solution")) {
      if (const std::optional<Part> part = part_in(solution)) {
        parts_->known_solutions.push_back(part->source);
        const std::string_view tag = solution.attribute("tag").value();
        if (tag == "main") {
          parts_->reference = part;
        } else if (tag == "accepted") {
          parts_->right_solutions.push_back(part->source.path);
        } else if (!tag.ends_with("accepted") && tag != "do-not-run" && tag != "failed") {
          parts_->wrong_solutions.push_back(part->source.path);
        }
      }
    }
    for (const pugi::xml_node executable :
         problem_.child("files").child("executables").children("executable")) {
      if (const std::optional<Part> part = part_in(executable)) {
        executables_[part->source.path.stem()] = *part;
      }
    }
  }

  /// For a pattern such as `tests/%02d.a`.
  [[nodiscard]] fs::path numbered_path(std::string pattern, int number) const {
    const std::size_t start = pattern.find('%');
    const std::size_t end = pattern.find('d', start);
    if (end == std::string::npos) {
      return {};
    }
    const std::size_t width =
        parse_number<std::uint8_t>(pattern.substr(start + 1, end - start - 1)).value_or(0);
    return folder_ / pattern.replace(start, end - start + 1, padded_number(number, width));
  }

  void read_test(pugi::xml_node testset, pugi::xml_node node, int number) {
    const fs::path input = numbered_path(testset.child_value("input-path-pattern"), number);
    const fs::path answer = numbered_path(testset.child_value("answer-path-pattern"), number);
    if (input.empty()) {
      refuse(testset, "expected an <input-path-pattern> such as tests/%02d");
    }
    TestSource test{.name = input.lexically_relative(folder_),
                    .is_sample = node.attribute("sample").as_bool(),
                    .repair = Repair::line_ends};
    if (const pugi::xml_attribute points = node.attribute("points"); !points.empty()) {
      test.arguments.points = parse_real(points.value());
      if (!test.arguments.points) {
        refuse(node, concat("expected a number of points, found ", in_quotes(points.value())));
      }
    }
    if (const std::string group = node.attribute("group").value(); !group.empty()) {
      test.arguments.validators[""] = {"--testset", testset.attribute("name").value(), "--group",
                                       group};
    }
    const std::vector<std::string> command = split_words(node.attribute("cmd").value());
    // A generator with `from-file` writes several tests at once, under names of its own.
    if (!command.empty() && executables_.contains(command.front()) &&
        node.attribute("from-file").empty()) {
      test.generator = executables_.at(command.front());
      test.generator->arguments.assign(command.begin() + 1, command.end());
      // testlib's seed is a hash of all the arguments, so one more gives another input.
      TestSource& varied = parts_->generators.emplace_back(test);
      varied.generator->arguments.emplace_back("{seed}");
      varied.seed_is_guessed = true;
    }
    if (is_file(input)) {
      test.generator.reset();
      test.input_file = input;
      test.answer_file = is_file(answer) ? answer : "";
    } else if (!test.generator) {
      refuse(node, concat("test ", number,
                          " is missing, and no generator prints it; download the full package"));
    }
    parts_->tests.push_back(std::move(test));
  }

  void read_scores(pugi::xml_node testset) {
    using enum ScoreNode::Passing;
    ScoreNode root{.name = "", .rule = ScoreNode::Rule::sum, .passing = always};
    double total = 0;
    auto test = parts_->tests.begin();
    for (const pugi::xml_node node : testset.child("tests").children("test")) {
      const std::string name = concat("group ", node.attribute("group").value());
      auto group = std::ranges::find(root.parts, name, &ScoreNode::name);
      if (group == root.parts.end()) {
        group = root.parts.insert(group, {.name = name, .rule = root.rule, .passing = always});
      }
      const double points = test->arguments.points.value_or(0);
      group->parts.push_back({.name = test->name, .points = points, .takes_award = true});
      total += points;
      ++test;
    }
    for (const pugi::xml_node node : testset.child("groups").children("group")) {
      const auto group = std::ranges::find(
          root.parts, concat("group ", node.attribute("name").value()), &ScoreNode::name);
      if (group != root.parts.end()) {
        read_group_policy(node, *group);
        total += node.attribute("points").as_double();
      }
    }
    if (total > 0) {
      parts_->scoring = std::move(root);
    }
  }

  static void read_group_policy(pugi::xml_node node, ScoreNode& group) {
    if (std::string_view{node.attribute("points-policy").value()} == "complete-group") {
      std::vector<std::string> tests;
      double points = 0;
      for (const ScoreNode& test : group.parts) {
        tests.push_back(test.name);
        points += test.points;
      }
      group = all_or_nothing(group.name, node.attribute("points").as_double(points), tests);
    }
    for (const pugi::xml_node needed : node.child("dependencies").children("dependency")) {
      group.needs.push_back(concat("group ", needed.attribute("group").value()));
    }
  }

  fs::path folder_;
  std::string_view text_;
  pugi::xml_node problem_;
  Parts* parts_;
  std::map<std::string, Part> executables_;
};

}  // namespace

bool read_polygon(const FolderQuery& query, Parts& parts) {
  const fs::path file = query.folder / "problem.xml";
  if (!is_file(file)) {
    return false;
  }
  const std::string text = read_document(file, largest_xml);
  // Other tools use the same file name. An empty file is a failed download.
  if (!text.empty() && text.find("<judging") == std::string::npos &&
      text.find(" short-name=") == std::string::npos) {
    return false;
  }
  pugi::xml_document document;
  if (const pugi::xml_parse_result result =
          document.load_buffer(text.data(), text.size(),
                               pugi::parse_default | pugi::parse_trim_pcdata, pugi::encoding_utf8);
      !result) {
    refuse_xml(query.folder, text, result.offset, concat("not valid XML: ", result.description()));
  }
  PolygonReader{query.folder.empty() ? "." : query.folder, text, document.child("problem"), parts}
      .read();
  return true;
}

}  // namespace quod::tester
