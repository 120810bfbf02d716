#include "judge/cli/login.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>

#include "judge/cli/places.hpp"
#include "judge/cli/terminal.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel::cli {
namespace {

constexpr const char* kUsualUrl = "http://127.0.0.1:7420";

struct Login {
  std::string url = kUsualUrl;
  std::string token;
};

Login saved_login() {
  const fs::path file = login_file();
  if (!fs::exists(file)) return {};
  boost::system::error_code error;
  const boost::json::value saved = boost::json::parse(read_file(file, KiB(64)), error);
  if (!saved.is_object()) throw Error(file.native() + " is damaged; run `gavel login URL` again");
  return {field(saved, "url"), field(saved, "token")};
}

std::string read_token() {
  const std::string text = isatty(STDIN_FILENO) != 0 ? getpass("Token: ") : read_all(STDIN_FILENO);
  return std::string(trimmed(without_byte_order_mark(text)));
}

}  // namespace

ApiClient connect() {
  Login login{environment("GAVEL_URL"), std::string(trimmed(environment("GAVEL_TOKEN")))};
  if (login.url.empty() || login.token.empty()) {
    const Login saved = saved_login();
    if (login.url.empty()) login.url = saved.url;
    // A saved token goes only to the server that it is for.
    if (login.token.empty() && login.url == saved.url) login.token = saved.token;
  }
  if (login.token.empty()) {
    throw Error(
        fmt::format("not signed in to {0}; run `gavel login {0}`, or set GAVEL_TOKEN", login.url));
  }
  return {login.url, login.token};
}

boost::json::object body_of(const std::map<std::string, std::string>& fields) {
  boost::json::object body;
  for (const auto& [name, value] : fields) {
    if (!is_utf8(value)) throw Error(fmt::format("`{}` is not UTF-8 text", value));
    body[name] = value;
  }
  return body;
}

Exit login_command(const Options& options) {
  std::string url = options.url.empty() ? environment("GAVEL_URL") : options.url;
  if (url.empty()) url = kUsualUrl;
  const std::string token = read_token();
  if (token.empty()) throw Error("no token was given; type or pipe the one from `gavel user add`");
  const boost::json::object me = ApiClient(url, token).get({"me"});

  make_folder(login_file().parent_path(), 0700);
  write_file(login_file(),
             boost::json::serialize(boost::json::object{{"url", url}, {"token", token}}), 0600);
  options.json ? print_json(me)
               : print(fmt::format("Signed in to {} as {} ({}).", url, field(me, "name"),
                                   field(me, "role")));
  return Exit::done;
}

}  // namespace gavel::cli
