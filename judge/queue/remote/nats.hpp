// The little of NATS and JetStream that Gavel uses.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "judge/grading/config.hpp"

namespace gavel::nats {

class Message {
 public:
  std::string_view subject() const;
  std::string_view body() const;
  // For one from a work queue. If one of these is lost, it is only delivered again.
  void keep() const;
  void acknowledge() const;

 private:
  friend class Connection;
  friend class Source;
  struct Handle;
  std::shared_ptr<Handle> handle_;
};

// One thread at a time uses it.
class Source {
 public:
  // Gives nothing after a quarter of a second or so.
  std::optional<Message> next() const;

 private:
  friend class Connection;
  struct Handle;
  std::shared_ptr<Handle> handle_;
};

// It reconnects by itself. Any thread may use it. What fails throws an Error that says why.
class Connection {
 public:
  explicit Connection(const NatsSettings& settings);

  bool is_up() const;
  // It has given up, as after its password was changed.
  bool is_closed() const;

  void publish(const std::string& subject, std::string_view body) const;
  void reply(const Message& request, std::string_view body) const;
  // Gives nothing if no reply comes in time.
  std::optional<std::string> ask(const char* subject, std::string_view body) const;
  Source listen(const char* subject) const;

  // Gives whether the team's work queue was missing.
  bool ensure_queue(const std::string& team) const;
  // Gives nothing until that has been called.
  std::optional<Source> pull_from(const std::string& team) const;

 private:
  struct Handle;
  std::shared_ptr<Handle> handle_;
  Duration patience_;
};

bool admits_strangers(NatsSettings settings);

}  // namespace gavel::nats
