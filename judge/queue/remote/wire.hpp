// What the daemon and `gavel worker` say to each other through NATS.
//
// Machines with the same languages form a team. The daemon leases a judging for each free worker of
// a team, and puts a Ticket in the team's work queue. A worker that pulls one asks for its Order,
// fetches the files that it lacks, hands in the Report in pieces and acknowledges the ticket. The
// order of the queue thus stays in SQLite, and a lost or repeated ticket does no harm.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "judge/model/report.hpp"

namespace gavel::wire {

// Rises with any change to these messages, or to what a Problem means.
inline constexpr int kProtocol = 1;
// Within NATS's default limit on a message.
inline constexpr Bytes kPiece = KiB(512);

// A worker's requests. Tickets go to kTickets and the team's name.
inline constexpr const char* kRequests = "gavel.daemon.*";
inline constexpr const char* kHello = "gavel.daemon.hello";    // Hello; gives a refusal, or nothing
inline constexpr const char* kStart = "gavel.daemon.start";    // Claim; an Order, or nothing
inline constexpr const char* kResult = "gavel.daemon.result";  // Piece, a line feed, its bytes
inline constexpr const char* kAnyone = "gavel.daemon.anyone";  // a daemon's, to find another
inline constexpr const char* kFile = "gavel.file";             // Extent; its bytes, or nothing
inline constexpr const char* kTickets = "gavel.jobs.";

struct Ticket {
  std::int64_t judging = 0;
  std::int64_t attempt = 0;
  std::string issuer;  // random, since a copy of the database gives the same numbers

  auto operator<=>(const Ticket&) const = default;
};

struct Claim {
  Ticket ticket;
  std::string worker;
  std::string token;  // new for each delivery, which tells a repeated request from a second worker
};

struct Order {
  Blob problem;
  Blob source;
  std::string language;
  std::string filename;
};

struct Beat {
  Claim claim;
  std::vector<TestResult> tests;  // those since the last one
};

// Each machine sends one every second or so.
struct Hello {
  int protocol = kProtocol;
  std::string name;
  std::map<std::string, std::string> compilers;  // by language
  Duration benchmark{};                          // the time of a fixed piece of work
  int slots = 0;
  std::vector<Beat> beats;

  std::vector<std::string> languages() const;
  std::string team() const;
};

struct Piece {
  Claim claim;
  Bytes offset;
  bool last = false;
};

struct Extent {
  Blob blob;
  Bytes offset;
};

// For these and for Report. `decode` throws if the text is not one.
template <class Message>
std::string encode(const Message& message);
template <class Message>
Message decode(std::string_view text);

// Throws an Error unless it can stand in a page, a log and a metric as it is.
void check_machine_name(std::string_view name);

}  // namespace gavel::wire
