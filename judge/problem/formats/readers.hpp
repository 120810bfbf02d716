// One reader for each format. See Context for what they may do.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "judge/problem/formats/context.hpp"

namespace gavel {

void read_icpc(Context& context);  // legacy, the 2023-07 draft and 2025-09, and DOMjudge's extras
void read_polygon(Context& context);
void read_hydro(Context& context);
void read_qduoj(Context& context);
void read_bare(Context& context);

// Whether a folder with no other format's marker is one problem of bare files.
bool is_bare_problem(const Tree& tree, const Languages& languages);

// An FPS file holds many problems.
struct FpsItem {
  std::string name;
  std::function<void(Context&)> read;
};
bool is_fps(const Tree& tree, const std::string& file);
std::vector<FpsItem> fps_items(const Tree& tree, const std::string& file);

}  // namespace gavel
