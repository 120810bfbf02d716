#include "judge/queue/remote/nats.hpp"

#include <fmt/core.h>
#include <nats/nats.h>

#include <thread>

#include "judge/base/log.hpp"
#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/queue/remote/wire.hpp"

namespace gavel::nats {
namespace {

constexpr const char* kStream = "gavel";
constexpr int kListenMs = 250;
constexpr int kPullMs = 1000;
constexpr int kReconnectMs = 250;

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

void require(natsStatus status, std::string_view what) {
  if (status == NATS_OK) return;
  // The library puts its own file and line first.
  const char* last = nats_GetLastError(nullptr);
  std::string_view cause = last != nullptr ? last : natsStatus_GetText(status);
  if (cause.starts_with('(')) cause.remove_prefix(cause.find("): ") + 3);
  throw Error(fmt::format("cannot {}: {}", what, cause));
}

int length(std::string_view body) {
  return static_cast<int>(body.size());
}

Owned<natsOptions> options_for(const NatsSettings& settings) {
  const auto set = [](natsStatus status) { require(status, "use the settings for NATS"); };
  natsOptions* options = nullptr;
  set(natsOptions_Create(&options));
  Owned<natsOptions> owned(options, natsOptions_Destroy);
  set(natsOptions_SetURL(options, settings.url.c_str()));
  if (!settings.user.empty()) {
    const std::string saved = read_file(settings.password_file, KiB(4));
    const std::string password(trimmed(without_byte_order_mark(saved)));
    set(natsOptions_SetUserInfo(options, settings.user.c_str(), password.c_str()));
  }
  set(natsOptions_SetSecure(options, settings.url.starts_with("tls://")));
  if (!settings.ca_file.empty()) {
    set(natsOptions_LoadCATrustedCertificates(options, settings.ca_file.c_str()));
  }
  const std::int64_t patience = milliseconds(settings.patience);
  set(natsOptions_SetSendAsap(options, true));
  set(natsOptions_SetIgnoreDiscoveredServers(options, true));
  set(natsOptions_SetMaxReconnect(options, -1));
  set(natsOptions_SetReconnectWait(options, kReconnectMs));
  set(natsOptions_SetReconnectJitter(options, kReconnectMs, kReconnectMs));
  set(natsOptions_SetPingInterval(options, patience / 2));
  set(natsOptions_SetWriteDeadline(options, patience));
  set(natsOptions_SetErrorHandler(
      options,
      [](natsConnection*, natsSubscription*, natsStatus status, void*) {
        log_warning("nats_error", {{"cause", natsStatus_GetText(status)}});
      },
      nullptr));
  return owned;
}

}  // namespace

struct Message::Handle : Owned<natsMsg> {
  explicit Handle(natsMsg* message) : Owned<natsMsg>(message, natsMsg_Destroy) {}

  std::shared_ptr<void> source;  // which acknowledging needs
};

struct Source::Handle : Owned<natsSubscription> {
  Handle(natsSubscription* subscription, bool is_pull)
      : Owned<natsSubscription>(subscription, natsSubscription_Destroy), pulls(is_pull) {}

  bool pulls;
};

struct Connection::Handle {
  Owned<natsConnection> link{nullptr, natsConnection_Destroy};
  Owned<jsCtx> streams{nullptr, jsCtx_Destroy};
};

std::string_view Message::subject() const {
  return natsMsg_GetSubject(handle_->get());
}

std::string_view Message::body() const {
  return {natsMsg_GetData(handle_->get()),
          static_cast<std::size_t>(natsMsg_GetDataLength(handle_->get()))};
}

void Message::keep() const {
  natsMsg_InProgress(handle_->get(), nullptr);
}

void Message::acknowledge() const {
  natsMsg_Ack(handle_->get(), nullptr);
}

std::optional<Message> Source::next() const {
  natsMsg* received = nullptr;
  natsStatus status = NATS_OK;
  if (handle_->pulls) {
    natsMsgList list{};
    status = natsSubscription_Fetch(&list, handle_->get(), 1, kPullMs, nullptr);
    if (list.Count > 0) received = std::exchange(list.Msgs[0], nullptr);
    natsMsgList_Destroy(&list);
  } else {
    status = natsSubscription_NextMsg(&received, handle_->get(), kListenMs);
  }
  if (received == nullptr) {
    if (status != NATS_TIMEOUT) std::this_thread::sleep_for(std::chrono::milliseconds(kListenMs));
    return std::nullopt;
  }
  Message message;
  message.handle_ = std::make_shared<Message::Handle>(received);
  message.handle_->source = handle_;
  return message;
}

Connection::Connection(const NatsSettings& settings)
    : handle_(std::make_shared<Handle>()), patience_(settings.patience) {
  natsConnection* link = nullptr;
  require(natsConnection_Connect(&link, options_for(settings).get()), "connect to " + settings.url);
  handle_->link.reset(link);
  jsOptions options;
  jsOptions_Init(&options);
  options.Wait = milliseconds(patience_) / 2;
  jsCtx* streams = nullptr;
  require(natsConnection_JetStream(&streams, link, &options), "use JetStream");
  handle_->streams.reset(streams);
}

bool Connection::is_up() const {
  return natsConnection_Status(handle_->link.get()) == NATS_CONN_STATUS_CONNECTED;
}

bool Connection::is_closed() const {
  return natsConnection_IsClosed(handle_->link.get());
}

void Connection::publish(const std::string& subject, std::string_view body) const {
  require(natsConnection_Publish(handle_->link.get(), subject.c_str(), body.data(), length(body)),
          "send to NATS");
}

void Connection::reply(const Message& request, std::string_view body) const {
  if (const char* inbox = natsMsg_GetReply(request.handle_->get())) publish(inbox, body);
}

std::optional<std::string> Connection::ask(const char* subject, std::string_view body) const {
  natsMsg* answer = nullptr;
  if (!is_up() || natsConnection_Request(&answer, handle_->link.get(), subject, body.data(),
                                         length(body), milliseconds(patience_) / 2) != NATS_OK) {
    return std::nullopt;
  }
  Message message;
  message.handle_ = std::make_shared<Message::Handle>(answer);
  return std::string(message.body());
}

Source Connection::listen(const char* subject) const {
  natsSubscription* subscription = nullptr;
  require(natsConnection_SubscribeSync(&subscription, handle_->link.get(), subject), "listen");
  Source source;
  source.handle_ = std::make_shared<Source::Handle>(subscription, false);
  return source;
}

bool Connection::ensure_queue(const std::string& team) const {
  jsCtx* streams = handle_->streams.get();
  jsConsumerInfo* known = nullptr;
  jsErrCode why = JSNotEnabledErr;
  const natsStatus found =
      js_GetConsumerInfo(&known, streams, kStream, team.c_str(), nullptr, &why);
  jsConsumerInfo_Destroy(known);
  if (why != JSStreamNotFoundErr && why != JSConsumerNotFoundErr) require(found, "use JetStream");
  if (found == NATS_OK) return false;

  const std::string all = wire::kTickets + std::string("*");
  const char* subjects = all.c_str();
  jsStreamConfig stream;
  jsStreamConfig_Init(&stream);
  stream.Name = kStream;
  stream.Subjects = &subjects;
  stream.SubjectsLen = 1;
  stream.Retention = js_WorkQueuePolicy;
  stream.Storage = js_MemoryStorage;
  stream.MaxAge = std::chrono::nanoseconds(std::chrono::days(1)).count();
  require(js_AddStream(nullptr, streams, &stream, nullptr, nullptr), "create the stream");

  const std::string own = wire::kTickets + team;
  jsConsumerConfig consumer;
  jsConsumerConfig_Init(&consumer);
  consumer.Durable = team.c_str();
  consumer.FilterSubject = own.c_str();
  consumer.AckPolicy = js_AckExplicit;
  consumer.AckWait = std::chrono::nanoseconds(patience_).count();
  consumer.MaxWaiting = consumer.MaxAckPending = 100'000;
  require(js_AddConsumer(nullptr, streams, kStream, &consumer, nullptr, nullptr),
          "create a work queue");
  return true;
}

std::optional<Source> Connection::pull_from(const std::string& team) const {
  jsSubOptions binding;
  jsSubOptions_Init(&binding);
  binding.Stream = kStream;
  binding.Consumer = team.c_str();
  natsSubscription* subscription = nullptr;
  if (js_PullSubscribe(&subscription, handle_->streams.get(), (wire::kTickets + team).c_str(),
                       team.c_str(), nullptr, &binding, nullptr) != NATS_OK) {
    return std::nullopt;
  }
  Source source;
  source.handle_ = std::make_shared<Source::Handle>(subscription, true);
  return source;
}

bool admits_strangers(NatsSettings settings) {
  settings.user.clear();
  natsConnection* link = nullptr;
  const bool admitted = natsConnection_Connect(&link, options_for(settings).get()) == NATS_OK;
  natsConnection_Destroy(link);
  return admitted;
}

}  // namespace gavel::nats
