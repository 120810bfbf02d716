#pragma once

#include "sandbox/client/sandbox.hpp"

namespace gavel {

struct Conversation {
  sandbox::Result program;  // cancelled, if the interactor had rejected it by then
  sandbox::Result interactor;
  // The interactor ended without having been told that the program had. What it says then rests on
  // what the program wrote, not on how the program ended.
  bool interactor_first = false;
  std::string transcript;  // if it was recorded
};

// Without recording, the two are joined directly, which is faster.
enum class Recording { off, on };

// Runs the two with each one's output as the other's input. If they keep waiting for each other,
// the program has passed its wall limit. Throws as Sandbox::run does.
Conversation hold_conversation(sandbox::Sandbox& program_box, const sandbox::Request& program,
                               sandbox::Sandbox& interactor_box, const sandbox::Request& interactor,
                               Recording recording);

}  // namespace gavel
