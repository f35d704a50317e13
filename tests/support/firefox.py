"""One tab of a stock Firefox, over WebDriver BiDi. Playwright drives only its own builds."""

import json
import subprocess
from contextlib import contextmanager

from websockets.sync.client import connect

_MIDDLE = """async (selector) => {
  const deadline = Date.now() + 60000;
  while (!document.querySelector(selector) && Date.now() < deadline) {
    await new Promise((done) => setTimeout(done, 20));
  }
  const part = document.querySelector(selector);
  part.scrollIntoView({block: "nearest", inline: "nearest"});
  const {x, y, width, height} = part.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}"""


class Tab:
    def __init__(self, socket):
        self._socket = socket
        self.send("session.new", capabilities={})
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, address, viewport):
        self.send("browsingContext.setViewport", context=self.context, viewport=viewport)
        self.send("browsingContext.navigate", context=self.context, url=address, wait="complete")

    def evaluate(self, script):
        done = self.send(
            "script.evaluate",
            expression=f"Promise.resolve({script}).then(JSON.stringify)",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def middle(self, selector):
        """Of the first such element, once there is one."""
        return self.evaluate(f"({_MIDDLE})({json.dumps(selector)})")

    def click(self, selector):
        x, y = self.middle(selector)
        presses = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *presses]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.send("input.performActions", context=self.context, actions=[mouse])


@contextmanager
def firefox(program, profile):
    command = [program, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            address = next(line for line in process.stderr if "BiDi listening" in line).split()[-1]
            with connect(f"{address}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
