// The system calls behind descriptor.hpp, input.hpp and output.hpp. All are POSIX, and macOS has them too.

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <map>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "support/io/descriptor.hpp"
#include "support/io/errors.hpp"
#include "support/io/input.hpp"
#include "support/io/output.hpp"
#include "support/text/numbers.hpp"

namespace io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t piece_size = 65536;

template <typename Call>
long retried_after_signals(Call call) {
  long result = 0;
  do {
    result = call();
  } while (result < 0 && errno == EINTR);
  return result;
}

long check_write(long result, const std::string& name) { return check_call(result, "cannot write ", name); }

void refuse_directory(const std::string& path) {
  std::error_code ignored;
  if (fs::is_directory(path, ignored)) {
    throw InputError({path}, "is a directory, not a file");
  }
}

Stream stream_from(int number, const std::string& name) {
  if (number < 0) {
    const std::string reason = std::generic_category().message(errno);
    throw InputError({name}, "cannot be read: " + reason);
  }
  return {name, [file = std::make_shared<Descriptor>(number, name)] { return file->read(); }};
}

std::unique_ptr<Descriptor> opened_to_write(int number, const std::string& name) {
  check_write(number, name);
  return std::make_unique<Descriptor>(number, name);
}

/// A new file beside the target. It is unlinked with this object, though a descriptor that was released stays usable.
class TemporaryFile {
 public:
  TemporaryFile(const fs::path& target, const std::string& name)
      : path_(target.parent_path() / (".draft-" + std::to_string(std::random_device()()))),
        file_(opened_to_write(::open(path_.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666), name)) {}
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile(TemporaryFile&&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  TemporaryFile& operator=(TemporaryFile&&) = delete;
  ~TemporaryFile() { ::unlink(path_.c_str()); }

  [[nodiscard]] const fs::path& path() const { return path_; }
  [[nodiscard]] const Descriptor& file() const { return *file_; }
  std::unique_ptr<Descriptor> release() { return std::move(file_); }

 private:
  fs::path path_;
  std::unique_ptr<Descriptor> file_;
};

/// The open file that a path such as /dev/stdout stands for. Opened anew, it would lose its place in that file.
std::optional<int> descriptor_named(const fs::path& path) {
  const std::map<std::string, int> names{{"-", 1}, {"/dev/stdout", 1}, {"/dev/stderr", 2}};
  if (names.contains(path.native())) {
    return names.at(path.native());
  }
  return path.parent_path() == "/dev/fd" ? text::parse_int(path.filename().native()) : std::nullopt;
}

/// A plain file, or a free name for one.
bool is_replaceable(const fs::path& path) {
  std::error_code ignored;
  const fs::file_type type = fs::status(path, ignored).type();
  return type == fs::file_type::regular || (type == fs::file_type::not_found && path.has_filename());
}

/// Follows links, even to a file that is yet to be made. `is_replaceable` has ruled out a loop.
fs::path link_target(fs::path path) {
  while (fs::is_symlink(path)) {
    path = path.parent_path() / fs::read_symlink(path);
  }
  return path;
}

/// A rename would replace a read-only file without a word.
void check_permission(const std::string& path) {
  if (fs::exists(path)) {
    check_write(::access(path.c_str(), W_OK), path);
  }
}

void copy_permissions(const fs::path& from, const Descriptor& to) {
  struct stat status {};
  if (::stat(from.c_str(), &status) == 0) {
    ::fchmod(to.number(), status.st_mode & 0777U);
  }
}

}  // namespace

Descriptor::~Descriptor() { ::close(number_); }

std::string Descriptor::read() const {
  std::string piece(piece_size, '\0');
  const long count = retried_after_signals([&] { return ::read(number_, piece.data(), piece.size()); });
  piece.resize(static_cast<std::size_t>(check_call(count, "cannot read ", name_)));
  return piece;
}

void Descriptor::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const long count = retried_after_signals([&] { return ::write(number_, bytes.data(), bytes.size()); });
    bytes.remove_prefix(static_cast<std::size_t>(check_write(count, name_)));
  }
}

Stream open_stream(const std::string& path) {
  if (path == "-") {
    const std::string name = "standard input";
    return stream_from(::fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), name);
  }
  refuse_directory(path);
  return stream_from(::open(path.c_str(), O_RDONLY | O_CLOEXEC), path);
}

Stream stream_of(File file) {
  return {std::move(file.name), [bytes = std::move(file.bytes)]() mutable { return std::exchange(bytes, {}); }};
}

void check_size(const File& file) {
  if (file.bytes.size() > size_limit) {
    throw InputError({file.name}, "is larger than the limit of 16 MiB");
  }
}

File read_file(const std::string& path) {
  const Stream stream = open_stream(path);
  File file{stream.name, {}};
  for (std::string piece = stream.read(); !piece.empty(); piece = stream.read()) {
    file.bytes += piece;
    check_size(file);
  }
  return file;
}

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)) {
  if (const auto number = descriptor_named(path_)) {
    sink_ = opened_to_write(::fcntl(*number, F_DUPFD_CLOEXEC, 0), path_);
  } else if (is_replaceable(path_)) {
    check_permission(path_);
    target_ = link_target(path_);
    sink_ = TemporaryFile(*target_, path_).release();
  } else {
    sink_ = opened_to_write(::open(path_.c_str(), O_WRONLY | O_CLOEXEC), path_);
  }
}

void AtomicFile::write(std::string_view bytes) {
  buffer_ += bytes;
  if (buffer_.size() >= piece_size) {
    flush();
  }
}

void AtomicFile::commit() {
  flush();
  if (target_) {
    replace(*target_);
  }
}

void AtomicFile::flush() {
  sink_->write(buffer_);
  buffer_.clear();
}

/// POSIX cannot give an unlinked file a name again, so its bytes are copied to one that can be renamed.
void AtomicFile::replace(const fs::path& target) const {
  const TemporaryFile copy(target, path_);
  copy_permissions(target, copy.file());
  check_write(::lseek(sink_->number(), 0, SEEK_SET), path_);
  for (std::string piece = sink_->read(); !piece.empty(); piece = sink_->read()) {
    copy.file().write(piece);
  }
  check_write(::fsync(copy.file().number()), path_);
  check_write(std::rename(copy.path().c_str(), target.c_str()), path_);
}

void write_file(const std::string& path, std::string_view bytes) {
  AtomicFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace io
