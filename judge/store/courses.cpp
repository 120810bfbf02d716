#include "judge/store/courses.hpp"

#include "judge/store/session.hpp"

namespace gavel::store {
namespace {

Course read_course(Row row) {
  return {row.text(), row.text(), row.text()};
}

std::string members_where(const std::string& condition) {
  return "SELECT u.id, u.name, m.role, m.full_name, m.section FROM members m "
         "JOIN users u ON u.id = m.user_id WHERE m.course_id = ? AND " +
         condition;
}

Member read_member(Row row) {
  return {row.number(), row.text(), parse_role(row.text()), row.text(), row.text()};
}

}  // namespace

bool add_course(Database& database, const Course& course) {
  return write(database, "INSERT INTO courses VALUES (?, ?, ?) ON CONFLICT DO NOTHING", course.id,
               course.title, course.time_zone) > 0;
}

void update_course(Database& database, const Course& course) {
  write(database, "UPDATE courses SET title = ?, time_zone = ? WHERE id = ?", course.title,
        course.time_zone, course.id);
}

std::optional<Course> find_course(Database& database, const std::string& id) {
  return Session(database).first(read_course, "SELECT * FROM courses WHERE id = ?", id);
}

std::vector<Course> list_courses(Database& database) {
  return Session(database).all(read_course, "SELECT * FROM courses ORDER BY id");
}

void put_member(Database& database, const std::string& course, const Member& member) {
  write(database, "REPLACE INTO members VALUES (?, ?, ?, ?, ?)", course, member.user_id,
        name(member.role), member.full_name, member.section);
}

void remove_member(Database& database, const std::string& course, std::int64_t user) {
  write(database, "DELETE FROM members WHERE course_id = ? AND user_id = ?", course, user);
}

std::optional<Member> find_member(Database& database, const std::string& course,
                                  const std::string& user) {
  return Session(database).first(read_member, members_where("u.name = ?"), course, user);
}

std::vector<Member> list_members(Database& database, const std::string& course,
                                 const MemberFilter& filter) {
  return Session(database).all(
      read_member,
      members_where("(m.role = 'student') = ? AND (?3 = '' OR instr(lower(u.name || ' ' || "
                    "m.full_name || ' ' || m.section), lower(?3))) "
                    "ORDER BY u.name LIMIT ? OFFSET ?"),
      course, filter.students, filter.search, filter.slice.limit, filter.slice.offset);
}

std::int64_t count_students(Database& database, const std::string& course) {
  return *Session(database).number(
      "SELECT count(*) FROM members WHERE course_id = ? AND role = 'student'", course);
}

std::map<std::string, Role> roles_of(Database& database, std::int64_t user) {
  const auto roles =
      Session(database).all([](Row row) { return std::pair{row.text(), parse_role(row.text())}; },
                            "SELECT course_id, role FROM members WHERE user_id = ?", user);
  return {roles.begin(), roles.end()};
}

}  // namespace gavel::store
