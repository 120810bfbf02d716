#include "judge/web/client.hpp"

#include <fcntl.h>
#include <fmt/core.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"

namespace gavel {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace json = boost::json;
using asio::ip::tcp;

struct ApiClient::Connection {
  boost::urls::url base;
  asio::io_context context;
  tcp::socket socket{context};
  boost::beast::flat_buffer buffer;
};

ApiClient::ApiClient(const std::string& url, std::string token)
    : url_(url), token_(std::move(token)), connection_(std::make_unique<Connection>()) {
  const std::string whole = url.find("://") == std::string::npos ? "http://" + url : url;
  const auto parsed = boost::urls::parse_uri(whole);
  if (!parsed || parsed->scheme() != "http" || parsed->host().empty()) {
    throw Error("`" + url + "` is not an address of the form http://HOST:PORT");
  }
  if (printable(token_) != token_ || split(token_).size() > 1) throw Error("a token is one word");
  connection_->base = *parsed;
}

ApiClient::~ApiClient() = default;

json::object ApiClient::get(const std::string& path, const Query& query) {
  return exchange(false, path, query, stream_of(""), {}, nullptr);
}

json::object ApiClient::post(const std::string& path, const json::object& body) {
  const std::string text = json::serialize(body);
  return exchange(true, path, {}, stream_of(text), bytes(text.size()), "application/json");
}

json::object ApiClient::upload(const std::string& path, const Query& query, const fs::path& file) {
  const Fd content = open_at(AT_FDCWD, file, O_RDONLY);
  return exchange(true, path, query, stream_of(content), size_of(content),
                  "application/octet-stream");
}

json::object ApiClient::exchange(bool post, const std::string& path, const Query& query,
                                 const Stream& body, Bytes size, const char* type) {
  auto& [base, context, socket, buffer] = *connection_;
  boost::urls::url target;
  target.set_path(replaced(base.path() + "/api/v1/", "//", "/") + path);
  for (const auto& [name, value] : query) target.params().append({name, value});

  http::request<http::empty_body> request(post ? http::verb::post : http::verb::get,
                                          target.buffer(), 11);
  request.set(http::field::host, base.encoded_host_and_port());
  request.set(http::field::authorization, "Bearer " + token_);
  if (post) request.set(http::field::content_type, type);
  if (post) request.content_length(size.size());

  http::response_parser<http::string_body> parser;
  parser.body_limit(MiB(1024).size());
  try {
    if (!socket.is_open()) {
      const std::string port = base.has_port() ? std::string(base.port()) : "80";
      asio::connect(socket, tcp::resolver(context).resolve(base.host_address(), port));
      socket.set_option(tcp::no_delay(true));
    }
    // A server that refuses a large body says why before it has read it all.
    boost::system::error_code cut_short;
    http::write(socket, request, cut_short);
    body([&, to = &socket](std::string_view piece) {
      if (!cut_short) asio::write(*to, asio::buffer(piece), cut_short);
    });
    http::read(socket, buffer, parser);
    if (!parser.keep_alive()) socket.close();
  } catch (const boost::system::system_error& error) {
    socket.close();
    throw Error(fmt::format("no answer from {}: {}; is `gavel serve` running there?", url_,
                            error.code().message()));
  }

  boost::system::error_code malformed;
  json::value reply = json::parse(parser.get().body(), malformed);
  const unsigned status = parser.get().result_int();
  if (reply.is_object() && (status < 300 || status == 422)) return std::move(reply.get_object());
  const json::value* message =
      reply.is_object() ? reply.get_object().if_contains("error") : nullptr;
  if (message != nullptr && message->is_string()) throw Error(std::string(message->get_string()));
  throw Error(fmt::format("{} answered with status {}, but not as Gavel does", url_, status));
}

}  // namespace gavel
