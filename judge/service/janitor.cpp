#include "judge/service/janitor.hpp"

#include "judge/base/log.hpp"
#include "judge/base/rest.hpp"
#include "judge/base/tidy.hpp"

namespace gavel {
namespace {

using namespace std::chrono_literals;

constexpr auto kLook = 5s;
constexpr int kLooksARound = 120;

}  // namespace

Janitor::Janitor(const FileStore& store, Bytes cache_cap,
                 std::function<std::set<std::string>()> needed)
    : store_(store), cache_cap_(cache_cap), needed_(std::move(needed)) {
  thread_ = std::jthread([this](const std::stop_token& stop) {
    for (int look = 0; rest(stop, kLook); look = (look + 1) % kLooksARound) {
      try {
        const bool short_of_room = !store_.has_room(kRoomForNewWork * 2);
        if (look == 0 || short_of_room) tidy(short_of_room, look == 0);
      } catch (const std::exception& error) {
        log_error("tidying_failed", {{"cause", error.what()}});
      }
    }
  });
}

void Janitor::tidy(bool short_of_room, bool blobs_too) const {
  // What is left is for the programs that are being judged.
  Bytes freed = trim_caches(
      store_, short_of_room ? std::min(cache_cap_, kRoomForNewWork) : cache_cap_, !needed_);
  if (needed_ && blobs_too) freed += collect_blobs(store_, needed_());
  if (freed > Bytes()) log_info("tidied", {{"freed_kib", freed.kib()}});
}

}  // namespace gavel
