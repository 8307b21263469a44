#include "cli/files.hpp"

#include <cerrno>
#include <cstring>
#include <utility>

namespace cli {
namespace {

namespace fs = std::filesystem;

// In our own words where the C libraries of the two builds differ.
std::string reason(int code) {
  if (code == ENOENT) return "there is no such file or folder";
  if (code == EACCES || code == EPERM || code == EROFS) return "permission is denied";
  if (code == ENOTDIR) return "part of its path is not a folder";
  if (code == EISDIR) return "it is a folder";
  if (code == ENOSPC) return "the disk is full";
  if (code == ENAMETOOLONG) return "its name is too long";
  return std::strerror(code);
}

core::Error cannot(std::string_view verb, const Path& path, int code) {
  return {"Cannot " + std::string(verb) + " " + path.string() + ": " + reason(code) + "."};
}

// Where a chain of links leads, so that the file is replaced and the link stays.
Path through_links(Path path) {
  std::error_code error;
  for (int hops = 0; hops < 32 && fs::is_symlink(path, error); ++hops) {
    path = path.parent_path() / fs::read_symlink(path, error);
  }
  return path;
}

// Under Node only the standard streams can be pipes, so their names are not opened as files.
std::FILE* open_stream(const Path& path, const char* mode) {
  if (path == "/dev/stdin") return stdin;
  return path == "/dev/stdout" ? stdout : std::fopen(path.c_str(), mode);
}

int close_stream(std::FILE* stream) {
  if (stream == stdin) return 0;
  return stream == stdout ? std::fflush(stream) : std::fclose(stream);
}

}  // namespace

core::Result<std::string> read_file(const Path& path, size_t max_bytes) {
  std::error_code error;
  if (fs::is_directory(path, error)) return cannot("read", path, EISDIR);
  const core::Error too_large{path.string() + " is larger than the limit of " + std::to_string(max_bytes >> 20) +
                              " MB. Make it smaller."};
  const uintmax_t size = fs::is_regular_file(path, error) ? fs::file_size(path, error) : 0;
  if (size > max_bytes) return too_large;

  std::FILE* stream = open_stream(path, "rb");
  if (stream == nullptr) return cannot("read", path, errno);
  std::string bytes;
  bytes.reserve(size);
  char block[1 << 16];
  size_t count = 0;
  while ((count = std::fread(block, 1, sizeof block, stream)) > 0 && bytes.size() + count <= max_bytes) {
    bytes.append(block, count);
  }
  const int failure = std::ferror(stream) != 0 ? errno : 0;
  close_stream(stream);
  if (failure != 0) return cannot("read", path, failure);
  if (count > 0) return too_large;
  return bytes;
}

std::string read_head(const Path& path, size_t count) {
  std::error_code error;
  if (path == "/dev/stdin" || !fs::is_regular_file(path, error) || fs::file_size(path, error) <= count) return {};
  std::FILE* stream = std::fopen(path.c_str(), "rb");
  if (stream == nullptr) return {};
  std::string head(count, '\0');
  head.resize(std::fread(head.data(), 1, count, stream));
  std::fclose(stream);
  return head;
}

core::Result<std::unique_ptr<OutputFile>> OutputFile::create(const Path& path, const std::vector<Path>& inputs) {
  std::error_code error;
  if (fs::is_directory(path, error) || !path.has_filename()) return cannot("write", path, EISDIR);
  std::unique_ptr<OutputFile> file(new OutputFile);
  file->path_ = path;
  if (path == "/dev/stdout" || (fs::exists(path, error) && !fs::is_regular_file(path, error))) {
    file->stream_ = open_stream(path, "wb");
    if (file->stream_ == nullptr) return cannot("write", path, errno);
    return file;
  }

  for (const Path& input : inputs) {
    if (!fs::equivalent(path, input, error)) continue;
    return core::Error{"Writing " + path.string() + " would overwrite the input " + input.string() +
                       ". Choose another name."};
  }
  file->path_ = through_links(path);
  // "x" fails on a draft that is already there, which may belong to another run.
  for (int attempt = 0; file->stream_ == nullptr; ++attempt) {
    const Path draft = file->path_.parent_path() / (".apron-" + std::to_string(attempt) + ".part");
    file->stream_ = std::fopen(draft.c_str(), "wbx");
    if (file->stream_ != nullptr) {
      file->draft_ = draft;
    } else if (errno != EEXIST) {
      return cannot("write", path, errno);
    }
  }
  return file;
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) close_stream(stream_);
  if (!draft_.empty()) std::remove(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (failure_ == 0 && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) failure_ = errno;
}

std::optional<core::Error> OutputFile::commit() {
  if (close_stream(std::exchange(stream_, nullptr)) != 0 && failure_ == 0) failure_ = errno;
  if (failure_ == 0 && !draft_.empty() && std::rename(draft_.c_str(), path_.c_str()) != 0) failure_ = errno;
  if (failure_ != 0) return cannot("write", path_, failure_);
  draft_.clear();
  return std::nullopt;
}

}  // namespace cli
