#pragma once

#include <string>
#include <string_view>

#include "judge/base/file_store.hpp"
#include "judge/problem/tree.hpp"

namespace gavel {

inline constexpr Bytes kLargestTestFile = MiB(1024);

enum class TestFile { input, answer };

// Stores a test's file as if it had been saved on Linux: without a byte-order mark or carriage
// returns at line ends, and, for an input, with a last line end. Binary files stay as they are.
// Throws an Error about `label` for UTF-16.
Blob put_test_file(const FileStore& store, const Stream& content, TestFile kind,
                   const std::string& label);
Blob put_test_file(const FileStore& store, const Tree& tree, const std::string& file,
                   TestFile kind);

// Gives none unless the store still holds them all.
std::vector<Blob> recall_blobs(const FileStore& store, const std::string& key);
void remember_blobs(const FileStore& store, const std::string& key, const std::vector<Blob>& blobs);

}  // namespace gavel
