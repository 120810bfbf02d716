// routes_test compares each route's real requests and replies with the description.
#include "tests/commands/campus.hpp"
#include "tests/commands/description.hpp"
#include "tests/commands/route_list.hpp"

namespace gavel::testing {
namespace {

using ::testing::UnorderedElementsAre;
using ::testing::UnorderedElementsAreArray;

class OpenApi : public ::testing::Test {
 protected:
  OpenApi() {
    std::erase_if(routes_, [](const auto& each) { return each.second.form; });
  }

  Words parameters(const Yaml& operation, const std::string& place) const {
    Words names;
    if (!operation.has("parameters")) return names;
    for (const Yaml& item : operation["parameters"].items()) {
      const Yaml parameter = description_.follow(item);
      if (parameter["in"].text() == place) names.push_back(parameter["name"].text());
    }
    return names;
  }

  Words body_fields(const Yaml& operation) const {
    if (!operation.has("requestBody")) return {};
    const Yaml content = operation["requestBody"]["content"];
    if (!content.has("application/json")) return {"(a file)"};
    return keys(description_.properties(content["application/json"]["schema"]));
  }

  template <class Map>
  static Words keys(const Map& map) {
    Words found;
    for (const auto& entry : map) found.push_back(entry.first);
    return found;
  }

  Description description_;
  std::map<std::string, Route> routes_ = served_routes();
};

TEST_F(OpenApi, DescribesEachRouteWithItsFieldsAndRule) {
  ASSERT_THAT(keys(description_.operations()), UnorderedElementsAreArray(keys(routes_)));
  for (const auto& [request, route] : routes_) {
    SCOPED_TRACE(request);
    const Yaml& operation = description_.operations().at(request);
    Words placeholders;
    for (const std::string& part : split(route.path, "/")) {
      if (part.starts_with('{')) placeholders.push_back(text_between(part, "{", '}'));
    }
    EXPECT_EQ(parameters(operation, "path"), placeholders);

    const bool file = route.upload != Bytes();
    const bool json = route.method != "GET" && !file;
    EXPECT_THAT(parameters(operation, "query"),
                UnorderedElementsAreArray(json ? Words() : route.fields));
    const Words without_json = file ? Words{"(a file)"} : Words();
    EXPECT_THAT(body_fields(operation),
                UnorderedElementsAreArray(json ? route.fields : without_json));

    EXPECT_EQ(operation["x-role"].text(), route.rule.least ? name(*route.rule.least) : "anyone");
    EXPECT_EQ(operation.has("security"), !route.rule.least);
  }
}

TEST_F(OpenApi, AWrongReplyIsNoticed) {
  const auto faults = [&](int status, const std::string& body) {
    return description_.faults("GET /courses",
                               {status, "\r\nContent-Type: application/json", body});
  };
  EXPECT_THAT(
      faults(200, R"({"courses": [{"id": 1, "time_zone": "UTC", "role": "dean", "room": "A"}]})"),
      UnorderedElementsAre(".courses[].id is not of type string", ".courses[].title is missing",
                           ".courses[].role cannot be \"dean\"",
                           ".courses[].room is not described"));
  EXPECT_THAT(faults(201, "{}"), ElementsAre("the status 201 is not described"));
}

class ServedDescription : public Campus {};

TEST_F(ServedDescription, NeedsNoToken) {
  const Answer answer = Visitor{&daemon_}.api("GET /openapi.yaml");
  EXPECT_EQ(answer.header("Content-Type"), "application/yaml");
  EXPECT_TRUE(answer.body == embedded_file("judge/web/openapi.yaml"));
}

}  // namespace
}  // namespace gavel::testing
