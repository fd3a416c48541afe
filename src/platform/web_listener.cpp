#include "platform/web_listener.hpp"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <netinet/in.h>

#include <cerrno>
#include <csignal>

#include "core/text/text.hpp"
#include "platform/files.hpp"
#include "platform/interrupt.hpp"

namespace quod {

namespace {

/// A browser tries this address of `localhost` if the other is not served. Empty if it is taken.
std::optional<std::uint16_t> bind_loopback(event_base* events, evhttp* server, std::uint16_t port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* general = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  evconnlistener* listener =
      evconnlistener_new_bind(events, nullptr, nullptr, LEV_OPT_REUSEABLE | LEV_OPT_CLOSE_ON_FREE,
                              SOMAXCONN, general, static_cast<int>(size));
  if (listener == nullptr) {
    return std::nullopt;
  }
  evhttp_bind_listener(server, listener);
  getsockname(evconnlistener_get_fd(listener), general, &size);
  return ntohs(address.sin_port);
}

void answer_request(evhttp_request* request, void* handler) {
  const auto header = [&](const char* name) -> std::optional<std::string> {
    const char* value = evhttp_find_header(evhttp_request_get_input_headers(request), name);
    return value != nullptr ? std::optional<std::string>{value} : std::nullopt;
  };
  evbuffer* input = evhttp_request_get_input_buffer(request);
  std::string body(evbuffer_get_length(input), '\0');
  evbuffer_remove(input, body.data(), body.size());
  const int status = (*static_cast<WebListener::Handler*>(handler))(
      {.host = header("Host").value_or(""),
       .origin = header("Origin"),
       .content_type = header("Content-Type").value_or(""),
       .body = std::move(body)});
  evhttp_send_reply(request, status, nullptr, nullptr);
}

}  // namespace

WebListener::WebListener(std::span<const std::uint16_t> ports, std::size_t most_bytes)
    : events_{event_base_new(), event_base_free}, server_{evhttp_new(events_.get()), evhttp_free} {
  constexpr int idle_seconds = 10;
  constexpr ev_ssize_t most_header_bytes = 65'536;
  evhttp_set_allowed_methods(server_.get(), EVHTTP_REQ_POST);
  evhttp_set_max_body_size(server_.get(), static_cast<ev_ssize_t>(most_bytes));
  evhttp_set_max_headers_size(server_.get(), most_header_bytes);
  evhttp_set_timeout(server_.get(), idle_seconds);
  for (const std::uint16_t port : ports) {
    if (const auto bound = bind_loopback(events_.get(), server_.get(), port)) {
      port_ = *bound;
      return;
    }
  }
  const int error = errno;
  throw FileError{"listen on", concat("port ", joined(ports, " or ")), error};
}

void WebListener::serve(Handler handler) {
  constexpr timeval slice{.tv_sec = 0, .tv_usec = 100'000};
  // The sender may be gone before the reply.
  (void)std::signal(SIGPIPE, SIG_IGN);
  evhttp_set_gencb(server_.get(), answer_request, &handler);
  while (!is_interrupted()) {
    event_base_loopexit(events_.get(), &slice);
    event_base_dispatch(events_.get());
  }
  evhttp_set_gencb(server_.get(), nullptr, nullptr);
}

}  // namespace quod
