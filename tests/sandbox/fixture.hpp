#pragma once

#include "tests/support/assertions.hpp"
#include "tests/support/each_backend.hpp"
#include "tests/support/process.hpp"

namespace gavel::testing {

using sandbox::Limit;

// Limits that a test is not about are wide, since the machine may be emulated.
class SandboxTest : public EachBackend {
 protected:
  SandboxTest() {
    const fs::path folder = site_.store.root() / "probe";
    if (!fs::exists(folder)) {
      make_folder(folder);
      write_file(folder / "main", Mapping(built("sandbox-probe")).text(), 0555);
    }
    request_.mounts = {{"probe", "/run/program"}};
  }

  sandbox::Request probe_request(const std::string& action, long number = 0) const {
    sandbox::Request request = request_;
    request.command = {"/run/program/main", action, std::to_string(number)};
    return request;
  }

  sandbox::Usage probe(const std::string& action, long number = 0) {
    return run(probe_request(action, number));
  }

  sandbox::Usage shell(const std::string& script) {
    request_.command = {"/bin/sh", "-c", script};
    return run(request_);
  }

  sandbox::Usage run(const sandbox::Request& request) {
    last_ = worker_.run(request, Output::to_file);
    return last_.usage;
  }

  std::string printed() const { return std::string(Mapping(last_.output).text()); }

  sandbox::Request request_ = make_request({}, {60s, MiB(64), MiB(1)});
  gavel::Run last_;
};

}  // namespace gavel::testing
