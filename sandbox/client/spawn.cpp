#include "sandbox/client/spawn.hpp"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <boost/asio/io_context.hpp>
#include <boost/process/v2/process.hpp>
#include <boost/process/v2/stdio.hpp>

#include "sandbox/common/posix.hpp"

namespace gavel::sandbox {

pid_t spawn(const std::string& path, const std::vector<std::string>& arguments, int input) {
  namespace process = boost::process::v2;
  const Fd null = open_at(AT_FDCWD, "/dev/null", O_RDWR);
  check(access(path.c_str(), X_OK), path);
  // The launcher calls notify_fork, which is unsafe on a context that other threads use.
  boost::asio::io_context context;
  process::process child(
      context, path, arguments,
      process::process_stdio{input < 0 ? null.get() : input, null.get(), null.get()});
  const pid_t id = child.id();
  child.detach();
  return id;
}

int wait_for(pid_t child) {
  int status = -1;
  TEMP_FAILURE_RETRY(waitpid(child, &status, 0));
  return status;
}

}  // namespace gavel::sandbox
