#include "judge/web/client.hpp"

#include <fmt/core.h>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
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
#include <optional>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/web/http.hpp"

namespace gavel {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace json = boost::json;
using asio::ip::tcp;

struct ApiClient::Request {
  std::string method;
  Path path;
  Query query;
  const char* type = nullptr;  // of the body, if there is one
  Stream body = stream_of("");
  Bytes size;

  std::string target() const {
    std::string text = "/api/v1";
    for (const std::string& segment : path) {
      // The server would pass over it, and so answer another request.
      if (segment.empty()) throw Error("an id cannot be empty");
      text += "/" + percent_encoded(segment);
    }
    char separator = '?';
    for (const auto& [name, value] : query) {
      text += fmt::format("{}{}={}", std::exchange(separator, '&'), name, percent_encoded(value));
    }
    return text;
  }
};

struct ApiClient::Answer : http::response<http::string_body> {};

struct ApiClient::Connection {
  boost::urls::url base;
  asio::io_context context;
  tcp::socket socket{context};
  std::optional<asio::ssl::stream<tcp::socket&>> tls;
  boost::beast::flat_buffer buffer;

  void open() {
    const bool secure = base.scheme_id() == boost::urls::scheme::https;
    const std::string usual_port = secure ? "443" : "80";
    const std::string port = base.has_port() ? std::string(base.port()) : usual_port;
    asio::connect(socket, tcp::resolver(context).resolve(base.host_address(), port));
    socket.set_option(tcp::no_delay(true));
    buffer.clear();
    if (secure) shake_hands();
  }

  void shake_hands() {
    asio::ssl::context trust(asio::ssl::context::tls_client);
    trust.set_default_verify_paths();  // the system's, or SSL_CERT_FILE and SSL_CERT_DIR
    trust.set_verify_mode(asio::ssl::verify_peer);
    SSL* session = tls.emplace(socket, trust).native_handle();
    const std::string host = base.host_address();
    const bool named = base.host_type() == boost::urls::host_type::name;
    if (SSL_set1_host(session, host.c_str()) != 1 ||
        (named && SSL_set_tlsext_host_name(session, host.c_str()) != 1)) {
      throw Error(fmt::format("`{}` is not a host name", excerpt(host, 80)));
    }
    try {
      tls->handshake(asio::ssl::stream_base::client);
    } catch (const boost::system::system_error& error) {
      const auto verdict = SSL_get_verify_result(session);
      if (verdict == X509_V_OK) {
        throw Error(fmt::format("no TLS connection to {}: {}; is its address http://?", host,
                                error.code().message()));
      }
      throw Error(fmt::format(
          "the certificate of {} is refused: {}; to trust your own, name it in SSL_CERT_FILE", host,
          X509_verify_cert_error_string(verdict)));
    }
  }

  template <class Channel>
  Answer talk(Channel& channel, const http::request<http::empty_body>& head,
              const Request& request) {
    // A server that refuses a large body says why before it has read it all.
    boost::system::error_code cut_short;
    http::write(channel, head, cut_short);
    // The last piece waits until the size has proved right, so that nobody takes a part for all.
    Bytes size;
    std::string last;
    request.body([&](std::string_view piece) {
      size += bytes(piece.size());
      if (piece.empty() || size > request.size) return;
      if (size == request.size)
        last = piece;
      else if (!cut_short)
        asio::write(channel, asio::buffer(piece), cut_short);
    });
    if (size != request.size) throw Error("a file changed while it was being sent; try again");
    if (!cut_short) asio::write(channel, asio::buffer(last), cut_short);
    http::response_parser<http::string_body> parser;
    parser.body_limit(MiB(1024).size());
    http::read(channel, buffer, parser);
    if (!parser.keep_alive()) socket.close();
    return {parser.release()};
  }
};

ApiClient::ApiClient(const std::string& url, std::string token)
    : url_(url), token_(std::move(token)), connection_(std::make_unique<Connection>()) {
  const std::string whole = url.find("://") == std::string::npos ? "http://" + url : url;
  const auto parsed = boost::urls::parse_uri(whole);
  using boost::urls::scheme;
  if (!parsed || (parsed->scheme_id() != scheme::http && parsed->scheme_id() != scheme::https) ||
      parsed->host().empty()) {
    throw Error("`" + url + "` is not an address of the form http://HOST:PORT or https://HOST");
  }
  if (printable(token_) != token_ || split(token_).size() > 1) throw Error("a token is one word");
  connection_->base = *parsed;
}

ApiClient::~ApiClient() = default;

json::object ApiClient::get(const Path& path, const Query& query) {
  return object_in(exchange({"GET", path, query}));
}

json::object ApiClient::send(const std::string& method, const Path& path,
                             const json::object& body) {
  const std::string text = json::serialize(body);
  return object_in(
      exchange({method, path, {}, "application/json", stream_of(text), bytes(text.size())}));
}

json::object ApiClient::upload(const Path& path, const Query& query, const Stream& body,
                               Bytes size) {
  return object_in(exchange({"POST", path, query, "application/octet-stream", body, size}));
}

std::string ApiClient::download(const Path& path, const Query& query) {
  Answer answer = exchange({"GET", path, query});
  // A proxy's own page must not be saved as the file.
  if (answer.result_int() != 200 || answer.count(http::field::content_disposition) == 0) {
    object_in(answer);
    throw Error(url_ + " did not send a file");
  }
  return std::move(answer.body());
}

ApiClient::Answer ApiClient::exchange(const Request& request) {
  Connection& link = *connection_;
  http::request<http::empty_body> head;
  head.method_string(request.method);
  head.target(replaced(std::string(link.base.encoded_path()) + request.target(), "//", "/"));
  head.set(http::field::host, link.base.encoded_host_and_port());
  head.set(http::field::authorization, "Bearer " + token_);
  if (request.type != nullptr) {
    head.set(http::field::content_type, request.type);
    head.content_length(request.size.size());
  }
  try {
    if (!link.socket.is_open()) link.open();
    return link.tls ? link.talk(*link.tls, head, request) : link.talk(link.socket, head, request);
  } catch (const boost::system::system_error& error) {
    link.socket.close();
    throw Error(fmt::format("no answer from {}: {}; is `gavel serve` running there?", url_,
                            error.code().message()));
  } catch (...) {
    link.socket.close();  // so that nothing is ever sent after a failed handshake
    throw;
  }
}

json::object ApiClient::object_in(const Answer& answer) const {
  boost::system::error_code malformed;
  json::value reply = json::parse(answer.body(), malformed);
  const unsigned status = answer.result_int();
  if (reply.is_object() && (status < 300 || status == 422)) return std::move(reply.get_object());
  const json::value* message =
      reply.is_object() ? reply.get_object().if_contains("error") : nullptr;
  if (message != nullptr && message->is_string()) throw Error(std::string(message->get_string()));
  // The token goes only where the user said, so a redirect is not followed.
  if (const std::string moved(answer[http::field::location]); !moved.empty()) {
    throw Error(fmt::format("{} redirects to {}; use that server's address", url_, moved));
  }
  throw Error(fmt::format("{} answered with status {} ({}), but not as Gavel does", url_, status,
                          std::string(answer.reason())));
}

}  // namespace gavel
