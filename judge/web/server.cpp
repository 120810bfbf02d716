#include "judge/web/server.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/problem/tree.hpp"

namespace gavel {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::awaitable;
using asio::use_awaitable;
using asio::ip::tcp;
using namespace std::chrono_literals;

constexpr Bytes kLargestHeader = KiB(16);
constexpr Bytes kLargestBody = MiB(4);
constexpr auto kRequestTime = 30s;
constexpr std::chrono::seconds kUploadTime = 1h;  // and for a large download
// A watcher's place in the queue is refreshed this often, and less often when there are many.
constexpr std::chrono::milliseconds kShortestWait = 2s;
constexpr std::chrono::milliseconds kLongestWait = 20s;
constexpr auto kWaitForEachWatcher = 5ms;
constexpr std::int64_t kMostConnections = 20'000;
// Bodies are read before their senders are known. Small ones are never refused.
constexpr Bytes kSmallBody = KiB(32);
constexpr Bytes kAllLargeBodies = MiB(512);
constexpr auto kGoodbye = 2s;

using Parser = http::request_parser<http::buffer_body>;

struct Server {
  const Router& router;
  Live& live;
  const fs::path& scratch;
  std::int64_t replies_owed = 0;
  std::int64_t watchers = 0;
  std::int64_t connections = 0;
  std::int64_t large_body_bytes = 0;
  asio::io_context loop{1};
  // In the order of Lane.
  std::array<asio::thread_pool, 6> lanes{asio::thread_pool(4), asio::thread_pool(16),
                                         asio::thread_pool(2), asio::thread_pool(8),
                                         asio::thread_pool(2), asio::thread_pool(2)};

  asio::thread_pool& lane(Lane which) { return lanes.at(static_cast<std::size_t>(which)); }
};

// Adds to a count of the event loop's, until the end of its scope.
class Share {
 public:
  explicit Share(std::int64_t& total, std::int64_t amount = 1) : total_(total) { resize(amount); }
  Share(const Share&) = delete;
  ~Share() { resize(0); }

  void resize(std::int64_t amount) { total_ += amount - std::exchange(amount_, amount); }

 private:
  std::int64_t& total_;
  std::int64_t amount_ = 0;
};

awaitable<HttpReply> call(std::function<HttpReply()>& work) {
  co_return work();
}

awaitable<HttpReply> run_on(asio::thread_pool& pool, std::function<HttpReply()> work) {
  co_return co_await asio::co_spawn(pool, call(work), use_awaitable);
}

awaitable<void> pause(asio::steady_timer& timer) {
  beast::error_code cancelled;
  co_await timer.async_wait(asio::redirect_error(use_awaitable, cancelled));
}

class Connection {
 public:
  Connection(Server& server, tcp::socket socket) : server_(server), stream_(std::move(socket)) {
    buffer_.reserve(kLargestHeader.size());
  }

  awaitable<void> run() {
    stream_.socket().set_option(tcp::no_delay(true));
    for (bool more = true; more;) {
      Parser parser;
      parser.header_limit(static_cast<std::uint32_t>(kLargestHeader.count));
      parser.body_limit(kLargestPackage.size());
      limit_ = kLargestBody;
      HttpReply reply;
      try {
        reply = co_await answer(parser);
      } catch (const boost::system::system_error& error) {
        const auto refusal = explain(error.code());
        if (!refusal) throw;
        reply = *refusal;
      } catch (const std::system_error& error) {
        log_error("upload_failed", {{"cause", error.what()}});
        reply = error_reply(error.code().value() == ENOSPC ? 507 : 500,
                            "the server cannot store the upload: " + error.code().message());
      }
      more = parser.is_done() && parser.keep_alive();
      co_await send(std::move(reply), more, parser.get().method() == http::verb::head);
      owed_.resize(0);
    }
    co_await linger();
  }

 private:
  std::optional<HttpReply> explain(beast::error_code error) const {
    if (error == http::error::body_limit) {
      return error_reply(413, "the request is larger than the limit of " + in_words(limit_));
    }
    if (error == asio::error::no_buffer_space) {
      return error_reply(503, "too many large requests are under way; try again shortly");
    }
    if (error == http::error::header_limit) {
      return error_reply(431, "the headers are larger than " + in_words(kLargestHeader));
    }
    if (error.category() != make_error_code(http::error::bad_method).category() ||
        error == http::error::end_of_stream) {
      return std::nullopt;
    }
    return error_reply(400, "not a valid HTTP request: " + error.message());
  }

  awaitable<HttpReply> answer(Parser& parser) {
    stream_.expires_after(kRequestTime);
    co_await http::async_read_header(stream_, buffer_, parser, use_awaitable);
    HttpRequest request;
    request.method = parser.get().method_string();
    request.target = parser.get().target();
    request.address = stream_.socket().remote_endpoint().address().to_string();
    for (const auto& header : parser.get()) {
      request.headers[lowered(header.name_string())] = header.value();
    }
    const Router::Plan plan = server_.router.plan(request);
    asio::thread_pool& lane = server_.lane(plan.lane);
    const std::function<HttpReply()> handle = [&] { return server_.router.handle(request); };

    std::optional<TempFolder> folder;
    Fd file;
    if (plan.upload > Bytes()) {
      const std::function<HttpReply()> ask = [&] { return server_.router.admit(request); };
      HttpReply permission = co_await run_on(server_.lane(Lane::reads), ask);
      if (permission.status != 200) co_return permission;
      request.body_file = folder.emplace(server_.scratch).path() / "upload";
      file = open_at(AT_FDCWD, request.body_file, O_WRONLY | O_CREAT, 0600);
      limit_ = plan.upload;
      stream_.expires_after(kUploadTime);
    }
    Share held(server_.large_body_bytes, 0);
    co_await read_body(parser, request.body, file, held);
    request.received = now();
    owed_.resize(1);
    HttpReply reply = co_await run_on(lane, handle);
    if (!reply.unchanged) co_return reply;

    const Share watcher(server_.watchers);
    const auto timer = std::make_shared<asio::steady_timer>(
        server_.loop,
        std::clamp(kWaitForEachWatcher * server_.watchers, kShortestWait, kLongestWait));
    const auto watching = server_.live.watch(*reply.unchanged, [timer] {
      asio::post(timer->get_executor(), [timer] { timer->expires_after(0s); });
    });
    // It may have changed before the watch began.
    reply = co_await run_on(lane, handle);
    if (!reply.unchanged) co_return reply;
    owed_.resize(0);
    co_await pause(*timer);
    co_return co_await run_on(lane, handle);
  }

  // Into `file` if there is one, and otherwise into `body`.
  awaitable<void> read_body(Parser& parser, std::string& body, const Fd& file, Share& held) {
    if (parser.is_done()) co_return;
    std::size_t received = 0;
    const auto check_size = [&](std::size_t size) {
      if (size > limit_.size()) throw boost::system::system_error(http::error::body_limit);
    };
    check_size(parser.content_length().value_or(0));
    if (beast::iequals(parser.get()[http::field::expect], "100-continue")) {
      const std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
      co_await asio::async_write(stream_, asio::buffer(go_on), use_awaitable);
    }
    std::string piece((file ? KiB(64) : KiB(8)).size(), '\0');
    while (!parser.is_done()) {
      parser.get().body().data = piece.data();
      parser.get().body().size = piece.size();
      beast::error_code error;
      co_await http::async_read(stream_, buffer_, parser,
                                asio::redirect_error(use_awaitable, error));
      if (error && error != http::error::need_buffer) throw boost::system::system_error(error);
      const std::size_t size = piece.size() - parser.get().body().size;
      body.append(piece, 0, size);
      check_size(received += size);
      if (file) write_all(file.get(), std::exchange(body, ""), "save the upload");
      if (bytes(body.size()) <= kSmallBody) continue;
      held.resize(std::ssize(body));
      if (server_.large_body_bytes > kAllLargeBodies.count) {
        throw boost::system::system_error(asio::error::no_buffer_space);
      }
    }
  }

  awaitable<void> send(HttpReply reply, bool more, bool only_head) {
    http::response<http::string_body> head;
    head.result(reply.status);
    head.keep_alive(more);
    for (const auto& [name, value] : reply.headers) head.insert(name, value);
    if (reply.body_file.empty() || only_head) {
      head.content_length(reply.body_file.empty() ? reply.body.size()
                                                  : fs::file_size(reply.body_file));
      if (!only_head) head.body() = std::move(reply.body);
      stream_.expires_after(head.body().size() > kLargestBody.size() ? kUploadTime : kRequestTime);
      co_await http::async_write(stream_, head, use_awaitable);
      co_return;
    }
    http::response<http::file_body> response(std::move(head.base()));
    beast::error_code error;
    response.body().open(reply.body_file.c_str(), beast::file_mode::scan, error);
    if (error) throw boost::system::system_error(error);
    response.prepare_payload();
    stream_.expires_after(kUploadTime);
    co_await http::async_write(stream_, response, use_awaitable);
  }

  // Closing with data unread resets the connection, and the client may then lose the reply.
  awaitable<void> linger() {
    stream_.socket().shutdown(tcp::socket::shutdown_send);
    stream_.expires_after(kGoodbye);
    buffer_.clear();
    for (;;)
      co_await stream_.async_read_some(buffer_.prepare(kLargestHeader.size()), use_awaitable);
  }

  Server& server_;
  beast::tcp_stream stream_;
  beast::flat_buffer buffer_{KiB(128).size()};
  Bytes limit_;
  Share owed_{server_.replies_owed, 0};
  Share open_{server_.connections};
};

// Ends by an exception, once the client has gone.
awaitable<void> converse(Server& server, tcp::socket socket) {
  Connection connection(server, std::move(socket));
  co_await connection.run();
}

// One may also hold a file, and judging must never run out of descriptors.
std::int64_t most_connections() {
  return std::min<std::int64_t>(kMostConnections, sysconf(_SC_OPEN_MAX) / 3);
}

void turn_away(tcp::socket& socket) {
  const std::string body =
      error_reply(503, "the server has too many connections; try again shortly").body;
  const std::string reply = fmt::format(
      "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{}",
      body.size(), body);
  send(socket.native_handle(), reply.data(), reply.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
}

awaitable<void> accept_all(Server& server, tcp::acceptor& acceptor) {
  for (bool full = false; acceptor.is_open();) {
    beast::error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
    if (!error && server.connections >= most_connections()) {
      if (!std::exchange(full, true))
        log_warning("connections_refused", {{"open", server.connections}});
      turn_away(socket);
    } else if (!error) {
      full = full && server.connections > most_connections() / 2;
      asio::co_spawn(server.loop, converse(server, std::move(socket)), asio::detached);
    } else if (error != asio::error::operation_aborted) {
      log_warning("accept_failed", {{"cause", error.message()}});
      asio::steady_timer timer(server.loop, 100ms);
      co_await pause(timer);
    }
  }
}

awaitable<void> stop_on_signal(Server& server, tcp::acceptor& acceptor, const ServerHooks& hooks) {
  asio::signal_set signals(server.loop, SIGTERM, SIGINT);
  hooks.ready();
  const int signal = co_await signals.async_wait(use_awaitable);
  log_info("stopping", {{"signal", signal}});
  acceptor.close();
  hooks.stopping();
  const auto deadline = std::chrono::steady_clock::now() + kGoodbye;
  while (server.replies_owed > 0 && std::chrono::steady_clock::now() < deadline) {
    asio::steady_timer timer(server.loop, 10ms);
    co_await pause(timer);
  }
  server.loop.stop();
}

}  // namespace

Listener::Listener(const std::string& address) {
  const std::size_t colon = address.rfind(':');
  const std::string port = address.substr(colon + 1);
  if (colon == std::string::npos || colon == 0 || port.empty() || port.size() > 5 ||
      port.find_first_not_of("0123456789") != std::string::npos || std::stoi(port) > 65535) {
    throw Error("cannot listen on `" + address + "`: write HOST:PORT, as in 127.0.0.1:7420");
  }
  const std::string host = replaced(replaced(address.substr(0, colon), "[", ""), "]", "");
  try {
    asio::io_context context;
    const tcp::endpoint place = tcp::resolver(context).resolve(host, port).begin()->endpoint();
    tcp::acceptor acceptor(context, place);
    ipv6 = place.address().is_v6();
    url = fmt::format("http://{}:{}", address.substr(0, colon), acceptor.local_endpoint().port());
    socket = Fd(check(fcntl(acceptor.native_handle(), F_DUPFD_CLOEXEC, 0), "dup"));
  } catch (const boost::system::system_error& error) {
    throw Error(fmt::format("cannot listen on {}: {}; choose another address with --listen",
                            address, error.code().message()));
  }
}

void serve(Listener listener, const Router& router, Live& live, const fs::path& scratch,
           const ServerHooks& hooks) {
  Server server{router, live, scratch};
  tcp::acceptor acceptor(server.loop, listener.ipv6 ? tcp::v6() : tcp::v4(),
                         check(fcntl(listener.socket.get(), F_DUPFD_CLOEXEC, 0), "dup"));
  listener.socket = Fd();
  const auto rethrow = [](const std::exception_ptr& failure) {
    if (failure) std::rethrow_exception(failure);
  };
  asio::co_spawn(server.loop, stop_on_signal(server, acceptor, hooks), rethrow);
  asio::co_spawn(server.loop, accept_all(server, acceptor), rethrow);
  server.loop.run();
  for (asio::thread_pool& lane : server.lanes) lane.join();
}

}  // namespace gavel
