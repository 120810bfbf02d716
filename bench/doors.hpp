// The same acts through the command line, the API and a page. Each gives the median in
// milliseconds.
#pragma once

#include "bench/classroom.hpp"

namespace gavel::testing {

enum class Door { command, api, page };

using Act = std::function<void(const Solution&)>;

class Doors {
 public:
  explicit Doors(const Classroom& room);

  // Until the verdict, which must be AC.
  double submit(Door door, const std::string& problem,
                const std::vector<Solution>& solutions) const;
  // A custom run, for which there is no command.
  double try_out(Door door, const std::string& problem,
                 const std::vector<Solution>& solutions) const;
  // The command takes the folder, and the others a tar file that is made beforehand.
  double add(Door door, const fs::path& package) const;

 private:
  double in_browser(Words arguments) const;
  Words for_browser(const char* act, const std::string& problem,
                    const std::vector<Solution>& solutions) const;

  const Classroom& room_;
};

}  // namespace gavel::testing
