"""Just enough of the Chrome DevTools protocol to use a page as a person would."""

import json
import os
import select
import signal
import tempfile
import time

PATIENCE_SECONDS = 60
FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync",
         "--disable-background-networking", "--disable-component-update", "--remote-debugging-pipe",
         "--window-size=1200,1000"]


class Browser:
    """One tab of a headless Chromium. `errors` and `requests` collect what its pages do."""

    def __init__(self, chromium):
        self.errors = []
        self.requests = []
        self._profile = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._received = b""
        self._calls = 0
        self._session = None
        self._start(chromium)
        target = self.call("Target.createTarget", url="about:blank")["targetId"]
        self._session = self.call("Target.attachToTarget", targetId=target, flatten=True)["sessionId"]
        for domain in ("Runtime", "Log", "Network"):
            self.call(f"{domain}.enable")

    def _start(self, chromium):
        # Chromium reads commands from descriptor 3 and answers on 4. Holding those two here keeps
        # the pipes' own ends from being overwritten as they are moved there.
        placeholders = os.pipe()
        commands, self._commands = os.pipe()
        self._answers, answers = os.pipe()
        flags = FLAGS + [f"--user-data-dir={self._profile.name}"]
        if os.geteuid() == 0:
            flags.append("--no-sandbox")  # It refuses to start as root otherwise.
        streams = [(os.POSIX_SPAWN_DUP2, commands, 3), (os.POSIX_SPAWN_DUP2, answers, 4),
                   (os.POSIX_SPAWN_OPEN, 1, os.devnull, os.O_WRONLY, 0), (os.POSIX_SPAWN_DUP2, 1, 2)]
        self._process = os.posix_spawn(chromium, [chromium, *flags], os.environ, file_actions=streams,
                                       setpgroup=0)
        for descriptor in (commands, answers, *placeholders):
            os.close(descriptor)

    def close(self):
        os.killpg(self._process, signal.SIGKILL)
        os.waitpid(self._process, 0)
        self._profile.cleanup()

    def call(self, method, **parameters):
        self._calls += 1
        command = {"id": self._calls, "method": method, "params": parameters}
        if self._session:
            command["sessionId"] = self._session
        os.write(self._commands, json.dumps(command).encode() + b"\0")
        while (message := self._receive()).get("id") != self._calls:
            self._note(message.get("method"), message.get("params"))
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return message["result"]

    def _receive(self):
        while b"\0" not in self._received:
            ready, _, _ = select.select([self._answers], [], [], PATIENCE_SECONDS)
            chunk = os.read(self._answers, 1 << 16) if ready else b""
            if not chunk:
                raise RuntimeError("Chromium stopped answering")
            self._received += chunk
        text, self._received = self._received.split(b"\0", 1)
        return json.loads(text)

    def _note(self, event, details):
        if event == "Network.requestWillBeSent":
            self.requests.append(details["request"]["url"])
        elif event in ("Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"):
            self.errors.append(details)

    def evaluate(self, expression):
        reply = self.call("Runtime.evaluate", expression=expression, returnByValue=True)
        if "exceptionDetails" in reply:
            raise RuntimeError(f"{expression}: {reply['result']}")
        return reply["result"].get("value")

    def wait_until(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.evaluate(expression):
            if time.monotonic() > deadline:
                raise TimeoutError(expression)
            time.sleep(0.05)

    def open(self, path):
        self.call("Page.navigate", url=path.as_uri())
        self.wait_until("location.protocol === 'file:' && document.readyState === 'complete' && "
                        f"decodeURIComponent(location.pathname) === {json.dumps(str(path))}")

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.call("Input.dispatchKeyEvent", type=kind, key=key)

    def click(self, element_id, across=0.5):
        box = self.evaluate(f"document.getElementById('{element_id}').getBoundingClientRect().toJSON()")
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1,
                      x=box["left"] + across * box["width"], y=box["top"] + box["height"] / 2)
