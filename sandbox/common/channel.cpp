#include "sandbox/common/channel.hpp"

#include <sys/socket.h>
#include <unistd.h>

namespace gavel::sandbox {
namespace {

// A packet ends in one byte whose bits say which places hold a descriptor.
struct Envelope {
  explicit Envelope(std::string& packet) : part{packet.data(), packet.size()} {
    header.msg_iov = &part;
    header.msg_iovlen = 1;
    header.msg_control = control.data();
    header.msg_controllen = control.size();
  }

  iovec part;
  alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(Attached))> control{};
  msghdr header{};
};

}  // namespace

void send_packet(int socket, std::string packet, Attached fds) {
  std::vector<int> present;
  int places = 0;
  for (std::size_t place = 0; place < fds.size(); ++place) {
    if (fds[place] < 0) continue;
    present.push_back(fds[place]);
    places |= 1 << place;
  }
  packet.push_back(static_cast<char>(places));

  Envelope envelope(packet);
  const std::size_t size = present.size() * sizeof(int);
  envelope.header.msg_controllen = present.empty() ? 0 : CMSG_SPACE(size);
  if (cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
    rights->cmsg_len = CMSG_LEN(size);
    rights->cmsg_level = SOL_SOCKET;
    rights->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(rights), present.data(), size);
  }
  check(TEMP_FAILURE_RETRY(sendmsg(socket, &envelope.header, MSG_NOSIGNAL)), "send a message");
}

std::optional<Received<std::string>> receive_packet(int socket) {
  const ssize_t size = TEMP_FAILURE_RETRY(recv(socket, nullptr, 0, MSG_PEEK | MSG_TRUNC));
  if (size <= 0) return std::nullopt;
  Received<std::string> packet{std::string(static_cast<std::size_t>(size), '\0'), {}};
  Envelope envelope(packet.message);
  check(TEMP_FAILURE_RETRY(recvmsg(socket, &envelope.header, MSG_CMSG_CLOEXEC)), "receive");

  Attached present{-1, -1};
  if (cmsghdr* rights = CMSG_FIRSTHDR(&envelope.header)) {
    std::memcpy(present.data(), CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
  }
  std::size_t next = 0;
  for (std::size_t place = 0; place < packet.fds.size(); ++place) {
    if ((packet.message.back() & (1 << place)) != 0) packet.fds[place] = Fd(present[next++]);
  }
  if ((envelope.header.msg_flags & MSG_CTRUNC) != 0) {
    throw std::runtime_error("too many open files to receive another");
  }
  packet.message.pop_back();
  return packet;
}

}  // namespace gavel::sandbox
