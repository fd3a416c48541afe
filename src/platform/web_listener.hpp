// Takes HTTP POST requests from this machine alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

struct event_base;
struct evhttp;

namespace quod {

struct WebRequest {
  std::string host;
  /// A browser says there who sends the request.
  std::optional<std::string> origin;
  std::string content_type;
  std::string body;
};

class WebListener {
 public:
  /// Returns the status of the reply. It must not throw.
  using Handler = std::function<int(const WebRequest&)>;

  /// Takes the first of the ports that is free; 0 stands for any. A request with a longer body is
  /// refused unread. Throws FileError.
  WebListener(std::span<const std::uint16_t> ports, std::size_t most_bytes);

  [[nodiscard]] std::uint16_t port() const { return port_; }
  /// Handles one request at a time, until an interrupt.
  void serve(Handler handler);

 private:
  std::unique_ptr<event_base, void (*)(event_base*)> events_;
  std::unique_ptr<evhttp, void (*)(evhttp*)> server_;
  std::uint16_t port_ = 0;
};

}  // namespace quod
