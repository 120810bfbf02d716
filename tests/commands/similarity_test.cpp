#include "tests/commands/classroom.hpp"
#include "tests/support/lookalikes.hpp"

namespace gavel::testing {
namespace {

using Similar = Classroom;

TEST_F(Similar, CopiesAreRankedAndOtherCoursesStayPrivate) {
  add_problem(teacher_, "sum");
  teacher_.must("PATCH /problems/sum", R"({"published": true})");
  set("Lab", "sum");
  const Visitor copier = person("s002");
  const Visitor senior = person("s900");
  enrol(teacher_, "algo", copier.name);
  add_course(admin_, "earlier");
  enrol(admin_, "earlier", senior.name);
  admin_.must("POST /courses/earlier/assignments", assignment("Old", "sum"));
  submit(senior, "sum", std::string(kOriginal) + "# private remark\n");
  submit(student_, "sum", kOriginal);
  submit(copier, "sum", kDisguised);
  submit(copier, "sum", "print(0)");  // later, but not the one that counts

  const Words listed = split(daemon_.as(teacher_.token, {"similar", "1"}).out, "\n");
  ASSERT_EQ(listed.size(), 6);
  EXPECT_EQ(listed[0], "sum: 2 compared, and 1 from other assignments");
  EXPECT_THAT(listed[2], ::testing::ContainsRegex("% +#2 s001 +another course .earlier, 2"));
  EXPECT_THAT(listed[3], ::testing::ContainsRegex("% +#2 s001 +#3 s002"));

  const auto hidden = teacher_.must("GET /submissions/2/similarity?rank=1");
  EXPECT_EQ(hidden.at("other").as_object().size(), 3);  // the course, the year and `elsewhere`
  EXPECT_EQ(hidden.at_pointer("/one/lines/2/passage"), 1);
  const Words requests{"GET /assignments/1/similarity", "GET /submissions/2/similarity"};
  for (const char* secret : {"s900", "private remark"}) {
    EXPECT_EQ(mention(shown(teacher_, requests), secret), "");
    EXPECT_NE(mention(serialize(admin_.must(requests[1])), secret), "");
  }
  expect_status(404, teacher_, {"GET /submissions/2/similarity?other=1"});
  expect_status(400, teacher_, {"GET /submissions/3/similarity?other=4"});
  expect_status(403, student_, requests);

  add_problem(teacher_, "sum", {{"attachments/starter.py", kOriginal}});
  EXPECT_EQ(teacher_.must(requests[0]).at_pointer("/problems/0/pair_count"), 0);

  teacher_.must("PATCH /assignments/1", R"({"explanations": []})");
  expect_status(409, teacher_, requests);
  EXPECT_THAT(daemon_.as(teacher_.token, {"similar", "1"}).err, HasSubstr("switched off"));
}

}  // namespace
}  // namespace gavel::testing
