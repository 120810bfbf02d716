// Someone who calls a daemon over HTTP: with a token beneath /api/v1, or as a browser does.
#pragma once

#include <boost/json/parse.hpp>
#include <map>
#include <stdexcept>
#include <string>

#include "judge/model/text.hpp"
#include "tests/support/daemon.hpp"

namespace gavel::testing {

inline constexpr const char* kChosenPassword = "a chosen password";

inline std::string text_between(const std::string& text, const std::string& open, char close) {
  const std::size_t found = text.find(open);
  if (found == std::string::npos) return "";
  const std::size_t start = found + open.size();
  return text.substr(start, text.find(close, start) - start);
}

inline std::string text_at(const boost::json::value& object, const char* key) {
  const boost::json::value& value = object.at(key);
  return value.is_string() ? std::string(value.get_string()) : std::to_string(value.as_int64());
}

struct Answer {
  int status = 0;
  std::string head;
  std::string body;

  bool ok() const { return status / 100 == 2; }
  std::string header(const std::string& name) const {
    return text_between(head, "\r\n" + name + ": ", '\r');
  }
  boost::json::value json() const { return boost::json::parse(body); }
};

// A `request` is written as "GET /courses".
struct Visitor {
  using Headers = std::map<std::string, std::string>;

  // With only the headers that are given. One with an empty value is left out.
  Answer send(const std::string& request, Headers headers, const std::string& body = "") const {
    headers.emplace("Content-Type", "application/json");
    headers.emplace("Content-Length", std::to_string(body.size()));
    std::string text = request + " HTTP/1.1\r\nConnection: close\r\n";
    for (const auto& [key, value] : headers) {
      if (!value.empty()) text += key + ": " + value + "\r\n";
    }
    const std::string reply = daemon->exchange(text + "\r\n" + body);
    const std::size_t end = reply.find("\r\n\r\n");
    return {std::stoi(text_between(reply, " ", ' ')), reply.substr(0, end), reply.substr(end + 4)};
  }

  Answer api(const std::string& request, const std::string& body = "") const {
    return send(replaced(request, " /", " /api/v1/"),
                {{"Authorization", token.empty() ? "" : "Bearer " + token}}, body);
  }

  Answer page(const std::string& request, const std::string& body = "") const {
    return send(request, {{"Cookie", cookie}, {"X-CSRF-Token", csrf}}, body);
  }

  // For setting the scene, so a refusal throws.
  boost::json::value must(const std::string& request, const std::string& body = "") const {
    const Answer answer = api(request, body);
    if (!answer.ok()) throw std::runtime_error(name + ": " + request + ": " + answer.body);
    return answer.json();
  }

  std::string credentials(const std::string& password = kChosenPassword) const {
    return R"({"name": ")" + name + R"(", "password": ")" + password + R"("})";
  }

  // Keeps the session that the answer starts, if it does.
  Answer keep(Answer answer) {
    if (!answer.ok()) return answer;
    cookie = split(answer.header("Set-Cookie"), ";").at(0);
    csrf = text_between(page("GET /me").body, "data-csrf=\"", '"');
    return answer;
  }

  Answer sign_in(const std::string& password = kChosenPassword) {
    return keep(send("POST /session", {}, credentials(password)));
  }

  Answer choose_password(const std::string& password = kChosenPassword) const {
    return page("PUT /me/password", R"({"password": ")" + password + R"("})");
  }

  const Daemon* daemon = nullptr;
  std::string name;
  std::string token;
  std::string cookie;
  std::string csrf;
};

}  // namespace gavel::testing
