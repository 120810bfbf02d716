// Messages, with descriptors attached, over a SOCK_SEQPACKET socket. Both ends come from one build,
// so plain values travel as their bytes.
#pragma once

#include <array>
#include <cstring>
#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "sandbox/common/posix.hpp"

namespace gavel::sandbox {

using Attached = std::array<int, 2>;  // -1 leaves a place empty

template <class Message>
struct Received {
  Message message;
  std::array<Fd, 2> fds;
};

void send_packet(int socket, std::string packet, Attached fds);
std::optional<Received<std::string>> receive_packet(int socket);

namespace wire {

// Visits the plain values of a message in order. `copy` either writes or reads each of them.
template <class Value, class Copy>
void transfer(Value& value, Copy& copy) {
  if constexpr (std::is_trivially_copyable_v<Value>) {
    copy(&value, sizeof value);
  } else if constexpr (requires { value.fields(); }) {
    std::apply([&](auto&... field) { (transfer(field, copy), ...); }, value.fields());
  } else {
    std::size_t size = value.size();
    transfer(size, copy);
    value.resize(size);
    if constexpr (std::is_same_v<Value, std::string>) {
      copy(value.data(), size);
    } else {
      for (auto& item : value) transfer(item, copy);
    }
  }
}

}  // namespace wire

template <class Message>
void send(int socket, Message message, Attached fds = {-1, -1}) {
  std::string packet;
  auto write = [&](void* from, std::size_t size) { packet.append(static_cast<char*>(from), size); };
  wire::transfer(message, write);
  send_packet(socket, std::move(packet), fds);
}

// Blocks. Gives nothing once the other end has closed.
template <class Message>
std::optional<Received<Message>> receive(int socket) {
  auto packet = receive_packet(socket);
  if (!packet) return std::nullopt;
  std::string_view rest = packet->message;
  auto read = [&](void* to, std::size_t size) {
    if (size > rest.size()) throw std::runtime_error("gavel-sandbox is from another build");
    std::memcpy(to, rest.data(), size);
    rest.remove_prefix(size);
  };
  Received<Message> received{{}, std::move(packet->fds)};
  wire::transfer(received.message, read);
  return received;
}

}  // namespace gavel::sandbox
